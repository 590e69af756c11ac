import { KletkaError } from "../../core/errors.js";
import { nameOf } from "../../hunt/named.js";
import { formatMoves } from "../../hunt/notation/format-line.js";
import { formatMove } from "../../hunt/notation/move.js";
import { formatPosition } from "../../hunt/notation/position.js";
import type { Rules } from "../../hunt/rules.js";
import { checkStrategy } from "../../hunt/strategy/check.js";
import { findStrategy } from "../../hunt/strategy/find.js";
import { type OutlineLine, outlineStrategy, type Section } from "../../hunt/strategy/outline.js";
import type { Strategy, WhiteStep } from "../../hunt/strategy/strategy.js";
import { describeName, describeNamed, describeValue, hunt } from "../../i18n/hunt.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import type { Command } from "../command.js";
import { textOption } from "../options.js";
import type { Output } from "../output.js";
import { GAME_OPTION, gameOption } from "./options.js";
import { Presenter } from "./presenter.js";

export const command: Command = {
  summary: huntTerminal.strategy,
  args: { "[position...]": huntTerminal.position },
  options: { ...GAME_OPTION, "--from <position>": huntTerminal.from },
  pictures: "all",
  examples: ["kletka hunt strategy", 'kletka hunt strategy "2,5,8/B b"'],

  run({ args, options, out }): void {
    const rules = gameOption({ options, out });
    const show = new Presenter(out, rules);
    if (args.length > 0 && options.from)
      throw new KletkaError("options-clash", { first: "[position]", second: "--from" });
    const from = show.readPosition(args.length > 0 ? args.join(" ") : textOption(options, "from"));
    const strategy = findStrategy(show.solution(), from, out.progress(out.t(huntTerminal.searching)));
    const { defences, plies } = checkStrategy(rules, strategy);
    const board = show.board(strategy.start);
    if (out.json) {
      out.data({ from: formatPosition(strategy.start), plies, defences, ...asJson(rules, strategy) });
      return;
    }
    out.line([`${show.title()}: ${show.position(strategy.start)}`, ...board].join("\n"));
    printSections(out, show, outlineStrategy(rules, strategy));
    out.line(show.t(huntTerminal.checked, { defences, moves: Math.ceil(plies / 2) }));
  },
};

function asJson(rules: Rules, { opening, nodes }: Strategy): object {
  const answerAsJson = (step: WhiteStep): object => ({ ...step, white: formatMove(step.white) });
  return {
    opening: opening && answerAsJson(opening),
    nodes: nodes.map(({ position, plies, replies }) => ({
      position: formatPosition(position),
      name: nameOf(rules, position)?.name,
      plies,
      replies: replies.map((reply) => ({ ...answerAsJson(reply), black: formatMove(reply.black) })),
    })),
  };
}

function printSections(out: Output, show: Presenter, sections: readonly Section[]): void {
  const { t } = out;
  const numbered = (index: number): string => `§${index + 1}`;
  const ending = ({ end }: OutlineLine): string => {
    if (typeof end === "string") return end === "trap" ? "×" : ":";
    const { name } = sections[end.section]!;
    const target = [numbered(end.section), ...(name ? [describeName(t, { ...name, mirrored: false })] : [])].join(" ");
    return out.paint("cyan", ` → ${end.mirrored ? t(huntTerminal.inMirror, { target }) : target}`);
  };
  for (const [index, { position, plies, name, lines }] of sections.entries()) {
    const side = position.toMove;
    // A limit on stalling can make the win longer here than in a game that starts from the same position.
    const heading =
      show.solution().value(position).plies === plies
        ? show.summary(position)
        : name
          ? describeNamed(show.t, name, side, { plies })
          : `${show.t(hunt.toMove, { side })}: ${describeValue(show.t, { plies })}`;
    out.line(`${out.paint("bold", `${numbered(index)} ${heading}`)}  (${show.position(position)})`);
    for (const line of lines) {
      out.line(`${"  ".repeat(line.depth + 1)}${show.spell(formatMoves(line.moves, line.ply))}${ending(line)}`);
    }
    out.line();
  }
}
