import type { Random } from "../../core/random.js";
import type { Cell } from "../cells.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import { listLayouts } from "../odds/layouts.js";
import { likeliestCells } from "../odds/likeliest.js";
import { shotCells, unshotCells } from "../position.js";
import { solveEnding } from "../proofs/ending.js";
import type { View } from "../view.js";
import { blendedHabit, mixedShares, mixedWeight } from "./belief.js";
import { chancesWithoutSweep, sweepForMove } from "./move-odds.js";
import { withOpeningMemory } from "./opening-memory.js";
import type { Shooter } from "./player.js";
import { payoffFor } from "./race.js";
import { prospectsOf, rateBoatShots, rateChances, rateShots } from "./shot-rating.js";
import { TUNING } from "./tuning.js";

/**
 * Each rating is shaken by up to this share, so that no fleet meets the same shots every time.
 * The opening needs little, since the board's symmetry already varies it.
 */
const SHAKE = { opening: 0.01, openingShots: 10, later: 0.35 };
const ENDING = { placements: 150, layouts: 120, listingWork: 3e5, searchWork: 5e6 };

const ratingsIn = withOpeningMemory((position) => {
  const constraints = constraintsOf(position);
  const sweep = sweepForMove(constraints);
  const shares = sweep && mixedShares(constraints, sweep);
  if (!shares) return rateChances(chancesWithoutSweep(position, blendedHabit(position)));
  const prospects = prospectsOf(constraints, shares);
  if (!onlyBoatsLeft(constraints)) return rateShots(constraints, prospects, TUNING);
  return rateBoatShots(prospects, prospectsOf(constraints, sweep.tally().shares));
});

/** Infers how the other side places its fleet, avoids misses that a sinking would make needless, and plays the ending exactly. */
export const admiral: Shooter = (view, random) => {
  const constraints = constraintsOf(view);
  const ending = view.rules.salvo === 1 ? endingShot(view, constraints, random) : undefined;
  if (ending !== undefined) return [ending];
  const shake = shotCells(view).size < SHAKE.openingShots ? SHAKE.opening : SHAKE.later;
  // A boat can hide in whichever cell any fixed order leaves for last, so cells are drawn in proportion to their rating.
  const drawn = (rating: number): number => rating / -Math.log(random.float());
  const shaken = (rating: number): number => rating * (1 + shake * random.float());
  return likeliestCells(view, ratingsIn(view).map(onlyBoatsLeft(constraints) ? drawn : shaken), view.shots, random);
};

function endingShot(view: View, constraints: Constraints, random: Random): Cell | undefined {
  // Against a lone boat there is nothing to plan.
  const loneBoat = onlyBoatsLeft(constraints) && constraints.remaining.at(-1) === 1;
  if (loneBoat || constraints.allowed.length > ENDING.placements) return undefined;
  const layouts = listLayouts(view, ENDING.layouts, { budget: { work: ENDING.listingWork } });
  if (!layouts?.length) return undefined;
  const occupied = new Set(layouts.flat(2));
  const payoff = payoffFor(view, unshotCells(view).filter((cell) => occupied.has(cell)).length, random);
  const weights = layouts.map((fleet) => mixedWeight(view.rules, fleet));
  const shots = solveEnding(view, layouts, { payoff, weights, budget: { work: ENDING.searchWork } })?.shots;
  return shots?.length ? random.pick(shots) : undefined;
}

/** False while a salvo's totals are open, since they make some cells far likelier than others. */
function onlyBoatsLeft({ allowed, totals }: Constraints): boolean {
  return totals.length === 0 && allowed.every(({ cells }) => cells.length === 1);
}
