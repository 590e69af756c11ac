import { type Constraints, constraintsOf } from "../constraints.js";
import { geometryOf } from "../geometry.js";
import { emptyPosition } from "../position.js";
import { perRules, type Rules } from "../rules.js";
import {
  edgeHabit,
  type Habit,
  inlandHabit,
  nestled,
  packedHabit,
  peopleHabit,
  snugHabit,
  uniformHabit,
  withLapses,
} from "./habits.js";
import { roughCountOf } from "./rough-count.js";

/** A habit that the other side may have. */
export interface Suspicion {
  readonly habit: Habit;
  /** For a habit in which the ships found so far change the weights of the rest. */
  readonly adjust?: (habit: Habit, constraints: Constraints) => Habit;
  /** Before the first shot. */
  readonly chance: number;
  /** The habit's total weight on the empty board, by the rough count and by its loose bound. */
  readonly total: number;
  readonly looseTotal: number;
}

/**
 * What is thought of a stranger. Where ships may touch there is nothing to gain by packing them, and it is from such
 * games that the model of people comes. `lapses` is the share of the ships that break the habit.
 */
const HABITS = [
  { habitFor: uniformHabit, lapses: 0, apart: 0.53, touching: 0.45 },
  { habitFor: peopleHabit, lapses: 0, apart: 0.08, touching: 0.5 },
  { habitFor: packedHabit, lapses: 0.3, apart: 0.07, touching: 0 },
  { habitFor: edgeHabit, lapses: 0.3, apart: 0.06, touching: 0.03 },
  { habitFor: snugHabit, adjust: nestled, lapses: 0, apart: 0.18, touching: 0 },
  { habitFor: inlandHabit, lapses: 0.3, apart: 0.04, touching: 0.02 },
];

const emptyCount = perRules((rules) => roughCountOf(constraintsOf(emptyPosition(rules))));

/** On a board too large for the rough count, habits are compared as if ships never clashed. */
export function suspicionOf(rules: Rules, habit: Habit, chance: number): Suspicion {
  const count = emptyCount(rules);
  return { habit, chance, total: count?.tally(habit).total ?? 1, looseTotal: count?.looseTotal(habit) ?? 1 };
}

/** The uniform habit comes first. */
export const strangerPrior: (rules: Rules) => readonly Suspicion[] = perRules((rules) =>
  HABITS.flatMap(({ habitFor, adjust, lapses, apart, touching }) => {
    const chance = rules.touching === "anywhere" ? touching : apart;
    if (chance === 0) return [];
    return { ...suspicionOf(rules, withLapses(rules, habitFor(rules), lapses), chance), ...(adjust && { adjust }) };
  }),
);

/** The chance of a fleet under a habit. A ship left out counts as an average one. */
export function likelihoodOf({ habit, total }: Suspicion, placements: readonly number[]): number {
  return placements.reduce((product, id) => product * habit[id]!, 1 / total);
}

/** Each cell's chance of holding a ship, as if ships never got in each other's way. */
export function looseChances(rules: Rules, habit: Habit): Float64Array {
  const { placements, kinds, cellCount } = geometryOf(rules);
  const sums = kinds.map(() => 0);
  for (const { id, kind } of placements) sums[kind]! += habit[id]!;
  const cover = new Float64Array(cellCount);
  for (const { id, kind, cells } of placements) {
    for (const cell of cells) cover[cell]! += (habit[id]! * kinds[kind]!.count) / sums[kind]!;
  }
  return cover.map((ships) => 1 - Math.exp(-ships));
}
