import { bitCount, lowestMember } from "../../../core/bits.js";
import type { Tree } from "./tree.js";

/**
 * Counts the ways to place the last two or three ships without listing them, once they have no quota to serve.
 * Most pairs of slots do not clash, so it counts all the pairs and takes away the few that do.
 */
export class LastShips {
  private readonly kinds = new Int32Array(3);
  /** For each slot of one of a pair of kinds, how many open slots of the other kind clash with it. */
  private readonly degrees: Int32Array;
  /** The open slots that clash with the third ship. */
  private readonly near: Int32Array;

  constructor(private readonly tree: Tree) {
    this.degrees = new Int32Array(tree.space.placements.length);
    this.near = new Int32Array(tree.space.words);
  }

  get applies(): boolean {
    const { ships, depth, quotasMet, space } = this.tree;
    return quotasMet && space.weights === null && (ships - depth === 2 || ships - depth === 3);
  }

  /** The ways to finish from the tree's node, which are added to `through` slot by slot. NaN if the work ran out. */
  count(through: Float64Array, limit: number): number {
    const { kinds } = this;
    const { left } = this.tree;
    let ships = 0;
    for (let kind = 0; kind < left.length; kind++) for (let n = left[kind]!; n > 0; n--) kinds[ships++] = kind;
    let sum = 0;
    for (let at = 0; at < ships; at++) {
      const kind = kinds[at]!;
      if (at > 0 && kind === kinds[at - 1]) continue;
      const next = kinds[(at + 1) % ships]!;
      sum +=
        ships === 2
          ? this.withOne(kind, next, through)
          : this.withTwo(kind, next, kinds[(at + 2) % 3]!, through, limit);
    }
    // Each way was counted once for each of its ships.
    return sum / ships;
  }

  /** For each open slot of `kind`, counts the places left for a ship of kind `other`. Returns their sum. */
  private withOne(kind: number, other: number, through: Float64Array): number {
    const { open, depth, space } = this.tree;
    const places = this.openCount(other);
    this.findDegrees(kind, other);
    let sum = 0;
    for (let word = space.kindStart[kind]!; word < space.kindStart[kind + 1]!; word++) {
      for (let bits = open[depth * space.words + word]!; bits !== 0; bits &= bits - 1) {
        const slot = lowestMember(word, bits);
        through[slot]! += places - this.degrees[slot]!;
        sum += places - this.degrees[slot]!;
      }
    }
    return sum;
  }

  /** For each open slot of `kind`, counts the pairs of places left for ships of kinds `a` and `b`. Returns their sum. */
  private withTwo(kind: number, a: number, b: number, through: Float64Array, limit: number): number {
    const { degrees, near } = this;
    const { open, depth, space, clashes, meter } = this.tree;
    const { kindStart, words } = space;
    const { sets } = clashes;
    const here = depth * words;
    const placesA = this.openCount(a);
    const placesB = this.openCount(b);
    const clashing = this.findDegrees(a, b);
    if (a !== b) this.findDegrees(b, a);
    let sum = 0;
    for (let word = kindStart[kind]!; word < kindStart[kind + 1]!; word++) {
      if (meter.reached(limit)) return Number.NaN;
      for (let bits = open[here + word]!; bits !== 0; bits &= bits - 1) {
        const slot = lowestMember(word, bits);
        const clash = clashes.of(slot, 0, words);
        let lostA = 0;
        let lostB = 0;
        let stillClashing = clashing;
        let from = words;
        let to = 0;
        for (let at = kindStart[a]!; at < kindStart[a + 1]!; at++) near[at] = open[here + at]! & sets[clash + at]!;
        for (let at = kindStart[b]!; at < kindStart[b + 1]!; at++) {
          near[at] = open[here + at]! & sets[clash + at]!;
          if (near[at] === 0) continue;
          if (at < from) from = at;
          to = at + 1;
          for (let lost = near[at]!; lost !== 0; lost &= lost - 1, lostB++)
            stillClashing -= degrees[lowestMember(at, lost)]!;
        }
        for (let at = kindStart[a]!; at < kindStart[a + 1]!; at++) {
          for (let lost = near[at]!; lost !== 0; lost &= lost - 1, lostA++) {
            const other = lowestMember(at, lost);
            stillClashing -= degrees[other]!;
            // A clash between two lost slots has now been taken away twice.
            const start = clashes.of(other, from, to);
            for (let both = from; both < to; both++) stillClashing += bitCount(near[both]! & sets[start + both]!);
          }
        }
        const pairs = ((placesA - lostA) * (placesB - lostB) - stillClashing) / (a === b ? 2 : 1);
        through[slot]! += pairs;
        sum += pairs;
        meter.spent += 40 + words + lostB + lostA * (4 + Math.max(to - from, 0));
      }
    }
    return sum;
  }

  /** Fills in the degrees of the open slots of `kind` among those of `other`, and returns their sum. */
  private findDegrees(kind: number, other: number): number {
    const { open, depth, space, clashes, meter } = this.tree;
    const { kindStart, words } = space;
    const { sets } = clashes;
    const here = depth * words;
    const from = kindStart[other]!;
    const to = kindStart[other + 1]!;
    let sum = 0;
    for (let word = kindStart[kind]!; word < kindStart[kind + 1]!; word++) {
      for (let bits = open[here + word]!; bits !== 0; bits &= bits - 1) {
        const slot = lowestMember(word, bits);
        const start = clashes.of(slot, from, to);
        let degree = 0;
        for (let at = from; at < to; at++) degree += bitCount(open[here + at]! & sets[start + at]!);
        this.degrees[slot] = degree;
        sum += degree;
        meter.spent += 10 + to - from;
      }
    }
    return sum;
  }

  private openCount(kind: number): number {
    const { open, depth, space, meter } = this.tree;
    let count = 0;
    for (let word = space.kindStart[kind]!; word < space.kindStart[kind + 1]!; word++) {
      count += bitCount(open[depth * space.words + word]!);
    }
    meter.spent += 20;
    return count;
  }
}
