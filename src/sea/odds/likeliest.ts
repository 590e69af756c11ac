import { checkArgument, checkFields } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { whole } from "../../core/schema.js";
import type { Cell } from "../cells.js";
import { checkPosition, type Position, unshotCells } from "../position.js";

/** Chances are compared in steps of this, so that rounding in their sums does not break a tie. */
const GRAIN = 2 ** -36;
const COUNT = whole(0, Number.MAX_SAFE_INTEGER);

/** A number of things wanted, or `Infinity` for all of them. */
export function checkCount(name: string, count: number): void {
  if (count !== Number.POSITIVE_INFINITY) checkArgument(name, COUNT, count);
}

/**
 * The `count` unshot cells with the best chances, best first; fewer if fewer are left. No other salvo expects more hits.
 * Among equals the choice is made by `random`, or else in reading order.
 */
export function likeliestCells(position: Position, chances: readonly number[], count: number, random?: Random): Cell[] {
  checkPosition(position);
  const cells = position.rules.width * position.rules.height;
  if (chances?.length !== cells || !Array.from(chances).every((chance) => typeof chance === "number")) {
    throw new KletkaError("bad-chances", { count: cells }, { field: "chances" });
  }
  checkCount("count", count);
  if (random !== undefined) checkFields("random", random, "shuffled");
  return rankCells(position, chances, random).slice(0, count);
}

/** Every unshot cell, likeliest first. */
export function rankCells(position: Position, chances: readonly number[], random?: Random): Cell[] {
  const unshot = unshotCells(position);
  const ranks = Float64Array.from(chances).map((chance) => Math.round(chance / GRAIN) + Math.sign(chance));
  return (random?.shuffled(unshot) ?? unshot).sort((a, b) => ranks[b]! - ranks[a]!);
}
