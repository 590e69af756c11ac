import { compareNames } from "../../hunt/board.js";
import { nameOf } from "../../hunt/named.js";
import { formatPlacement } from "../../hunt/notation/position.js";
import { describeName, describeValue } from "../../i18n/hunt.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import type { Command } from "../command.js";
import { GAME_OPTION, gameOption } from "./options.js";
import { Presenter } from "./presenter.js";

export const command: Command = {
  summary: huntTerminal.zugzwangs,
  options: GAME_OPTION,
  examples: ["kletka hunt zugzwangs", "kletka hunt zugzwangs --game hare-and-hounds-17 --json"],

  run({ options, out }): void {
    const show = new Presenter(out, gameOption({ options, out }));
    const { t } = show;
    const solution = show.solution();
    const found = Array.from(solution.zugzwangs(out.progress(t(huntTerminal.searching))), (position) => ({
      placement: formatPlacement(position),
      name: nameOf(show.rules, position),
      value: solution.value({ ...position, toMove: "black" }),
    })).sort((a, b) => a.value.plies! - b.value.plies! || compareNames(a.placement, b.placement));

    out.result({ positions: found.map(({ placement }) => placement) }, () => {
      const width = found.reduce((widest, { placement }) => Math.max(widest, placement.length), 0);
      const rows = found.map(({ placement, name, value }) => {
        const cells = [show.spell(placement).padEnd(width), describeValue(t, value)];
        return `  ${[...cells, ...(name ? [out.paint("cyan", describeName(t, name))] : [])].join("  ")}`;
      });
      return [`${show.title()}: ${t(huntTerminal.zugzwangCount, { count: found.length })}`, ...rows];
    });
  },
};
