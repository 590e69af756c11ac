// The entry point `kletka/sea/value`. It stands apart so that only its users load the linear programming library.
import { type BudgetOptions, Meter } from "../../core/budget.js";
import { Memo } from "../../core/memo.js";
import { sumOf } from "../../core/sum.js";
import type { Fleet } from "../fleet.js";
import type { Position } from "../position.js";
import { Knowledge } from "./knowledge.js";
import { bestColumnMix, bestRowMix } from "./matrix-game.js";
import { firstLikeliest, missesByLayout } from "./policies.js";
import { MissSearch } from "./search.js";
import { settingOf, withinBudget } from "./setting.js";

/** The mean number of further shots when the hider chooses the hardest mix of fleets, and the shooter answers it best. */
export interface GameValue {
  /** Null if the bounds had not met when the budget ran out. */
  readonly value: number | null;
  /** No shooter does better against `placing`. */
  readonly lower: number;
  /** Some mix of ways to shoot does this well against every fleet. */
  readonly upper: number;
  /** The fleets that the hider uses, likeliest first. */
  readonly placing: readonly FleetChance[];
}

export interface FleetChance {
  readonly fleet: Fleet;
  readonly chance: number;
}

/** The bounds have met when they are this near. Both are sums of rounded products. */
const TOLERANCE = 1e-8;
/** Asking about a mix near the best so far, and not the program's newest extreme, takes far fewer rounds. */
const CAUTION = 0.7;

/**
 * Solves the game between hider and shooter by growing a small game: each round finds the hider's best mix against
 * the shooters known so far, and adds the best shooter against that mix. Layouts that a symmetry exchanges are one row.
 */
export function gameValue(position: Position, options: BudgetOptions = {}): GameValue {
  const { fleets, candidates, hits, meter } = settingOf(position, options);
  const { count, classes } = candidates;
  const byLayout = (mix: readonly number[]): Float64Array => {
    const weights = new Float64Array(count);
    for (const [row, members] of classes.entries())
      for (const layout of members) weights[layout] = mix[row]! / members.length;
    return weights;
  };
  const byClass = (misses: Int32Array): number[] =>
    classes.map((members) => sumOf(members.map((layout) => misses[layout]!)) / members.length);
  const against = (mix: readonly number[], entries: readonly number[]): number =>
    sumOf(mix.map((share, index) => share * entries[index]!));

  const unmetered = new Knowledge(candidates, new Meter({ budget: { work: Number.POSITIVE_INFINITY } }));
  const shooters = [byClass(missesByLayout(unmetered, count, firstLikeliest(unmetered)))];
  let bestMix = classes.map(({ length }) => length / count);
  let [lower, upper] = [0, Math.max(...shooters[0]!)];

  function addBestAnswerTo(mix: number[]): number[] {
    const knowledge = new Knowledge(candidates, meter, byLayout(mix));
    const search = new MissSearch(knowledge, new Memo(meter.memory));
    const shooter = byClass(missesByLayout(knowledge, count, (start, end) => search.bestShot(start, end)));
    if (against(mix, shooter) > lower) [lower, bestMix] = [against(mix, shooter), mix];
    shooters.push(shooter);
    return shooter;
  }

  withinBudget(() => {
    addBestAnswerTo(bestMix);
    while (true) {
      const matrix = classes.map((_, row) => shooters.map((shooter) => shooter[row]!));
      meter.spend(20 * matrix.length * shooters.length * Math.min(matrix.length, shooters.length));
      const shooterMix = bestColumnMix(matrix);
      upper = Math.min(upper, Math.max(...matrix.map((row) => against(shooterMix, row))));
      if (upper - lower <= TOLERANCE) return;
      const newest = bestRowMix(matrix);
      const cautious = newest.map((share, row) => CAUTION * bestMix[row]! + (1 - CAUTION) * share);
      if (against(newest, addBestAnswerTo(cautious)) > upper - TOLERANCE) addBestAnswerTo(newest);
    }
  });

  const chances = byLayout(bestMix);
  return {
    value: upper - lower <= TOLERANCE ? Number((hits + lower).toFixed(8)) : null,
    lower: hits + lower,
    upper: hits + Math.max(upper, lower),
    placing: fleets
      .map((fleet, layout) => ({ fleet, chance: chances[layout]! }))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance),
  };
}
