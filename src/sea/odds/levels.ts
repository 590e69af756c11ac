/** Levels no further apart than this are compared when their sizes are estimated. */
const NEAR = 6;
// The next three are differences of logarithms, a level apart. They bear on speed alone, and were set by trial.
/** Each level gets a little less time than the one below it. */
const TILT = 0.1;
/** Weights fall at least this fast, so no time goes to levels that are looser than ships need to move freely. */
const LEAST_FALL = 0.8;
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
    for (let level = lowest + 1, previous = lowest; level < visits.length; level++) {
      logWeights[level] = logWeights[level - 1]! - LEAST_FALL;
      if (visits[level] === 0) continue;
      const growth = this.growth(logSizes, previous, level);
      logSizes[level] = logSizes[previous]! + growth;
      const even = logWeights[previous]! - growth - TILT * (level - previous);
      logWeights[level] = Math.min(logWeights[level]!, even);
      // However freely ships move, the second level gets some time, so that round trips can be counted.
      if (previous === 0) logWeights[level] = Math.max(logWeights[level]!, even + Math.log(LOOSE_SHARE));
      previous = level;
    }
    const times = logSizes.map((logSize, level) => Math.exp(logSize + logWeights[level]!));
    let above = times.reduce((sum, time) => sum + time, 0) * LOOSE_SHARE;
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
