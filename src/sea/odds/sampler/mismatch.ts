import { quotasOf } from "../search/quotas.js";
import type { SearchSpace } from "../search/space.js";

/** How far the ships on the board miss the quotas, and what one more ship would do to that. */
export class Mismatch {
  /** The sum, over the quotas, of what each lacks or has in excess. */
  value: number;
  /** For each kind, how many terms each of its slots has in `terms`, and the most that one ship can change `value`. */
  readonly width: Int32Array;
  readonly reach: Int32Array;
  /** Slot s has its terms from `s * stride`. A term stands for a quota and an amount; term 0 pads, and adds nothing. */
  readonly terms: Int32Array;
  readonly stride: number;
  /** For each term, the change in `value` that it would make now. */
  readonly effects: Int32Array;
  private readonly lacking: Int32Array;
  /** Quota q has the terms from `firstTerm[q]`, for the amounts 1, 2 and so on. */
  private readonly firstTerm: Int32Array;
  private readonly quotaOfTerm: Int32Array;

  constructor(space: SearchSpace) {
    const { amounts, largest, termStart, termQuota, termAmount } = quotasOf(space, false);
    const { placements, constraints } = space;
    this.lacking = amounts;
    this.value = amounts.reduce((sum, amount) => sum + Math.abs(amount), 0);
    this.firstTerm = new Int32Array(amounts.length + 1).fill(1);
    for (const [quota, most] of largest.entries()) this.firstTerm[quota + 1] = this.firstTerm[quota]! + most;
    this.effects = new Int32Array(this.firstTerm[amounts.length]!);
    this.quotaOfTerm = new Int32Array(this.effects.length);
    for (let quota = 0; quota < amounts.length; quota++) {
      this.quotaOfTerm.fill(quota, this.firstTerm[quota], this.firstTerm[quota + 1]);
      this.refresh(quota);
    }
    this.width = new Int32Array(constraints.remaining.length);
    this.reach = new Int32Array(constraints.remaining.length);
    this.stride = constraints.geometry.kinds[0]!.size + 1;
    this.terms = new Int32Array(placements.length * this.stride);
    for (const [slot, ship] of placements.entries()) {
      if (!ship) continue;
      let [count, sum] = [0, 0];
      for (let term = termStart[slot]!; term < termStart[slot + 1]!; term++) {
        this.terms[slot * this.stride + count++] = this.firstTerm[termQuota[term]!]! + termAmount[term]! - 1;
        sum += termAmount[term]!;
      }
      this.width[ship.kind] = Math.max(this.width[ship.kind]!, count);
      this.reach[ship.kind] = Math.max(this.reach[ship.kind]!, sum);
    }
  }

  isServedBy(slot: number): boolean {
    return this.terms[slot * this.stride] !== 0;
  }

  /** Counts the ship in this slot (`sign` 1), or stops counting it (-1). */
  count(slot: number, sign: number): void {
    const { terms, stride, lacking } = this;
    for (let at = slot * stride; at < (slot + 1) * stride && terms[at] !== 0; at++) {
      const quota = this.quotaOfTerm[terms[at]!]!;
      const was = lacking[quota]!;
      lacking[quota] = was - sign * (terms[at]! - this.firstTerm[quota]! + 1);
      this.value += Math.abs(lacking[quota]!) - Math.abs(was);
      this.refresh(quota);
    }
  }

  private refresh(quota: number): void {
    const lacking = this.lacking[quota]!;
    const first = this.firstTerm[quota]!;
    for (let term = first; term < this.firstTerm[quota + 1]!; term++) {
      this.effects[term] = Math.abs(lacking - (term - first + 1)) - Math.abs(lacking);
    }
  }
}
