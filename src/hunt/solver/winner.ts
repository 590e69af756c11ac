import { checkCallback, checkFields } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { sumOf } from "../../core/sum.js";
import { alwaysAdvances, boardOf, longestWalks } from "../board.js";
import { createPosition, legalMoves, type Position, positionAfter, startPosition } from "../position.js";
import { onlySteps, type Rules, type Side } from "../rules.js";
import { pointBitsOf } from "./point-bits.js";
import { type SolveOptions, solve } from "./solve.js";
import { choose, WhiteSets } from "./white-sets.js";
import { WinnerSweep } from "./winner-sweep.js";

/**
 * Who wins a position with best play, but not how fast. Where every move is a step and every White one advances, this takes eight bytes for
 * each set of white points, and so reaches boards that `solve` refuses.
 */
export function solveWinner(rules: Rules, from?: Position, options: Omit<SolveOptions, "maxPositions"> = {}): Side {
  const position = createPosition(rules, from ?? startPosition(rules));
  checkFields("options", options);
  checkCallback("options.onProgress", options.onProgress);
  const board = boardOf(rules);
  // The sweep knows no distances, so it cannot tell whether a win comes within a limit on moves.
  const bits = onlySteps(rules) && alwaysAdvances(board) && !canOutlast(rules, position) && pointBitsOf(board);
  if (!bits) return solve(rules, options).value(position).winner;

  const megabytes = (8 * Number(choose(board.names.length, board.pieces))) / 2 ** 20;
  if (megabytes > LIMITS.huntWinnerMegabytes) {
    throw new KletkaError("too-large-for-winner", { limit: LIMITS.huntWinnerMegabytes });
  }
  const sets = new WhiteSets(board.names.length, board.pieces);
  const numberOf = (name: string): number => board.numbers.get(name)!;
  const rankOf = ({ white }: Position): number => sets.rank(Int32Array.from(white, numberOf).sort());
  const phase = [...position.white, position.black!].reduce(
    (sum, name) => sum ^ bits.colourOf[numberOf(name)]!,
    position.toMove === "white" ? bits.flip : 0,
  );
  const sweep = new WinnerSweep(board, sets, bits, rankOf(position) + 1, phase);
  sweep.run(options.onProgress);

  const blackToMove =
    position.toMove === "black" ? [position] : legalMoves(rules, position).map((move) => positionAfter(position, move));
  return blackToMove.some((next) => sweep.isLost(rankOf(next), numberOf(next.black!))) ? "white" : "black";
}

/** Whether White has enough advances left for the game to reach its limit on moves. */
function canOutlast(rules: Rules, { white }: Position): boolean {
  const board = boardOf(rules);
  const walks = longestWalks(board);
  return rules.moveLimit !== null && sumOf(white.map((name) => walks[board.numbers.get(name)!]!)) >= rules.moveLimit;
}
