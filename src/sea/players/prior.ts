import { constraintsOf } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { geometryOf } from "../geometry.js";
import { emptyPosition } from "../position.js";
import { perRules, type Rules } from "../rules.js";
import { boardKeyOf } from "./board-key.js";
import { HARD_FLEETS } from "./fitted/hard-fleets.js";
import {
  edgeHabit,
  type Habit,
  habitOfFleets,
  hiddenBoatsHabit,
  inlandHabit,
  packedHabit,
  peopleHabit,
  uniformHabit,
  withLapses,
} from "./habits.js";
import { roughCountOf } from "./rough-count.js";

/** A habit that the other side may have. */
export interface Suspicion {
  readonly habit: Habit;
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
export const HABITS = [
  { habitFor: uniformHabit, lapses: 0, apart: 0.58, touching: 0.45 },
  { habitFor: peopleHabit, lapses: 0, apart: 0.08, touching: 0.5 },
  { habitFor: packedHabit, lapses: 0.3, apart: 0.07, touching: 0 },
  { habitFor: edgeHabit, lapses: 0.3, apart: 0.06, touching: 0.03 },
  { habitFor: hiddenBoatsHabit, lapses: 0.3, apart: 0.05, touching: 0 },
  { habitFor: inlandHabit, lapses: 0.3, apart: 0.04, touching: 0.02 },
];

/** The habit made of the fleets that a search found hardest. */
export const HARD = { lapses: 0.3, chance: 0.08 };

const emptyCount = perRules((rules) => roughCountOf(constraintsOf(emptyPosition(rules))));

/** On a board too large for the rough count, habits are compared as if ships never clashed. */
export function suspicionOf(rules: Rules, habit: Habit, chance: number): Suspicion {
  const count = emptyCount(rules);
  return { habit, chance, total: count?.tally(habit).total ?? 1, looseTotal: count?.looseTotal(habit) ?? 1 };
}

/** The uniform habit comes first. */
export const strangerPrior: (rules: Rules) => readonly Suspicion[] = perRules((rules) =>
  priorAgainst(rules, HARD_FLEETS[boardKeyOf(rules)] ?? []),
);

export function priorAgainst(rules: Rules, hardFleets: readonly Fleet[]): Suspicion[] {
  const usual = HABITS.flatMap(({ habitFor, lapses, apart, touching }) => {
    const chance = rules.touching === "anywhere" ? touching : apart;
    return chance > 0 ? suspicionOf(rules, withLapses(rules, habitFor(rules), lapses), chance) : [];
  });
  if (hardFleets.length === 0) return usual;
  return [...usual, suspicionOf(rules, withLapses(rules, habitOfFleets(rules, hardFleets), HARD.lapses), HARD.chance)];
}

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
