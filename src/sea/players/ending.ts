import type { Random } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import { allCells } from "../cells.js";
import type { Constraints } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { listLayouts } from "../odds/layouts.js";
import { likeliestCells } from "../odds/likeliest.js";
import { unshotCells } from "../position.js";
import { solveEnding } from "../proofs/ending.js";
import type { View } from "../view.js";
import { mixedWeight } from "./belief.js";
import { LookAhead } from "./look-ahead.js";
import type { Suspicion } from "./prior.js";
import { payoffFor } from "./race.js";
import { isSureHit, onlyBoatsLeft } from "./shot-rating.js";

/** The most layouts for each way of planning. Among boats alone a plan gains next to nothing, and is slow to find. */
export const PLANNING = {
  perfect: 120,
  perfectForBoats: 20,
  perfectWithoutBoats: 24,
  lookAhead: 200,
  candidates: 8,
  placements: 200,
  search: 1e6,
};
const LISTING_WORK = 3e5;
/** Weights are rounded to whole numbers up to this. */
const WEIGHT_STEPS = 1e6;

interface Outlook {
  readonly prior: readonly Suspicion[];
  /** What Admiral thinks of each cell without a plan. */
  readonly ratings: readonly number[];
  /** About how many layouts fit, or 0 if that is not known. */
  readonly layouts: number;
  readonly random: Random;
}

/** Rates the cells by a plan for the rest of the game, one shot a turn. Null while too many layouts fit. */
export function endingRatings(
  view: View,
  constraints: Constraints,
  { prior, ratings, layouts: about, random }: Outlook,
): number[] | null {
  const { allowed, remaining, geometry } = constraints;
  const boatsOnly = onlyBoatsLeft(constraints);
  if (allowed.length > PLANNING.placements || (boatsOnly && sumOf(remaining) === 1)) return null;
  const boatsAfloat = geometry.kinds.at(-1)!.size === 1 && remaining.at(-1)! > 0;
  const most = boatsOnly ? PLANNING.perfectForBoats : boatsAfloat ? PLANNING.perfect : PLANNING.lookAhead;
  const layouts = about < 1.5 * most ? listLayouts(view, most, { budget: { work: LISTING_WORK } }) : null;
  if (!layouts?.length) return null;
  const weights = layouts.map((fleet) => mixedWeight(view.rules, prior, fleet));
  const isSmall = boatsAfloat || layouts.length <= PLANNING.perfectWithoutBoats;
  const perfect = isSmall ? perfectRatings(view, layouts, weights, random) : null;
  if (perfect || boatsAfloat || ratings.some(isSureHit)) return perfect;
  return lookAheadRatings(view, layouts, weights, ratings);
}

function perfectRatings(
  view: View,
  layouts: readonly Fleet[],
  weights: readonly number[],
  random: Random,
): number[] | null {
  const occupied = new Set(layouts.flat(2));
  const payoff = payoffFor(view, unshotCells(view).filter((cell) => occupied.has(cell)).length, random);
  const shots = solveEnding(view, layouts, { payoff, weights, budget: { work: PLANNING.search } })?.shots;
  return shots?.length ? allCells(view.rules).map((cell) => Number(shots.includes(cell))) : null;
}

function lookAheadRatings(
  view: View,
  layouts: readonly Fleet[],
  weights: readonly number[],
  ratings: readonly number[],
): number[] {
  const heaviest = Math.max(...weights);
  const lookAhead = new LookAhead(
    view,
    layouts,
    weights.map((weight) => Math.ceil((WEIGHT_STEPS * weight) / heaviest)),
  );
  const candidates = likeliestCells(view, ratings, PLANNING.candidates).filter((cell) => ratings[cell]! > 0);
  const misses = candidates.map((cell) => lookAhead.missesAfter(cell));
  const planned = ratings.map(() => 0);
  for (const [at, cell] of candidates.entries()) planned[cell] = Math.exp(Math.min(...misses) - misses[at]!);
  return planned;
}
