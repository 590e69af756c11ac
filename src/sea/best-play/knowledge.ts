import { lowestMember } from "../../core/bits.js";
import type { Meter } from "../../core/budget.js";
import type { Candidates } from "./candidates.js";

/**
 * What the shooter knows at a point of a search: the hits so far, and the layouts that still fit. Those are a range
 * of one list, which each shot sorts in place by its answer. `look` fills the fields that describe a range.
 */
export class Knowledge {
  /** The range's key, alike for ranges that a symmetry or a sunk ship's place alone tells apart. */
  keyLow = 0;
  keyHigh = 0;
  weight = 0;
  /** After `weighTargets`, the weight of the layouts on each target that is not yet hit. */
  readonly targetWeights: Float64Array;

  readonly #candidates: Candidates;
  readonly #weights: Float64Array | null;
  readonly #meter: Meter;
  readonly #order: Int32Array;
  readonly #sorted: Int32Array;
  readonly #answers: Uint8Array;
  readonly #isHit: Uint8Array;
  /** For each placement, its targets not yet hit. */
  readonly #afloat: Int32Array;
  readonly #hitKeys: Int32Array;
  readonly #keys: Int32Array;
  /** The placements that occur in the range, and for each its layouts, their weight, and the targets in them all. */
  readonly #used: Int32Array;
  readonly #uses: Int32Array;
  readonly #useWeights: Float64Array;
  readonly #common: Int32Array;
  readonly #targetUses: Int32Array;
  #usedCount = 0;

  /** Without `weights`, every layout counts as 1. Weights must be equal for layouts that a symmetry exchanges. */
  constructor(candidates: Candidates, meter: Meter, weights: Float64Array | null = null) {
    const { count, cells, targetsOf, symmetries, words } = candidates;
    this.#candidates = candidates;
    this.#weights = weights;
    this.#meter = meter;
    this.#order = Int32Array.from({ length: count }, (_, layout) => layout);
    this.#sorted = new Int32Array(count);
    this.#answers = new Uint8Array(count);
    this.#isHit = new Uint8Array(cells.length);
    this.#afloat = Int32Array.from(targetsOf, ({ length }) => length);
    this.#hitKeys = new Int32Array(2 * symmetries);
    this.#keys = new Int32Array(2 * symmetries);
    this.#used = new Int32Array(targetsOf.length);
    this.#uses = new Int32Array(targetsOf.length);
    this.#useWeights = new Float64Array(targetsOf.length);
    this.#common = new Int32Array(targetsOf.length * words);
    this.#targetUses = new Int32Array(cells.length);
    this.targetWeights = new Float64Array(cells.length);
  }

  get inAnyOrder(): boolean {
    return this.#candidates.inAnyOrder;
  }

  layoutAt(index: number): number {
    return this.#order[index]!;
  }

  look(start: number, end: number): void {
    const { ships, placements, placementKeys, targetKeys, kindKeys, targetsOf } = this.#candidates;
    const [used, uses, useWeights, keys] = [this.#used, this.#uses, this.#useWeights, this.#keys];
    for (let index = 0; index < this.#usedCount; index++) uses[used[index]!] = 0;
    let count = 0;
    let total = 0;
    for (let index = start; index < end; index++) {
      const layout = this.#order[index]!;
      const weight = this.#weights ? this.#weights[layout]! : 1;
      total += weight;
      for (let at = layout * ships, last = at + ships; at < last; at++) {
        const placement = placements[at]!;
        if (uses[placement]!++ > 0) useWeights[placement]! += weight;
        else {
          useWeights[placement] = weight;
          used[count++] = placement;
        }
      }
    }
    this.#usedCount = count;
    this.weight = total;

    // The placements in use and the hits settle which layouts fit.
    const width = keys.length;
    for (let word = 0; word < width; word++) keys[word] = this.#hitKeys[word]!;
    for (let index = 0; index < count; index++) {
      const placement = used[index]!;
      if (this.#weights || this.#afloat[placement]! > 0 || uses[placement]! < end - start) {
        for (let word = 0; word < width; word++) keys[word]! += placementKeys[placement * width + word]!;
        continue;
      }
      for (let word = 0; word < width; word++) keys[word]! += kindKeys[2 * placement + (word & 1)]!;
      for (const target of targetsOf[placement]!) {
        for (let word = 0; word < width; word++) keys[word]! -= targetKeys[target * width + word]!;
      }
    }
    let least = 0;
    for (let word = 2; word < width; word += 2) if (keys[word + 1]! < keys[least + 1]!) least = word;
    this.keyLow = keys[least]!;
    this.keyHigh = keys[least + 1]!;
    this.#meter.spend(120 + 5 * (end - start) * ships + 2 * count * width);
  }

  weighTargets(): void {
    const { targetsOf } = this.#candidates;
    const weights = this.targetWeights;
    for (let target = 0; target < weights.length; target++) weights[target] = 0;
    for (let index = 0; index < this.#usedCount; index++) {
      const placement = this.#used[index]!;
      const targets = targetsOf[placement]!;
      for (let at = 0; at < targets.length; at++) {
        if (this.#isHit[targets[at]!] === 0) weights[targets[at]!]! += this.#useWeights[placement]!;
      }
    }
    this.#meter.spend(6 * weights.length + 10 * this.#usedCount);
  }

  /** The shots worth trying in the range just looked at and weighed, likeliest first. */
  shotsWorthTrying(start: number, end: number): number[] {
    const { words, targetsOf, inAnyOrder } = this.#candidates;
    const counts = this.#targetUses.fill(0);
    for (let index = 0; index < this.#usedCount; index++) {
      const placement = this.#used[index]!;
      if (this.#afloat[placement] === 0) continue;
      const targets = targetsOf[placement]!;
      // The rest of a ship whose place is known costs nothing, and tells nothing.
      if (this.#uses[placement] === end - start) return [targets.find((target) => !this.#isHit[target])!];
      for (const target of targets) if (!this.#isHit[target]) counts[target]! += this.#uses[placement]!;
      this.#common.fill(-1, placement * words, (placement + 1) * words);
    }
    if (inAnyOrder) this.#findCommonTargets(start, end);
    const shots: number[] = [];
    let hasLone = false;
    for (let target = 0; target < counts.length; target++) {
      if (counts[target] === 0 || (inAnyOrder && this.#isOutdone(target))) continue;
      const isLone = this.isLone(target);
      if (!(isLone && hasLone)) shots.push(target);
      hasLone ||= isLone;
    }
    return shots.sort((a, b) => this.targetWeights[b]! - this.targetWeights[a]! || counts[b]! - counts[a]!);
  }

  /** Whether only a one-cell ship can lie here, with nothing to touch. All such targets are alike. */
  isLone(target: number): boolean {
    const { boatHalo, placementsOn, isBoat } = this.#candidates;
    const halo = boatHalo[target];
    if (!halo || this.#weights || halo.some((near) => this.targetWeights[near]! > 0)) return false;
    return placementsOn[target]!.every((placement) => isBoat[placement] || this.#uses[placement] === 0);
  }

  #findCommonTargets(start: number, end: number): void {
    const { ships, words, placements, covered } = this.#candidates;
    for (let index = start; index < end; index++) {
      const layout = this.#order[index]!;
      for (let at = layout * ships, last = at + ships; at < last; at++) {
        for (let word = 0; word < words; word++) {
          this.#common[placements[at]! * words + word]! &= covered[layout * words + word]!;
        }
      }
    }
    this.#meter.spend(2 * (end - start) * ships * words + 20 * this.#targetUses.length);
  }

  /** If another target is a hit whenever this one is, shooting that one first can only save a miss. */
  #isOutdone(target: number): boolean {
    const { words, placementsOn } = this.#candidates;
    const counts = this.#targetUses;
    for (let word = 0; word < words; word++) {
      let others = -1;
      for (const placement of placementsOn[target]!) {
        if (this.#uses[placement]! > 0) others &= this.#common[placement * words + word]!;
      }
      for (; others !== 0; others &= others - 1) {
        const other = lowestMember(word, others);
        if (counts[other]! > counts[target]! || (counts[other] === counts[target] && other < target)) return true;
      }
    }
    return false;
  }

  /** Sorts the range by its answer to a shot, and gives the ends of the parts. The first part, maybe empty, missed. */
  split(start: number, end: number, target: number): number[] {
    const { count, placementAt, answers, answerCount } = this.#candidates;
    const [order, sorted, said] = [this.#order, this.#sorted, this.#answers];
    const ends: number[] = [];
    for (let answer = 0; answer < answerCount; answer++) ends.push(0);
    for (let index = start; index < end; index++) {
      sorted[index] = order[index]!;
      const placement = placementAt[target * count + order[index]!]!;
      const answer = placement < 0 ? 0 : answers[2 * placement + (this.#afloat[placement] === 1 ? 1 : 0)]!;
      said[index] = answer;
      ends[answer]!++;
    }
    for (let answer = 0, next = start; answer < answerCount; answer++) {
      const size = ends[answer]!;
      ends[answer] = next;
      next += size;
    }
    for (let index = start; index < end; index++) order[ends[said[index]!]!++] = sorted[index]!;
    this.#meter.spend(60 + 6 * (end - start));
    return ends;
  }

  /** Marks a target as hit with a `change` of 1, and takes that back with -1. */
  mark(target: number, change: 1 | -1): void {
    const { placementsOn, targetKeys } = this.#candidates;
    const keys = this.#hitKeys;
    this.#isHit[target]! += change;
    for (const placement of placementsOn[target]!) this.#afloat[placement]! -= change;
    for (let word = 0; word < keys.length; word++) keys[word]! += change * targetKeys[target * keys.length + word]!;
  }

  /** Calls `visit` on each part of the range that a shot can leave, with the hit marked where it hit. */
  afterShot(
    start: number,
    end: number,
    target: number,
    visit: (start: number, end: number, missed: boolean) => void,
  ): void {
    const ends = this.split(start, end, target);
    this.mark(target, 1);
    for (let part = 1; part < ends.length; part++) {
      if (ends[part]! > ends[part - 1]!) visit(ends[part - 1]!, ends[part]!, false);
    }
    this.mark(target, -1);
    if (ends[0]! > start) visit(start, ends[0]!, true);
  }
}
