import { sumOf } from "../../core/sum.js";
import type { Constraints } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import type { Position } from "../position.js";
import type { Rules } from "../rules.js";
import { weighBestPackings } from "./best-packings.js";
import { type Habit, habitOf, placementIdsOf } from "./habits.js";
import { sweepForMove } from "./move-odds.js";
import { likelihoodOf, looseChances, type Suspicion, strangerPrior } from "./prior.js";
import { type RoughCount, roughCountOf } from "./rough-count.js";

/** The chance, beside the habits, that the other side uses one of the best packings exactly. */
const BEST_PACKING = 0.04;
/** With no more placements left than this, a sweep takes about as long as the rough count. */
const FEW_PLACEMENTS = 120;
/** A habit with less than this share of the evidence is dropped for the move. */
const NEGLIGIBLE = 0.01;
/** The chance that each of the ships finds room on the empty board, below which the rough count is too rough. */
const CROWDED = 0.24;
const MOST_HABITS = 12;

export interface Belief {
  /** Each placement's chance, with the habits mixed by Bayes' rule. */
  readonly shares: Float64Array;
  /** About how many layouts fit. */
  readonly layouts: number;
}

/** Null where neither the sweep nor the rough count applies, or nothing fits. */
export function beliefIn(constraints: Constraints, prior: readonly Suspicion[]): Belief | null {
  const rough = roughCountOf(constraints);
  const counter = (!rough || needsExactCount(constraints) ? sweepForMove(constraints) : null) ?? rough;
  return counter && beliefBy(counter, constraints, worthCounting(prior, constraints, rough));
}

/** By the rough count alone, which is always quick. */
export function roughBeliefIn(constraints: Constraints, prior: readonly Suspicion[]): Belief | null {
  const rough = roughCountOf(constraints);
  return rough && beliefBy(rough, constraints, worthCounting(prior, constraints, rough));
}

function beliefBy(
  counter: Pick<RoughCount, "tally">,
  constraints: Constraints,
  prior: readonly Suspicion[],
): Belief | null {
  const packings = weighBestPackings(constraints);
  const mixed = packings.shares;
  for (const { id } of constraints.allowed) mixed[id]! *= BEST_PACKING;
  let evidence = packings.evidence * BEST_PACKING;
  let layouts: number | undefined;
  for (const { habit, chance, total } of prior) {
    const found = counter.tally(habit);
    layouts ??= found.total;
    const weight = (chance * found.total) / total;
    evidence += weight;
    for (const { id } of constraints.allowed) mixed[id]! += found.shares[id]! * weight;
  }
  if (!(evidence > 0)) return null;
  for (const { id } of constraints.allowed) mixed[id]! /= evidence;
  return { shares: mixed, layouts: layouts! };
}

/** The sweep is cheap once few placements are left, and that is also when ships get most in each other's way. */
function needsExactCount({ geometry: { rules }, allowed, remaining }: Constraints): boolean {
  if (sumOf(remaining) <= 2 || rules.touching === "anywhere") return false;
  const { total, looseTotal } = strangerPrior(rules)[0]!;
  return allowed.length <= FEW_PLACEMENTS || (total / looseTotal) ** (2 / rules.fleet.length) < CROWDED;
}

/** The uniform habit, and the others that the answers have not made negligible. */
function worthCounting(before: readonly Suspicion[], constraints: Constraints, rough: RoughCount | null): Suspicion[] {
  const prior = before.map((one) => (one.adjust ? { ...one, habit: one.adjust(one.habit, constraints) } : one));
  const odds = prior.map(
    ({ habit, chance, looseTotal }) => chance * (rough ? rough.looseTotal(habit) / looseTotal : 1),
  );
  const least = NEGLIGIBLE * sumOf(odds);
  const others = [...prior.keys()].filter((at) => at > 0 && odds[at]! > least).sort((a, b) => odds[b]! - odds[a]!);
  return [0, ...others.slice(0, MOST_HABITS)].map((at) => prior[at]!);
}

/** How likely the mix finds a whole fleet. */
export function mixedWeight(rules: Rules, prior: readonly Suspicion[], fleet: Fleet): number {
  const ids = placementIdsOf(rules, fleet);
  return sumOf(prior.map((suspicion) => suspicion.chance * likelihoodOf(suspicion, ids)));
}

/** The cells of one ship are not separate pieces of evidence, so each counts for less. */
const EVIDENCE_PER_SHOT = 0.5;

/** One habit between all of them, for the sampler, which cannot weigh one habit against another. */
export function blendedHabit({ rules, turns }: Position, prior: readonly Suspicion[]): Habit {
  const logs = prior.map(({ habit, chance }) => {
    const chances = looseChances(rules, habit);
    return turns.reduce((sum, { cells, miss }) => {
      const mean = sumOf(cells.map((cell) => chances[cell]!)) / cells.length;
      const hit = Math.min(Math.max(mean, 0.01), 0.99);
      return sum + EVIDENCE_PER_SHOT * (miss * Math.log(1 - hit) + (cells.length - miss) * Math.log(hit));
    }, Math.log(chance));
  });
  const odds = logs.map((log) => Math.exp(log - Math.max(...logs)));
  return habitOf(rules, ({ id }) => prior.reduce((sum, { habit }, at) => sum + odds[at]! * habit[id]!, 0));
}
