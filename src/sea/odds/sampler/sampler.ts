import type { Meter } from "../../../core/budget.js";
import { sumByCell } from "../search/space.js";
import { type Batch, pool, WORST_ERROR } from "./batches.js";
import type { Chain } from "./chain.js";

const BATCHES = 64;

interface Estimate {
  /** For each cell, leaving out the located ships. */
  readonly chances: Float64Array;
  readonly standardError: number;
  /** False if the chain reached no fitting layout. The chances are then those of the ones that came nearest. */
  readonly fits: boolean;
}

/** Runs the chain until the work reaches `limit`, and averages over the states on the lowest level. */
export function estimate(chain: Chain, meter: Meter, limit: number): Estimate {
  const ships = chain.slots.length;
  const span = (limit - meter.spent) / BATCHES;
  let batchEnd = meter.spent + span;
  let samples = new Samples(chain);
  let least = Number.POSITIVE_INFINITY;
  let stepsThere = 0;
  // However small the budget, every ship gets its turn.
  for (let step = 0; step < ships || !meter.reached(limit); step++) {
    chain.step();
    if (chain.level < least) {
      least = chain.level;
      samples = new Samples(chain);
      stepsThere = 0;
    }
    if (chain.level === least) {
      if (stepsThere++ % ships === 0) samples.take();
    } else if (chain.level >= chain.levels.loose) {
      samples.endTrip();
      // A batch ends only between trips, so a chain that sticks gives few batches and a large error.
      if (meter.spent < batchEnd) continue;
      samples.endBatch();
      batchEnd = meter.spent + span;
    }
  }
  samples.endTrip();
  samples.endBatch();
  const { chances, standardError } = pool(samples.batches);
  // Layouts that no trip found add nothing to the spread. After n trips they are expected to hold 1 / (n + 1).
  const unseen = least === 0 ? 1 / (samples.trips + 1) : WORST_ERROR;
  return { chances, standardError: Math.max(standardError, unseen), fits: least === 0 };
}

class Samples {
  readonly batches: Batch[] = [];
  private readonly bySlot: Float64Array;
  private inBatch = 0;
  private inTrip = 0;
  private total = 0;
  private tripSquares = 0;

  constructor(private readonly chain: Chain) {
    this.bySlot = new Float64Array(chain.space.placements.length);
  }

  /** How many trips of equal length the samples are worth. */
  get trips(): number {
    return this.total ** 2 / this.tripSquares;
  }

  take(): void {
    const { chain, bySlot } = this;
    // States that do not fit will most likely be thrown away, so they are counted the cheap way.
    if (chain.level === 0) chain.spread(bySlot);
    else for (const slot of chain.slots) if (slot >= 0) bySlot[slot]!++;
    this.inBatch++;
    this.inTrip++;
  }

  endTrip(): void {
    this.total += this.inTrip;
    this.tripSquares += this.inTrip ** 2;
    this.inTrip = 0;
  }

  endBatch(): void {
    if (this.inBatch === 0) return;
    this.batches.push({ samples: this.inBatch, byCell: sumByCell(this.chain.space, this.bySlot) });
    this.bySlot.fill(0);
    this.inBatch = 0;
  }
}
