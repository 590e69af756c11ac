import { neighbours } from "../cells.js";
import { type Constraints, constraintsOf, UNSHOT } from "../constraints.js";
import { chartOf } from "../marks.js";
import { likeliestCells } from "../odds/likeliest.js";
import { joinsAtCorners, tellsSunk } from "../rules.js";
import type { Shooter } from "./player.js";

/** Rounds of fitting. A few are enough to rank the cells. */
const ROUNDS = 6;
/** Each round corrects only part of the way, since demands that share placements would overshoot. */
const DAMPING = 0.7;
/** Each open cell of a ship's halo leaves less room for the rest, which makes that placement less likely. */
const CROWDING = 0.95;
const WOUND_FIRST = 10;

/** Shoots where the ships afloat fit best, taking each on its own, as if the others were not there. */
export const captain: Shooter = (view, random) => {
  const constraints = constraintsOf(view);
  // A wounded ship comes first, and is finished from its wound outwards. In a silent game any hit may have been the last.
  const { rules } = view;
  const marks = constraints.mustCover.length > 0 && tellsSunk(rules) ? chartOf(view).marks : [];
  const byWound = new Set(
    marks.flatMap((mark, cell) => (mark === "hit" ? neighbours(rules, cell, joinsAtCorners(rules)) : [])),
  );
  const ratings = Array.from(density(constraints), (cover, cell) => (byWound.has(cell) ? cover * WOUND_FIRST : cover));
  return likeliestCells(view, ratings, view.shots, random);
};

/**
 * Spreads each kind of ship over its allowed placements, then scales the placements in turn so that every wound is
 * covered once and every salvo has its number of hits.
 */
function density({ geometry, allowed, remaining, mustCover, totals, shotIn }: Constraints): Float64Array {
  const demands = [...mustCover.map((cell) => ({ cells: [cell], struck: 1 })), ...totals];
  const pull = new Float64Array(geometry.cellCount).fill(1);
  const cover = new Float64Array(geometry.cellCount);
  const open = new Set(allowed.flatMap(({ cells }) => cells.filter((cell) => shotIn[cell] === UNSHOT)));
  const roomy = allowed.map(({ halo }) => CROWDING ** halo.filter((cell) => open.has(cell)).length);
  for (let round = demands.length > 0 ? ROUNDS : 1; round > 0; round--) {
    const weights = allowed.map(({ cells }, index) =>
      cells.reduce((weight, cell) => weight * pull[cell]!, roomy[index]!),
    );
    const sums = remaining.map(() => 0);
    for (const [index, { kind }] of allowed.entries()) sums[kind]! += weights[index]!;
    cover.fill(0);
    for (const [index, { kind, cells }] of allowed.entries()) {
      for (const cell of cells) cover[cell]! += (weights[index]! * remaining[kind]!) / (sums[kind] || 1);
    }
    for (const { cells, struck } of demands) {
      const expected = cells.reduce((sum, cell) => sum + cover[cell]!, 0);
      for (const cell of cells) if (expected > 0) pull[cell]! *= (struck / expected) ** DAMPING;
    }
  }
  return cover;
}
