import type { Random } from "../../core/random.js";
import type { Cell } from "../cells.js";
import { type Position, unshotCells } from "../position.js";

/** Chances are compared in steps of this, so that rounding in their sums does not break a tie. */
const GRAIN = 2 ** -36;

/**
 * The `count` unshot cells with the best chances, best first; fewer if fewer are left. No other salvo expects more hits.
 * Among equals the choice is made by `random`, or else in reading order.
 */
export function likeliestCells(position: Position, chances: readonly number[], count: number, random?: Random): Cell[] {
  const unshot = unshotCells(position);
  const rank = (cell: Cell): number => Math.round(chances[cell]! / GRAIN) + Math.sign(chances[cell]!);
  return (random?.shuffled(unshot) ?? unshot).sort((a, b) => rank(b) - rank(a)).slice(0, count);
}
