import type { Meter } from "../../../core/budget.js";
import { sumByCell } from "../search/space.js";
import { type Batch, mergePairs, pool, WORST_ERROR } from "./batches.js";
import type { Chain } from "./chain.js";

/** At this many, batches are merged in pairs, and later ones are made twice as long. */
const MOST_BATCHES = 64;
/** An error from fewer batches is too rough to stop on. */
const ENOUGH_BATCHES = MOST_BATCHES / 2;
const FIRST_BATCH_WORK = 2e5;
/** Ending a batch takes work for every slot, which must stay a small share. */
const BATCH_WORK_PER_SLOT = 100;
/** The run grows by a factor in this range between two looks at its error. Rare looks seldom catch a lucky low one. */
const GROWTH = { least: 1.15, most: 2 };

export interface Estimate {
  /** For each cell, leaving out the located ships. */
  readonly chances: Float64Array;
  readonly standardError: number;
  /** False if the chain reached no fitting layout. The chances are then those of the ones that came nearest. */
  readonly fits: boolean;
}

/** Averages over a chain's states on the lowest level that it has reached. */
export class Sampler {
  #samples: Samples;
  #least = Number.POSITIVE_INFINITY;
  #stepsThere = 0;

  constructor(
    private readonly chain: Chain,
    private readonly meter: Meter,
  ) {
    this.#samples = new Samples(chain, meter);
  }

  /** Runs on until the work reaches `limit`, or the standard error is at most `error`. `onLook` sees it fall. */
  run(limit: number, error: number, onLook?: (estimate: Estimate) => void): Estimate {
    const { chain, meter } = this;
    const start = meter.spent;
    let nextLook = start;
    // However small the budget, every ship gets its turn.
    for (let step = 0; step < chain.slots.length || !meter.reached(limit); step++) {
      if (!this.#step() || meter.spent < nextLook) continue;
      if (this.#least > 0 || this.#samples.batches.length < ENOUGH_BATCHES) continue;
      const estimate = this.#estimate();
      if (estimate.standardError <= error) return estimate;
      onLook?.(estimate);
      const growth = Math.min(Math.max((estimate.standardError / error) ** 2, GROWTH.least), GROWTH.most);
      nextLook = start + (meter.spent - start) * growth;
    }
    this.#samples.endTrip();
    this.#samples.endBatch();
    return this.#estimate();
  }

  /** True if the step ended a batch. */
  #step(): boolean {
    const { chain } = this;
    chain.step();
    if (chain.level < this.#least) {
      this.#least = chain.level;
      this.#samples = new Samples(chain, this.meter);
      this.#stepsThere = 0;
    }
    if (chain.level === this.#least) {
      if (this.#stepsThere++ % chain.slots.length === 0) this.#samples.take();
      return false;
    }
    if (chain.level < chain.levels.loose) return false;
    this.#samples.endTrip();
    // A batch ends only between trips, so a chain that sticks gives few batches and a large error.
    return this.#samples.batchIsDue && this.#samples.endBatch();
  }

  #estimate(): Estimate {
    const fits = this.#least === 0;
    const { chances, standardError } = pool(this.#samples.batches);
    // Layouts that no trip found add nothing to the spread. After n trips they are expected to hold 1 / (n + 1).
    const unseen = fits ? 1 / (this.#samples.trips + 1) : WORST_ERROR;
    return { chances, standardError: Math.max(standardError, unseen), fits };
  }
}

class Samples {
  batches: Batch[] = [];
  private readonly bySlot: Float64Array;
  private batchWork: number;
  private batchStart: number;
  private inBatch = 0;
  private inTrip = 0;
  private total = 0;
  private tripSquares = 0;

  constructor(
    private readonly chain: Chain,
    private readonly meter: Meter,
  ) {
    this.bySlot = new Float64Array(chain.space.placements.length);
    const usual = Math.max(FIRST_BATCH_WORK, BATCH_WORK_PER_SLOT * this.bySlot.length);
    this.batchWork = Math.min(usual, meter.work / MOST_BATCHES);
    this.batchStart = meter.spent;
  }

  /** How many trips of equal length the samples are worth. */
  get trips(): number {
    return this.total ** 2 / this.tripSquares;
  }

  get batchIsDue(): boolean {
    return this.meter.spent >= this.batchStart + this.batchWork;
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

  /** False if there was nothing in it. */
  endBatch(): boolean {
    if (this.inBatch === 0) return false;
    this.batches.push({ samples: this.inBatch, byCell: sumByCell(this.chain.space, this.bySlot) });
    this.bySlot.fill(0);
    this.inBatch = 0;
    this.batchStart = this.meter.spent;
    if (this.batches.length === MOST_BATCHES) {
      this.batches = mergePairs(this.batches);
      this.batchWork *= 2;
    }
    return true;
  }
}
