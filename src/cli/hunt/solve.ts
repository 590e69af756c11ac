import { KletkaError } from "../../core/errors.js";
import type { OnProgress } from "../../core/progress.js";
import { sumOf } from "../../core/sum.js";
import { nameOf } from "../../hunt/named.js";
import { formatMove } from "../../hunt/notation/move.js";
import { formatPosition } from "../../hunt/notation/position.js";
import { type Position, startPosition } from "../../hunt/position.js";
import type { Solution } from "../../hunt/solver/solution.js";
import { countPositions } from "../../hunt/solver/solve.js";
import { solveWinner } from "../../hunt/solver/winner.js";
import { hunt } from "../../i18n/hunt.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import type { Command } from "../command.js";
import type { Output } from "../output.js";
import { GAME_OPTION, gameOption } from "./options.js";
import { Presenter } from "./presenter.js";

export const command: Command = {
  summary: huntTerminal.solve,
  args: { "[position...]": huntTerminal.position },
  options: { ...GAME_OPTION, "--stats": huntTerminal.stats, "--winner": huntTerminal.winner },
  pictures: "all",
  examples: [
    "kletka hunt solve",
    'kletka hunt solve "1,3,5/8 b"',
    "kletka hunt solve --game wolf-and-sheep --stats",
    "kletka hunt solve --game wolf-and-sheep-12 --winner",
  ],

  run({ args, options, out }): void {
    const rules = gameOption({ options, out });
    const show = new Presenter(out, rules);
    const position = show.readPosition(args.length > 0 ? args.join(" ") : undefined) ?? startPosition(rules);
    if (options.winner) {
      if (options.stats) throw new KletkaError("options-clash", { first: "--winner", second: "--stats" });
      showWinner(out, show, position);
      return;
    }
    const solution = show.solution();
    const stats = options.stats ? statsOf(solution, out.progress(out.t(huntTerminal.searching))) : undefined;
    const data = {
      ...solution.value(position),
      moves: solution.moves(position).map((option) => ({ ...option, move: formatMove(option.move) })),
      position: formatPosition(position),
      name: nameOf(rules, position)?.name,
      stats,
    };
    out.result(data, () => [
      `${show.title()}: ${show.position(position)}`,
      ...show.board(position),
      show.summary(position),
      ...show.moveTable(position),
      ...(stats ? ["", show.t(huntTerminal.census, { ...stats, moves: Math.ceil(stats.longestPlies / 2) })] : []),
    ]);
  },
};

function showWinner(out: Output, show: Presenter, position: Position): void {
  const winner = solveWinner(show.rules, position, { onProgress: out.progress(out.t(hunt.solving)) });
  out.result({ winner }, () => [
    `${show.title()}: ${show.position(position)}`,
    ...show.board(position),
    `${show.t(hunt.toMove, { side: position.toMove })}: ${show.t(huntTerminal.wins, { winner })}`,
  ]);
}

function statsOf(
  solution: Solution,
  onProgress: OnProgress,
): { positions: number; whiteWins: number; longestPlies: number } {
  const counts = solution.winsByDistance(onProgress);
  return {
    positions: Number(countPositions(solution.rules)),
    whiteWins: sumOf(counts),
    longestPlies: Math.max(0, counts.length - 1),
  };
}
