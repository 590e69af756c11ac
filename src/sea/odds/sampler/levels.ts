import { sumOf } from "../../../core/sum.js";

/** Levels no further apart than this are compared when their sizes are estimated. */
const NEAR = 6;
// The next three are differences of logarithms, a level apart. They bear on speed alone, and were set by trial.
/** Each level gets a little less time than the one below it. */
const TILT = 0.4;
/** Level 0 gets fewer steps, since taking samples makes each of them cost double. */
const SAMPLING_COST = Math.LN2;
/** Levels below any seen so far pull this hard. */
const PULL = 3;
/** The share of the time that is meant to be spent at `loose` and above. */
const LOOSE_SHARE = 0.15;

/**
 * The weight that a chain gives to each level of mismatch, learned so that it spends about as long on each of the
 * lower levels. It then keeps passing between fitting layouts and states loose enough to forget them.
 */
export class Levels {
  readonly logWeights: Float64Array;
  /** A chain that has climbed to this level has made a round trip. */
  loose = 1;
  private readonly visits: Float64Array;
  /** For each level, the weight of the moves seen from it to each level near it. */
  private readonly moves: Float64Array;

  constructor(count: number) {
    this.logWeights = Float64Array.from({ length: count }, (_, level) => -PULL * level);
    this.visits = new Float64Array(count);
    this.moves = new Float64Array(count * (2 * NEAR + 1));
  }

  /** Notes the moves open from `level`. `byLevel` has their weight by where they lead, from `lowest` to `highest`. */
  observe(level: number, byLevel: Float64Array, lowest: number, highest: number): void {
    this.visits[level]!++;
    const last = Math.min(highest, level + NEAR);
    for (let to = Math.max(lowest, level - NEAR); to <= last; to++) this.moves[moveAt(level, to)]! += byLevel[to]!;
  }

  retune(): void {
    const { visits, logWeights } = this;
    const lowest = visits.findIndex((count) => count > 0);
    const logSizes = new Float64Array(visits.length).fill(Number.NEGATIVE_INFINITY);
    logSizes[lowest] = 0;
    for (let level = 0; level <= lowest; level++) logWeights[level] = PULL * (lowest - level);
    for (let level = lowest + 1, previous = lowest, slope = 1; level < visits.length; level++) {
      // A level not yet seen is taken to go on at the last slope.
      if (visits[level]! > 0) {
        const growth = this.growth(logSizes, previous, level);
        logSizes[level] = logSizes[previous]! + growth;
        slope = growth / (level - previous) + TILT;
      }
      logWeights[level] = logWeights[previous]! - slope * (level - previous);
      if (visits[level]! > 0) previous = level;
    }
    logWeights[0]! -= SAMPLING_COST;
    const times = logSizes.map((logSize, level) => Math.exp(logSize + logWeights[level]!));
    let above = sumOf(times) * LOOSE_SHARE;
    for (this.loose = times.length - 1; this.loose > lowest + 1; this.loose--) {
      above -= times[this.loose]!;
      if (above <= 0) break;
    }
  }

  /**
   * The logarithm of how much larger `level` is than `previous`, the last one seen below it. Every move can be undone,
   * so the moves into a level from below weigh the same in all as the moves back.
   */
  private growth(logSizes: Float64Array, previous: number, level: number): number {
    const { visits, moves } = this;
    let [up, down] = [0, 0];
    for (let below = Math.max(0, level - NEAR); below < level; below++) {
      if (visits[below] === 0) continue;
      up += (Math.exp(logSizes[below]! - logSizes[previous]!) * moves[moveAt(below, level)]!) / visits[below]!;
      down += moves[moveAt(level, below)]! / visits[level]!;
    }
    return up > 0 && down > 0 ? Math.log(up / down) : PULL * (level - previous);
  }
}

function moveAt(from: number, to: number): number {
  return from * (2 * NEAR + 1) + NEAR + to - from;
}
