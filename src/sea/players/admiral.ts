import type { Random } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import { likeliestCells } from "../odds/likeliest.js";
import type { View } from "../view.js";
import { beliefIn, blendedHabit } from "./belief.js";
import { endingRatings } from "./ending.js";
import { boatLifts } from "./exposure.js";
import { TUNING } from "./fitted/tuning.js";
import { chancesWithoutSweep } from "./move-odds.js";
import type { Suspicion } from "./prior.js";
import { onlyBoatsLeft, rateChances, rateShots } from "./shot-rating.js";

/**
 * How far Admiral strays from its best-rated cell. At 0 it never does, and at 1 it draws a cell in proportion to its
 * rating. Any fixed order of shots has a last cell to hide in, and the more of the fleet is boats, the less order matters.
 */
export const STRAYING = { planned: 0.01, wounded: 0.05, searching: 0.15, forBoats: 0.8 };

export interface Ratings {
  /** For each cell. Higher is better, and 0 is a cell not worth a shot. */
  readonly ratings: readonly number[];
  readonly straying: number;
  /** Only boats are left, and there is no plan for them. */
  readonly forBoats?: boolean;
}

/** Infers how the other side places its fleet, avoids needless misses, plans the ending, and is hard to foresee. */
export function admiralShots(view: View, prior: readonly Suspicion[], random: Random): Cell[] {
  const { ratings, straying, forBoats } = admiralRatings(view, prior, random);
  const lifts = forBoats ? boatLifts(view, prior) : [];
  const drawn = ratings.map(
    (rating, cell) => rating && (rating * (lifts[cell] ?? 1)) / (-Math.log(random.float())) ** straying,
  );
  return likeliestCells(view, drawn, view.shots, random);
}

/** `random` serves only to imagine the other side's shots, in a view that has the player's own board. */
export function admiralRatings(view: View, prior: readonly Suspicion[], random: Random): Ratings {
  const constraints = constraintsOf(view);
  const belief = beliefIn(constraints, prior);
  const ratings = belief
    ? rateShots(constraints, belief.shares, TUNING)
    : rateChances(chancesWithoutSweep(view, blendedHabit(view, prior)));
  const outlook = { prior, ratings, random, layouts: belief?.layouts ?? 0 };
  const planned = view.rules.salvo === 1 && endingRatings(view, constraints, outlook);
  if (planned) return { ratings: planned, straying: STRAYING.planned };
  if (onlyBoatsLeft(constraints)) return { ratings, straying: 1, forBoats: true };
  return { ratings, straying: strayingIn(constraints) };
}

function strayingIn({ geometry, remaining, mustCover, totals }: Constraints): number {
  const cells = geometry.kinds.map(({ size }, kind) => size * remaining[kind]!);
  // Without boats every search shot can count, and straying would break the pattern that finds the smallest ship.
  if (geometry.kinds.at(-1)!.size > 1) return STRAYING.planned;
  if (mustCover.length > 0 || totals.length > 0) return STRAYING.wounded;
  return Math.min(STRAYING.searching + STRAYING.forBoats * (cells.at(-1)! / sumOf(cells)) ** 2, 1);
}
