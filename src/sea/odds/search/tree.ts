import { addMember, bitCount, lowestMember } from "../../../core/bits.js";
import type { Meter } from "../../../core/budget.js";
import type { Random } from "../../../core/random.js";
import { sumOf } from "../../../core/sum.js";
import type { Clashes } from "./clashes.js";
import { type Quotas, quotasOf } from "./quotas.js";
import type { SearchSpace } from "./space.js";

/**
 * The search tree whose leaves are the fitting layouts, each once, and a walker's place in it.
 * A node picks a quota or a kind with few slots left to serve it, and branches on the first of those to be used.
 */
export class Tree {
  /** The ships placed so far, which is the depth. */
  depth = 0;
  readonly ships: number;
  /** The slot chosen at each depth. */
  readonly path: Int32Array;
  /** For each depth, the set of slots still open. */
  readonly open: Int32Array;
  /** For each kind, the ships still to place. */
  readonly left: Int32Array;
  /** For each depth, the branches not yet taken. */
  private readonly branches: Int32Array;
  private readonly quotas: Quotas;
  /** What each quota still lacks. */
  private readonly lacking: Int32Array;
  /** How many quotas lack something, leaving out the implied ones. */
  private unmet: number;
  /** For each quota and each n from 0 to its largest amount, the slots that add more than n to it. */
  private readonly over: Int32Array;
  private readonly overStart: Int32Array;

  constructor(
    readonly space: SearchSpace,
    readonly clashes: Clashes,
    readonly meter: Meter,
  ) {
    const { words, placements, constraints } = space;
    this.quotas = quotasOf(space, true);
    const { amounts, largest, firstImplied, termStart, termQuota, termAmount } = this.quotas;
    this.left = Int32Array.from(constraints.remaining);
    this.ships = sumOf(this.left);
    this.path = new Int32Array(this.ships);
    this.open = new Int32Array((this.ships + 1) * words);
    this.branches = new Int32Array((this.ships + 1) * words);
    this.lacking = amounts.slice();
    this.overStart = new Int32Array(amounts.length + 1);
    for (const [quota, most] of largest.entries()) {
      this.overStart[quota + 1] = this.overStart[quota]! + (most + 1) * words;
    }
    this.over = new Int32Array(this.overStart[amounts.length]!);
    for (let slot = 0; slot < placements.length; slot++) {
      for (let term = termStart[slot]!; term < termStart[slot + 1]!; term++) {
        const start = this.overStart[termQuota[term]!]!;
        for (let n = 0; n < termAmount[term]!; n++) addMember(this.over, start + n * words, slot);
      }
    }
    this.unmet = amounts.subarray(0, firstImplied).filter((amount) => amount !== 0).length;
    this.restart();
  }

  /** Goes back to the root, with all its branches still to take. */
  restart(): void {
    while (this.depth > 0) this.leave();
    this.open.set(this.space.allSlots);
    for (let quota = 0; quota < this.lacking.length; quota++) this.closeOver(quota);
    this.meter.spent += 20 + this.space.words * (2 + this.lacking.length);
  }

  /** True when every quota is met, so that the ships left only have to keep out of each other's way. */
  get quotasMet(): boolean {
    return this.unmet === 0;
  }

  /** Picks this node's branches, and returns how many there are. With one ship left, each of them is a layout. */
  branch(): number {
    const { open, over, overStart, lacking, left, branches } = this;
    const { words, kindStart } = this.space;
    const here = this.depth * words;
    if (this.depth === this.ships - 1) return this.branchLast();
    let best = Number.POSITIVE_INFINITY;
    let bestQuota = -1;
    let bestKind = -1;
    let bestCount = 0;
    this.meter.spent += 40 + 3 * words + lacking.length;
    for (let kind = 0; kind < left.length; kind++) {
      if (left[kind] === 0) continue;
      let count = 0;
      for (let word = kindStart[kind]!; word < kindStart[kind + 1]!; word++) count += bitCount(open[here + word]!);
      if (count < left[kind]!) return 0;
      if (count < best) {
        best = count;
        bestKind = kind;
        bestCount = count;
      }
    }
    for (let quota = 0; quota < lacking.length; quota++) {
      if (lacking[quota] === 0) continue;
      const start = overStart[quota]!;
      let count = 0;
      for (let word = 0; word < words; word++) count += bitCount(open[here + word]! & over[start + word]!);
      this.meter.spent += 4 + words;
      const largest = this.quotas.largest[quota]!;
      if (count * largest < lacking[quota]!) return 0;
      // A quota that lacks much, or that one ship can add much to, settles more for each of its branches.
      const cost = count / (lacking[quota]! * largest);
      if (cost < best && quota < this.quotas.firstImplied) {
        best = cost;
        bestCount = count;
        bestQuota = quota;
      }
    }
    for (let word = 0; word < words; word++) {
      const inKind = word >= kindStart[bestKind]! && word < kindStart[bestKind + 1]! ? -1 : 0;
      branches[here + word] = open[here + word]! & (bestQuota < 0 ? inKind : over[overStart[bestQuota]! + word]!);
    }
    return bestCount;
  }

  /** Takes one of this node's `branches` at random, as a step of Knuth's descent. */
  pick(branches: number, random: Random): number {
    for (let skip = random.int(branches); skip > 0; skip--) this.next();
    this.meter.spent += 60 + 3 * branches;
    return this.next();
  }

  /** Takes the next branch off this node and closes its slot to later branches. Returns -1 when none is left. */
  next(): number {
    const { branches } = this;
    const { words } = this.space;
    const here = this.depth * words;
    for (let word = 0; word < words; word++) {
      const bits = branches[here + word]!;
      if (bits === 0) continue;
      branches[here + word] = bits & (bits - 1);
      this.open[here + word]! &= ~(bits & -bits);
      return lowestMember(word, bits);
    }
    return -1;
  }

  enter(slot: number): void {
    const { open, lacking } = this;
    const { words, kindStart, placements } = this.space;
    const { firstImplied, termStart, termQuota, termAmount } = this.quotas;
    const { sets } = this.clashes;
    const clash = this.clashes.of(slot, 0, words);
    this.path[this.depth++] = slot;
    const here = this.depth * words;
    for (let word = 0; word < words; word++) open[here + word] = open[here - words + word]! & ~sets[clash + word]!;
    const { kind } = placements[slot]!;
    if (--this.left[kind]! === 0) {
      for (let word = kindStart[kind]!; word < kindStart[kind + 1]!; word++) open[here + word] = 0;
    }
    for (let term = termStart[slot]!; term < termStart[slot + 1]!; term++) {
      const quota = termQuota[term]!;
      lacking[quota]! -= termAmount[term]!;
      if (lacking[quota] === 0 && quota < firstImplied) this.unmet--;
      this.closeOver(quota);
    }
    this.meter.spent += 40 + (words + 4) * (2 + termStart[slot + 1]! - termStart[slot]!);
  }

  leave(): void {
    const { firstImplied, termStart, termQuota, termAmount } = this.quotas;
    const slot = this.path[--this.depth]!;
    this.left[this.space.placements[slot]!.kind]!++;
    for (let term = termStart[slot]!; term < termStart[slot + 1]!; term++) {
      const quota = termQuota[term]!;
      if (this.lacking[quota] === 0 && quota < firstImplied) this.unmet++;
      this.lacking[quota]! += termAmount[term]!;
    }
  }

  /** The last ship must make up all that every quota lacks. */
  private branchLast(): number {
    const { open, over, lacking, branches } = this;
    const { words } = this.space;
    const here = this.depth * words;
    for (let word = 0; word < words; word++) branches[here + word] = open[here + word]!;
    this.meter.spent += 10 + words * (2 + this.unmet) + lacking.length;
    for (let quota = 0; quota < lacking.length; quota++) {
      if (lacking[quota] === 0) continue;
      if (lacking[quota]! < 0 || lacking[quota]! > this.quotas.largest[quota]!) return 0;
      const start = this.overStart[quota]! + (lacking[quota]! - 1) * words;
      for (let word = 0; word < words; word++) branches[here + word]! &= over[start + word]!;
    }
    let count = 0;
    for (let word = 0; word < words; word++) count += bitCount(branches[here + word]!);
    return count;
  }

  /** Closes the slots that would add more to a quota than it lacks. If it is overdrawn from the start, that is all. */
  private closeOver(quota: number): void {
    const { open, over } = this;
    const { words } = this.space;
    const lacking = this.lacking[quota]!;
    if (lacking >= this.quotas.largest[quota]!) return;
    const here = this.depth * words;
    const start = this.overStart[quota]! + lacking * words;
    for (let word = 0; word < words; word++) open[here + word]! &= lacking < 0 ? 0 : ~over[start + word]!;
  }
}
