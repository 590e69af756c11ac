/** No move changes the mismatch by more than this: a ship has at most 26 cells, and one sinking. */
export const REACH = 54;

/** Above the levels that are evened out, each further mismatch multiplies a state's weight by this. */
const HOT_FACTOR = Math.exp(-1);
/** Levels nearer than this are compared when their sizes are estimated. */
const NEAR = 6;

/**
 * The weight that a chain gives to each level of mismatch, learned so that it spends about as long on each of the
 * lower levels. It then keeps passing between fitting layouts and states loose enough to forget them.
 */
export class Levels {
  readonly logWeights: Float64Array;
  /** The first level at which ships move freely. */
  hot = 1;
  private readonly visits: Float64Array;
  /** For each level, the weight of the moves seen from it to each level near it. */
  private readonly moves: Float64Array;

  constructor(count: number) {
    this.logWeights = Float64Array.from({ length: count }, (_, level) => -2 * level);
    this.visits = new Float64Array(count);
    this.moves = new Float64Array(count * (2 * NEAR + 1));
  }

  /** Notes the moves open from `level`. `byLevel` has their weight by where they lead, from `lowest` to `highest`. */
  observe(level: number, byLevel: Float64Array, lowest: number, highest: number): void {
    this.visits[level]!++;
    const row = level * 2 * NEAR + NEAR;
    const last = Math.min(highest, level + NEAR);
    for (let to = Math.max(lowest, level - NEAR); to <= last; to++) this.moves[row + to]! += byLevel[to]!;
  }

  /** Every move can be undone, so the moves from A to B match those from B to A. That gives the levels' sizes. */
  retune(): void {
    const { visits, moves, logWeights } = this;
    const rate = (from: number, to: number): number => moves[from * 2 * NEAR + NEAR + to]! / visits[from]!;
    const lowest = visits.findIndex((count) => count > 0);
    const logSizes = new Float64Array(visits.length);
    let previous = lowest;
    this.hot = -1;
    for (let level = 0; level <= lowest; level++) logWeights[level] = 3 * (lowest - level);
    for (let level = lowest + 1; level < visits.length; level++) {
      logWeights[level] = logWeights[level - 1]! + Math.log(HOT_FACTOR);
      if (visits[level] === 0) continue;
      let [up, down] = [0, 0];
      for (let below = Math.max(lowest, level - NEAR); below < level; below++) {
        if (visits[below] === 0) continue;
        up += Math.exp(logSizes[below]! - logSizes[previous]!) * rate(below, level);
        down += rate(level, below);
      }
      const growth = up > 0 && down > 0 ? Math.log(up / down) : 0;
      logSizes[level] = logSizes[previous]! + growth;
      const even = logWeights[previous]! - growth;
      if (even < logWeights[level]!) logWeights[level] = even;
      if (this.hot < 0 || logSizes[level]! + logWeights[level]! > logSizes[this.hot]! + logWeights[this.hot]! - 0.1)
        this.hot = level;
      previous = level;
    }
    if (this.hot < 0) this.hot = lowest + 1;
  }
}
