import { type BudgetOptions, Meter } from "../../core/budget.js";
import { type Fraction, fractionOf } from "../../core/fraction.js";
import { Memo } from "../../core/memo.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import type { Position } from "../position.js";
import { Knowledge } from "./knowledge.js";
import { firstLikeliest, likeliestMisses, missesByLayout } from "./policies.js";
import { MissSearch } from "./search.js";
import { type Setting, settingOf, withinBudget } from "./setting.js";

/** The least mean number of further shots against a fleet drawn uniformly from the layouts that fit. */
export interface BestPlay {
  readonly layouts: bigint;
  /** Null if the budget ran out first. */
  readonly expectedShots: Fraction | null;
  /** Proved bounds, which both equal `expectedShots` once that is known. */
  readonly lower: Fraction;
  readonly upper: Fraction;
  /** A first shot that achieves `upper`. Null if the fleet is sunk already. */
  readonly best: Cell | null;
  readonly likeliest: Cell | null;
  /** The mean for a shooter who always takes the likeliest cell, with ties broken at random. Null past the budget. */
  readonly likeliestShots: number | null;
}

/** The search proves these shares of the upper bound first, so that it has a lower one whenever it is stopped. */
const STAGES = [0.5, 0.7, 0.85];
const LIKELIEST_SHARE = 0.1;

/**
 * The shot that sinks the fleet in the fewest shots on average, when every layout is as likely.
 * Past the budget it gives bounds.
 */
export function bestPlay(position: Position, options: BudgetOptions = {}): BestPlay {
  const setting = settingOf(position, options);
  const { candidates, hits, meter } = setting;
  const { count, cells } = candidates;
  const shots = (misses: number): Fraction => fractionOf(misses + hits * count, count);

  const unmetered = new Knowledge(candidates, new Meter({ budget: { work: Number.POSITIVE_INFINITY } }));
  const likeliest = firstLikeliest(unmetered)(0, count);
  let upper = sumOf([...missesByLayout(unmetered, count, firstLikeliest(unmetered))]);
  let [lower, best] = [0, likeliest];
  withinBudget(() => {
    const search = new MissSearch(new Knowledge(candidates, meter), new Memo(meter.memory));
    for (const share of [...STAGES, 1]) {
      const limit = Math.ceil(share * upper);
      if (lower >= limit) continue;
      const found = search.misses(0, count, limit);
      if (found < limit) [upper, best] = [found, search.bestTarget];
      lower = found;
    }
  });
  const tied = likeliestWithin(setting);
  return {
    layouts: BigInt(count),
    expectedShots: lower === upper ? shots(upper) : null,
    lower: shots(lower),
    upper: shots(upper),
    best: cells[best] ?? null,
    likeliest: cells[likeliest] ?? null,
    likeliestShots: tied === null ? null : hits + tied / count,
  };
}

function likeliestWithin({ candidates, meter }: Setting): number | null {
  const knowledge = new Knowledge(candidates, new Meter({ budget: { work: LIKELIEST_SHARE * meter.work } }));
  return withinBudget(() => likeliestMisses(knowledge, candidates.count));
}
