import type { Chain } from "./chain.js";
import type { Meter } from "./meter.js";
import { sumByCell } from "./problem.js";

const BATCHES = 64;

export interface Estimate {
  /** For each cell, leaving out the located ships. */
  readonly chances: Float64Array;
  readonly standardError: number;
  /** The least mismatch that the chain reached. Unless it is 0, the chances are those of layouts that nearly fit. */
  readonly mismatch: number;
}

interface Batch {
  readonly samples: number;
  readonly byCell: Float64Array;
}

/** Runs the chain until the work reaches `limit`, and averages over the states of least mismatch. */
export function estimate(chain: Chain, meter: Meter, limit: number): Estimate {
  const { slots, problem } = chain;
  const span = (limit - meter.spent) / BATCHES;
  const bySlot = new Float64Array(problem.placements.length);
  let batches: Batch[] = [];
  let least = Number.POSITIVE_INFINITY;
  let samples = 0;
  let batchEnd = meter.spent + span;
  const closeBatch = (): void => {
    if (samples > 0) batches.push({ samples, byCell: sumByCell(problem, bySlot) });
    bySlot.fill(0);
    samples = 0;
    batchEnd = meter.spent + span;
  };
  do {
    chain.step();
    if (chain.mismatch < least) {
      least = chain.mismatch;
      batches = [];
      bySlot.fill(0);
      samples = 0;
    }
    if (chain.mismatch === least) {
      samples++;
      for (let ship = 0; ship < slots.length; ship++) if (slots[ship]! >= 0) bySlot[slots[ship]!]!++;
    }
    // A batch ends only where the chain has forgotten it, so a chain that sticks gives few batches and a large error.
    if (meter.spent >= batchEnd && chain.mismatch >= chain.levels.hot) closeBatch();
  } while (!meter.reached(limit));
  closeBatch();
  const { chances, standardError } = pool(batches);
  return { chances, standardError: least === 0 ? standardError : 0.5, mismatch: least };
}

/** The ratio estimate over independent batches, with its largest error by the jackknife. */
function pool(batches: readonly Batch[]): Omit<Estimate, "mismatch"> {
  const total = batches.reduce((sum, { samples }) => sum + samples, 0);
  const chances = batches[0]!.byCell.map(
    (_, cell) => batches.reduce((sum, { byCell }) => sum + byCell[cell]!, 0) / total,
  );
  if (batches.length < 2) return { chances, standardError: 0.5 };
  let variance = 0;
  for (const [cell, chance] of chances.entries()) {
    let squares = 0;
    for (const { samples, byCell } of batches) squares += ((byCell[cell]! - chance * samples) / (total - samples)) ** 2;
    variance = Math.max(variance, (squares * (batches.length - 1)) / batches.length);
  }
  const effective = total ** 2 / batches.reduce((sum, { samples }) => sum + samples ** 2, 0);
  return { chances, standardError: Math.min(0.5, Math.max(Math.sqrt(variance), 0.5 / effective ** 2, 1 / total)) };
}
