import { addMember } from "../../../core/bits.js";
import type { Meter } from "../../../core/budget.js";
import type { SearchSpace } from "./space.js";

/** For each slot, the slots that may not be used beside it, itself included. */
export class Clashes {
  /** For each cell, the slots that cover it. */
  private readonly covering: Int32Array;
  /** Holds a set for each slot, filled in when first asked for. If memory is short, it holds only the last one. */
  readonly sets: Int32Array;
  private readonly filled: Uint8Array | null;

  constructor(
    private readonly space: SearchSpace,
    private readonly meter: Meter,
  ) {
    const { words, placements, constraints } = space;
    this.covering = new Int32Array(constraints.geometry.cellCount * words);
    for (let slot = 0; slot < placements.length; slot++) {
      for (const cell of placements[slot]?.cells ?? []) addMember(this.covering, cell * words, slot);
    }
    const keepsAll = placements.length * words * 4 <= meter.memory / 4;
    this.sets = new Int32Array(keepsAll ? placements.length * words : words);
    this.filled = keepsAll ? new Uint8Array(placements.length) : null;
  }

  /** Where this slot's set starts in `sets`. Only its words from `from` up to `to` are sure, until the next call. */
  of(slot: number, from: number, to: number): number {
    const { filled } = this;
    if (filled === null) return this.fill(slot, 0, from, to);
    const { words } = this.space;
    if (filled[slot] === 1) return slot * words;
    filled[slot] = 1;
    return this.fill(slot, slot * words, 0, words);
  }

  private fill(slot: number, start: number, from: number, to: number): number {
    const { sets, covering } = this;
    const { words, placements } = this.space;
    const { cells, halo } = placements[slot]!;
    sets.fill(0, start + from, start + to);
    for (const part of [cells, halo]) {
      for (const cell of part) {
        for (let word = from; word < to; word++) sets[start + word]! |= covering[cell * words + word]!;
      }
    }
    this.meter.spent += (cells.length + halo.length) * (to - from + 2);
    return start;
  }
}
