import { UNSHOT } from "../constraints.js";
import { addMember, bitCount, lowestMember } from "./bits.js";
import type { Clashes } from "./clashes.js";
import type { Meter } from "./meter.js";
import type { Problem } from "./problem.js";

/**
 * The search tree whose leaves are the fitting layouts, each once, and a walker's place in it.
 * A node picks the quota or kind with the fewest slots left to serve it, and branches on the first of those to be used.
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
  /** What each quota still lacks. */
  private readonly lacking: Int32Array;
  private unmet: number;
  /** For each quota and each n from 0 to its largest amount, the slots that add more than n to it. */
  private readonly over: Int32Array;
  private readonly overStart: Int32Array;
  private readonly largest: Int32Array;
  /** For each slot, its cells that no quota counts; and for each n, the slots with more than n such cells. */
  private readonly spare: Int32Array;
  private readonly overSpare: Int32Array;
  private spareLeft: number;

  constructor(
    readonly problem: Problem,
    readonly clashes: Clashes,
    readonly meter: Meter,
  ) {
    const { words, quotas, placements, termStart, termQuota, termAmount, constraints } = problem;
    this.left = Int32Array.from(constraints.remaining);
    this.ships = this.left.reduce((sum, count) => sum + count, 0);
    this.path = new Int32Array(this.ships);
    this.open = new Int32Array((this.ships + 1) * words);
    this.branches = new Int32Array((this.ships + 1) * words);
    this.lacking = quotas.slice();
    this.largest = new Int32Array(quotas.length);
    for (const [term, quota] of termQuota.entries()) {
      this.largest[quota] = Math.max(this.largest[quota]!, termAmount[term]!);
    }
    this.overStart = new Int32Array(quotas.length + 1);
    for (const [quota, most] of this.largest.entries()) {
      this.overStart[quota + 1] = this.overStart[quota]! + (most + 1) * words;
    }
    this.over = new Int32Array(this.overStart[quotas.length]!);
    this.spare = new Int32Array(placements.length);
    const { geometry, shotIn, mustCover, totals } = constraints;
    this.overSpare = new Int32Array(geometry.kinds[0]!.size * words);
    for (const [slot, ship] of placements.entries()) {
      if (!ship) continue;
      for (let term = termStart[slot]!; term < termStart[slot + 1]!; term++) {
        for (let n = 0; n < termAmount[term]!; n++)
          addMember(this.over, this.overStart[termQuota[term]!]! + n * words, slot);
      }
      for (const cell of ship.cells) {
        if (shotIn[cell] === UNSHOT) addMember(this.overSpare, this.spare[slot]!++ * words, slot);
      }
    }
    const inSalvos = new Set(totals.flatMap(({ cells }) => cells));
    this.spareLeft =
      geometry.kinds.reduce((sum, { size }, kind) => sum + size * this.left[kind]!, 0) -
      totals.reduce((sum, { struck }) => sum + struck, 0) -
      mustCover.filter((cell) => !inSalvos.has(cell)).length;

    this.unmet = quotas.filter((quota) => quota !== 0).length;
    this.restart();
  }

  /** Goes back to the root, with all its branches still to take. */
  restart(): void {
    while (this.depth > 0) this.leave();
    this.open.set(this.problem.allSlots);
    for (let quota = 0; quota < this.lacking.length; quota++) this.closeOver(quota);
    this.closeOverSpare();
    this.meter.spent += 20 + this.problem.words * (2 + this.lacking.length);
  }

  /** True when every quota is met, so that the ships left only have to keep out of each other's way. */
  get quotasMet(): boolean {
    return this.unmet === 0;
  }

  /** Picks this node's branches, and returns how many there are. With one ship left, each of them is a layout. */
  branch(): number {
    const { open, over, overStart, lacking, left, branches } = this;
    const { words, kindStart } = this.problem;
    const here = this.depth * words;
    if (this.depth === this.ships - 1) return this.branchLast();
    let best = Number.POSITIVE_INFINITY;
    let bestQuota = -1;
    let bestKind = -1;
    let bestCount = 0;
    this.meter.spent += 20 + 2 * words + lacking.length;
    for (let kind = 0; kind < left.length; kind++) {
      if (left[kind] === 0) continue;
      let count = 0;
      for (let word = kindStart[kind]!; word < kindStart[kind + 1]!; word++) count += bitCount(open[here + word]!);
      if (count < left[kind]!) return 0;
      // Ships that serve no quota go last, where they can be counted without being listed.
      const cost = this.unmet > 0 ? count * 4 : count;
      if (cost < best) {
        best = cost;
        bestKind = kind;
        bestCount = count;
      }
    }
    for (let quota = 0; quota < lacking.length; quota++) {
      if (lacking[quota] === 0) continue;
      const start = overStart[quota]!;
      let count = 0;
      for (let word = 0; word < words; word++) count += bitCount(open[here + word]! & over[start + word]!);
      this.meter.spent += words;
      if (count * this.largest[quota]! < lacking[quota]!) return 0;
      if (count < best) {
        best = bestCount = count;
        bestQuota = quota;
      }
    }
    for (let word = 0; word < words; word++) {
      const inKind = word >= kindStart[bestKind]! && word < kindStart[bestKind + 1]! ? -1 : 0;
      branches[here + word] = open[here + word]! & (bestQuota < 0 ? inKind : over[overStart[bestQuota]! + word]!);
    }
    return bestCount;
  }

  /** Takes the next branch off this node and closes its slot to later branches. Returns -1 when none is left. */
  next(): number {
    const { branches } = this;
    const { words } = this.problem;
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
    const { words, kindStart, placements, termStart, termQuota, termAmount } = this.problem;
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
      if (lacking[quota] === 0) this.unmet--;
      this.closeOver(quota);
    }
    this.spareLeft -= this.spare[slot]!;
    this.closeOverSpare();
    this.meter.spent += 20 + words * (2 + termStart[slot + 1]! - termStart[slot]!);
  }

  leave(): void {
    const { placements, termStart, termQuota, termAmount } = this.problem;
    const slot = this.path[--this.depth]!;
    this.left[placements[slot]!.kind]!++;
    this.spareLeft += this.spare[slot]!;
    for (let term = termStart[slot]!; term < termStart[slot + 1]!; term++) {
      if (this.lacking[termQuota[term]!] === 0) this.unmet++;
      this.lacking[termQuota[term]!]! += termAmount[term]!;
    }
  }

  /** The last ship must make up all that every quota lacks. */
  private branchLast(): number {
    const { open, over, lacking, branches } = this;
    const { words } = this.problem;
    const here = this.depth * words;
    for (let word = 0; word < words; word++) branches[here + word] = open[here + word]!;
    this.meter.spent += 10 + words * (2 + this.unmet) + lacking.length;
    for (let quota = 0; quota < lacking.length; quota++) {
      if (lacking[quota] === 0) continue;
      if (lacking[quota]! > this.largest[quota]!) return 0;
      const start = this.overStart[quota]! + (lacking[quota]! - 1) * words;
      for (let word = 0; word < words; word++) branches[here + word]! &= over[start + word]!;
    }
    let count = 0;
    for (let word = 0; word < words; word++) count += bitCount(branches[here + word]!);
    return count;
  }

  private closeOver(quota: number): void {
    const lacking = this.lacking[quota]!;
    if (lacking < this.largest[quota]!) this.close(this.over, this.overStart[quota]!, lacking);
  }

  /** The answers fix how many of the fleet's cells are unshot, which rules out much late in a game. */
  private closeOverSpare(): void {
    if (this.spareLeft * this.problem.words < this.overSpare.length) this.close(this.overSpare, 0, this.spareLeft);
  }

  /** Closes the slots that add more than `room`. If the room is already overdrawn, that is all of them. */
  private close(over: Int32Array, start: number, room: number): void {
    const { open } = this;
    const { words } = this.problem;
    const here = this.depth * words;
    if (room < 0) open.fill(0, here, here + words);
    else for (let word = 0; word < words; word++) open[here + word]! &= ~over[start + room * words + word]!;
  }
}
