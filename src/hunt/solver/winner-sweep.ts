import type { OnProgress } from "../../core/progress.js";
import type { Board } from "../board.js";
import { type FlatLists, flatten } from "./distances.js";
import { CHUNK_BITS, type PointBits } from "./point-bits.js";
import type { WhiteSets } from "./white-sets.js";

const RUNS_A_REPORT = 1 << 14;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;

/**
 * Finds who wins, with no distances, where every White move advances. Each white set gets a row of bits: the points
 * on which Black, to move, loses. Sets that differ only in their first piece make a run of neighbouring rows, and a
 * move of any other piece takes most of a run to another run, so it costs one pass over each.
 */
export class WinnerSweep {
  readonly #lost: Int32Array;
  readonly #sets: WhiteSets;
  readonly #bits: PointBits;
  readonly #whiteSteps: FlatLists;
  readonly #points: number;
  readonly #set: Int32Array;
  /** For each colour, the points that the pieces after the first leave free. */
  readonly #free: Int32Array;
  readonly #phase: number;

  /** With Black to move, the colours of all the pieces, Black's too, add up to `phase`. Only such rows are kept. */
  constructor(board: Board, sets: WhiteSets, bits: PointBits, rows: number, phase: number) {
    this.#lost = new Int32Array(2 * rows);
    this.#sets = sets;
    this.#bits = bits;
    this.#whiteSteps = flatten(board.whiteSteps);
    this.#points = board.names.length;
    this.#set = sets.first();
    this.#free = new Int32Array(4);
    this.#phase = phase;
  }

  isLost(rank: number, black: number): boolean {
    const bit = this.#bits.bitOf[black]!;
    return ((this.#lost[2 * rank + (bit >> 5)]! >>> bit) & 1) === 1;
  }

  run(onProgress?: OnProgress): void {
    const set = this.#set;
    const rows = this.#lost.length / 2;
    for (let rank = 0, runs = 0; rank < rows; runs++) {
      if (runs % RUNS_A_REPORT === 0) onProgress?.(rank, rows);
      const length = Math.min(set[1] ?? this.#points, rows - rank);
      this.#moveOthers(rank, length);
      this.#finishRun(rank, length);
      rank += length;
      set[0] = length - 1;
      this.#sets.advance(set);
    }
  }

  /** Gathers in each row of the run the points on which White wins by moving a piece other than the first. */
  #moveOthers(rank: number, length: number): void {
    const { starts, items } = this.#whiteSteps;
    const lost = this.#lost;
    const set = this.#set;
    for (let piece = 1; piece < set.length; piece++) {
      const from = set[piece]!;
      for (let step = starts[from]!; step < starts[from + 1]!; step++) {
        const to = items[step]!;
        let below = piece - 1;
        while (below > 0 && set[below]! > to) below--;
        if (below > 0 && set[below] === to) continue;
        set[0] = 0;
        let next = to > 0 ? this.#sets.rankAfter(set, rank, piece, to) : 0;
        for (let row = rank, end = rank + Math.min(to, length); row < end; row++) addRow(lost, row, next++);
        if (to + 1 >= length) continue;
        // The moved piece passes the first, which becomes the second: C(first, 2) grows by `first` at each step.
        set[0] = to + 1;
        next = this.#sets.rankAfter(set, rank + to + 1, piece, to);
        for (let first = to + 1; first < length; next += first++) addRow(lost, rank + first, next);
      }
    }
  }

  /** Adds the first piece's moves, which stay inside the run, and then lets Black move. */
  #finishRun(rank: number, length: number): void {
    const { starts, items } = this.#whiteSteps;
    const { chunks, flip, colourOf, single, every, inPlay, near } = this.#bits;
    const lost = this.#lost;
    const set = this.#set;
    const free = this.#free;
    let phase = this.#phase;
    for (let word = 0; word < 4; word++) free[word] = every[word]!;
    for (let piece = 1; piece < set.length; piece++) {
      const point = set[piece]!;
      phase ^= colourOf[point]!;
      for (let word = 0; word < 4; word++) free[word]! &= ~single[4 * point + word]!;
    }
    for (let first = 0; first < length; first++) {
      const row = 2 * (rank + first);
      const here = 2 * (phase ^ colourOf[first]!);
      const there = here ^ (2 * flip);
      let low = lost[row]! | single[4 * first + there]!;
      let high = lost[row + 1]! | single[4 * first + there + 1]!;
      for (let step = starts[first]!, end = starts[first + 1]!; step < end; step++) {
        low |= lost[2 * (rank + items[step]!)]!;
        high |= lost[2 * (rank + items[step]!) + 1]!;
      }
      // Now the points where Black, having moved, is safe.
      low = free[there]! & ~low;
      high = free[there + 1]! & ~high;
      let savedLow = single[4 * first + here]!;
      let savedHigh = single[4 * first + here + 1]!;
      for (let chunk = 0; chunk < chunks; chunk++) {
        const at = ((here * chunks + 2 * chunk) << CHUNK_BITS) + 2 * (low & CHUNK_MASK);
        savedLow |= near[at]!;
        savedHigh |= near[at + 1]!;
        low = (low >>> CHUNK_BITS) | (high << (32 - CHUNK_BITS));
        high >>>= CHUNK_BITS;
      }
      lost[row] = free[here]! & inPlay[here]! & ~savedLow;
      lost[row + 1] = free[here + 1]! & inPlay[here + 1]! & ~savedHigh;
    }
  }
}

function addRow(rows: Int32Array, target: number, source: number): void {
  rows[2 * target]! |= rows[2 * source]!;
  rows[2 * target + 1]! |= rows[2 * source + 1]!;
}
