import { KletkaError } from "../../core/errors.js";
import { profileTerminal, profileWords } from "../../i18n/sea-profile.js";
import { rowsOf } from "../../sea/cells.js";
import { profileMap } from "../../sea/players/profile-map.js";
import type { Rules } from "../../sea/rules.js";
import type { Command } from "../command.js";
import { type Block, sideBySide, titled } from "../layout.js";
import type { Output } from "../output.js";
import { drawBoard } from "./board.js";
import { heatStyle } from "./heat-map.js";
import { rulesOption, SEA_OPTIONS } from "./options.js";
import { isLearning, knownRivals, ProfileFile, rivalOption, setLearning } from "./profile-file.js";

export const command: Command = {
  summary: profileTerminal.summary,
  options: {
    "--rival <name>": profileTerminal.rival,
    "--on": profileTerminal.on,
    "--off": profileTerminal.off,
    "--erase": profileTerminal.erase,
    ...SEA_OPTIONS,
  },
  examples: ["kletka sea profile", "kletka sea profile --off --erase", "kletka sea profile --rival Masha"],

  run(context): void {
    const { options, out } = context;
    const [rules, rival] = [rulesOption(context), rivalOption(options)];
    const given = ["on", "off", "rival"].filter((name) => options[name]);
    if (given.length > 1) throw new KletkaError("options-clash", { first: `--${given[0]}`, second: `--${given[1]}` });
    const file = new ProfileFile(out, rival);
    if (options.on || options.off) setLearning(options.on === true);
    if (options.erase) file.erase();

    const { games, ships, earlyShots } = profileMap(rules, file.read());
    const [learning, rivals] = [isLearning(), knownRivals()];
    const data = { learning, rival, rivals, games, ships: rowsOf(rules, ships), earlyShots: rowsOf(rules, earlyShots) };
    out.result(data, () => {
      const maps = [
        titled(out, out.t(profileWords.ships), drawShares(out, rules, ships)),
        ...(earlyShots.some(Boolean)
          ? [titled(out, out.t(profileWords.earlyShots), drawShares(out, rules, earlyShots))]
          : []),
      ];
      const state = rival ? profileWords.ofRival : learning ? profileWords.remembers : profileWords.off;
      return [
        ...(options.erase ? [out.t(profileWords.erased)] : []),
        out.t(state, { games, name: rival ?? "" }),
        ...(games > 0 ? ["", ...sideBySide(out, maps), ""] : []),
        ...(rival ? [] : [out.t(profileTerminal.switches)]),
        ...(rivals.length > 0 ? [out.t(profileTerminal.rivals, { names: rivals.join(", ") })] : []),
      ];
    });
  },
};

function drawShares(out: Output, rules: Rules, shares: readonly number[]): Block {
  const most = Math.max(...shares);
  const draw = (cell: number): string =>
    out.paint(heatStyle(shares[cell]! / most), `${String(Math.round(100 * shares[cell]!)).padStart(3)} `);
  return drawBoard(out, rules, draw, 4);
}
