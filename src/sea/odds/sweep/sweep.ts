import type { Budget } from "../../../core/budget.js";
import type { OnProgress } from "../../../core/progress.js";
import type { Random } from "../../../core/random.js";
import type { Constraints } from "../../constraints.js";
import { type Fleet, sortedFleet } from "../../fleet.js";
import { countByCells } from "./cells/cells.js";
import type { Counter } from "./counter.js";
import { countByRows } from "./rows/rows.js";

export interface Tally {
  /** The sum of the layouts' weights, located ships included. With no weights, their number as a double. */
  readonly total: number;
  /** Null under weights. */
  readonly layouts: bigint | null;
  /** For each placement, by id, the chance that a ship is there. All 0 when nothing fits. */
  readonly shares: Float64Array;
}

/** Null if the position has salvo totals, is too wide, or needs more than the budget. */
export function buildSweep(constraints: Constraints, budget: Budget, onProgress?: OnProgress): Sweep | null {
  return sweepOf(constraints, budget, onProgress, false);
}

/** One tally, for a caller that needs no other. Null where `buildSweep` is. */
export function tallyOnce(
  constraints: Constraints,
  budget: Budget,
  weights?: ArrayLike<number>,
  onProgress?: OnProgress,
): Tally | null {
  return sweepOf(constraints, budget, onProgress, true)?.tally(weights) ?? null;
}

function sweepOf(
  constraints: Constraints,
  budget: Budget,
  onProgress: OnProgress | undefined,
  brief: boolean,
): Sweep | null {
  if (constraints.contradictory) return new Sweep(constraints, null);
  if (constraints.totals.length > 0) return null;
  const counter = countByRows(constraints, budget, onProgress) ?? countByCells(constraints, budget, onProgress, brief);
  return counter && new Sweep(constraints, counter);
}

/** All the layouts that fit a position. They can be tallied and sampled under any number of weightings. */
export class Sweep {
  /** The work of one `tally`. */
  readonly work: number;
  readonly #constraints: Constraints;
  /** Null when it is already plain that nothing fits. */
  readonly #counter: Counter | null;

  constructor(constraints: Constraints, counter: Counter | null) {
    this.#constraints = constraints;
    this.#counter = counter;
    this.work = counter?.work ?? 0;
  }

  /** The sum of the layouts' weights, at half the cost of a `tally`. */
  total(weights: ArrayLike<number>): number {
    return this.tally(weights, Number.POSITIVE_INFINITY).total;
  }

  /** If the total is no more than `negligible`, the shares are left at 0, which saves the backward pass. */
  tally(weights?: ArrayLike<number>, negligible = 0): Tally {
    const { geometry, located } = this.#constraints;
    const counter = this.#counter;
    const padded = this.#padded(weights);
    const uses = new Float64Array(padded.length);
    const shares = uses.subarray(0, geometry.placements.length);
    const counted = counter?.count(padded);
    const ways = counted?.total ?? 0;
    const total = located.reduce((product, { id }) => product * padded[id]!, ways);
    if (!counter || total <= negligible) return { total, layouts: weights ? null : 0n, shares };

    counted!.addUses(uses);
    for (let id = 0; id < shares.length; id++) shares[id]! /= ways;
    for (const { id } of located) shares[id] = 1;
    if (weights) return { total, layouts: null, shares };
    return {
      total,
      layouts: ways <= Number.MAX_SAFE_INTEGER ? BigInt(ways) : counter.exactTotal(padded, ways),
      shares,
    };
  }

  /** Independent fleets, each drawn in proportion to its weight: exactly uniform with none. Empty when nothing fits. */
  sample(random: Random, count: number, weights?: ArrayLike<number>): Fleet[] {
    const { geometry, located } = this.#constraints;
    const drawn = this.#counter?.draw(this.#padded(weights), random, count) ?? [];
    return drawn.map((ids) =>
      sortedFleet([...located, ...ids.map((id) => geometry.placements[id]!)].map(({ cells }) => cells)),
    );
  }

  #padded(weights: ArrayLike<number> = []): Float64Array {
    const padded = new Float64Array(this.#constraints.geometry.placements.length + 1).fill(1);
    padded.set(weights);
    return padded;
  }
}
