import { sumOf } from "../../core/sum.js";
import type { Constraints } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { geometryOf } from "../geometry.js";
import type { Sweep } from "../odds/sweep/sweep.js";
import type { Position } from "../position.js";
import { perRules, type Rules } from "../rules.js";
import { weighBestPackings } from "./best-packings.js";
import {
  edgeHabit,
  type Habit,
  habitOf,
  hiddenBoatsHabit,
  inlandHabit,
  packedHabit,
  placementIdsOf,
  uniformHabit,
} from "./habits.js";
import { emptySweep } from "./move-odds.js";

/** How likely each habit is thought to be before the first shot. */
const PRIOR = [
  { habitFor: uniformHabit, chance: 0.66 },
  { habitFor: packedHabit, chance: 0.07 },
  { habitFor: edgeHabit, chance: 0.08 },
  { habitFor: hiddenBoatsHabit, chance: 0.08 },
  { habitFor: inlandHabit, chance: 0.05 },
];
const BEST_PACKING_PRIOR = 0.06;
/** A habit this much less likely than those before it is dropped, which saves its backward pass. */
const NEGLIGIBLE = 0.02;
/** In the first dozen shots a tally costs most and the answers have told least, so only the first habit is tallied. */
const MIXING_WORK = 2e6;

interface ScaledHabit {
  readonly habit: Habit;
  /** Makes the habit's weights over all layouts add up to its prior. */
  readonly scale: number;
}

/** Null if the empty board is too large to sweep. */
function scaled(rules: Rules, priors: typeof PRIOR): ScaledHabit[] | null {
  const sweep = emptySweep(rules);
  if (!sweep) return null;
  return priors.map(({ habitFor, chance }) => ({
    habit: habitFor(rules),
    scale: chance / sweep.total(habitFor(rules)),
  }));
}

// Kept apart, so that the first move does not wait for the habits that it does not use.
const openingHabits = perRules((rules) => scaled(rules, PRIOR.slice(0, 1)));
const allHabits = perRules((rules) => scaled(rules, PRIOR));

/**
 * Each placement's chance under the mix of habits, by Bayes' rule, or under the uniform one where habits cannot be
 * compared. Null if nothing fits.
 */
export function mixedShares(constraints: Constraints, sweep: Sweep): Float64Array | null {
  const habits = (sweep.work > MIXING_WORK ? openingHabits : allHabits)(constraints.geometry.rules);
  if (!habits) return sweep.tally().shares;
  const packings = weighBestPackings(constraints);
  const mixed = packings.shares.map((share) => share * BEST_PACKING_PRIOR);
  let evidence = packings.evidence * BEST_PACKING_PRIOR;
  for (const { habit, scale } of habits) {
    const negligible = (evidence * NEGLIGIBLE) / scale;
    const { total, shares } = sweep.tally(habit, negligible);
    if (total <= negligible) continue;
    evidence += total * scale;
    for (let id = 0; id < mixed.length; id++) mixed[id]! += shares[id]! * total * scale;
  }
  return evidence > 0 ? mixed.map((share) => share / evidence) : null;
}

/** How likely the mix finds a whole fleet. */
export function mixedWeight(rules: Rules, fleet: Fleet): number {
  const ids = placementIdsOf(rules, fleet);
  const weigh = ({ habit, scale }: ScaledHabit): number => ids.reduce((product, id) => product * habit[id]!, scale);
  return allHabits(rules)?.reduce((sum, habit) => sum + weigh(habit), 0) ?? 1;
}

/** The cells of one ship are not separate pieces of evidence, so each counts for less. */
const EVIDENCE_PER_SHOT = 0.5;

/** For each habit, each cell's rough chance of holding a ship, as if ships never got in each other's way. */
const roughChances = perRules((rules) => {
  const { placements, kinds, cellCount } = geometryOf(rules);
  return PRIOR.map(({ habitFor }) => {
    const habit = habitFor(rules);
    const sums = kinds.map(() => 0);
    for (const { id, kind } of placements) sums[kind]! += habit[id]!;
    const cover = new Float64Array(cellCount);
    for (const { id, kind, cells } of placements) {
      for (const cell of cells) cover[cell]! += (habit[id]! * kinds[kind]!.count) / sums[kind]!;
    }
    return cover.map((ships) => 1 - Math.exp(-ships));
  });
});

/** One habit between all of them, for the sampler, which cannot weigh one habit against another. */
export function blendedHabit({ rules, turns }: Position): Habit {
  const logs = roughChances(rules).map((chances, index) =>
    turns.reduce((sum, { cells, miss }) => {
      const mean = cells.reduce((total, cell) => total + chances[cell]!, 0) / cells.length;
      const chance = Math.min(Math.max(mean, 0.01), 0.99);
      return sum + EVIDENCE_PER_SHOT * (miss * Math.log(1 - chance) + (cells.length - miss) * Math.log(chance));
    }, Math.log(PRIOR[index]!.chance)),
  );
  const likelihoods = logs.map((log) => Math.exp(log - Math.max(...logs)));
  const sum = sumOf(likelihoods);
  const habits = PRIOR.map(({ habitFor }) => habitFor(rules));
  return habitOf(rules, ({ id }) =>
    habits.reduce((product, habit, index) => product * habit[id]! ** (likelihoods[index]! / sum), 1),
  );
}
