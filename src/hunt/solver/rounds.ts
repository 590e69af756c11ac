import type { Board } from "../board.js";
import { type Cells, type Layer, neverIn } from "./layers.js";
import * as orbits from "./orbits.js";

// An imported constant is looked up at each use, which the inner loop cannot afford.
const { ROW_SHIFT, SYMMETRY_MASK } = orbits;

/** The slots from which one White step leads to each row: `slots[starts[row]]` up to `slots[starts[row + 1]]`. */
export interface StepsBack {
  readonly starts: Int32Array;
  readonly slots: Int32Array;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/**
 * Retrograde analysis of a layer with nothing in hand. Round `d` finds where Black, to move, is trapped in `d` White
 * moves. A row's black points are bits, so undoing one White step serves all of them.
 */
export class Rounds {
  readonly #layer: Layer;
  readonly #jumps: Cells;
  readonly #steps: StepsBack;
  readonly #mustJump: boolean;
  readonly #points: number;
  readonly #words: number;
  readonly #turns: number;
  /** The image of a point under each symmetry, at `point * turns + turn`. */
  readonly #images: Int32Array;
  readonly #near: Int32Array;
  readonly #escapes: Int32Array;
  /** By row: the free points where White, to move, is not yet known to win. */
  readonly #safe: Int32Array;
  /** By row: the points where Black, to move, may yet prove lost. */
  readonly #open: Int32Array;
  /** By row: the points where this round has found White a winning step. */
  readonly #reached: Int32Array;
  /** By row: the next round that can decide any of it. */
  readonly #due: Int32Array;
  /** The points just lost in one row, as each symmetry shows them, at `word * turns + turn`. */
  readonly #lost: Int32Array;
  #undecided = 0;

  constructor(
    board: Board,
    symmetries: readonly Int32Array[],
    layer: Layer,
    jumps: Cells,
    steps: StepsBack,
    free: Int32Array,
  ) {
    const points = board.names.length;
    const words = Math.ceil(points / 32);
    [this.#layer, this.#jumps, this.#steps, this.#mustJump] = [layer, jumps, steps, board.mustJump];
    [this.#points, this.#words, this.#turns] = [points, words, symmetries.length];
    this.#images = Int32Array.from(board.names.flatMap((_, point) => symmetries.map((image) => image[point]!)));
    this.#near = new Int32Array(points * words);
    this.#escapes = new Int32Array(words);
    for (const [point, others] of board.neighbours.entries()) {
      for (const other of others) this.#near[point * words + (other >> 5)]! |= 1 << other;
      if (board.isEscape[point]) this.#escapes[point >> 5]! |= 1 << point;
    }
    this.#safe = free;
    this.#open = new Int32Array(free.length);
    this.#reached = new Int32Array(free.length);
    this.#due = new Int32Array(layer.ranks.length);
    this.#lost = new Int32Array(words * symmetries.length);
    this.#findOpen();
  }

  /** False if a distance overflows. */
  run(report: (share: number) => void): boolean {
    const never = neverIn(this.#jumps);
    const all = this.#undecided || 1;
    for (let round = 0; round < never; round = this.#gather(round + 1, never)) {
      if (round + 1 === never) return false;
      report(1 - this.#undecided / all);
      this.#decideRows(round, never);
    }
    return true;
  }

  #findOpen(): void {
    const [points, words, never] = [this.#points, this.#words, neverIn(this.#jumps)];
    for (let row = 0; row < this.#due.length; row++) {
      for (let word = 0; word < words; word++) {
        let open = 0;
        for (let bits = this.#safe[row * words + word]! & ~this.#escapes[word]!; bits !== 0; bits &= bits - 1) {
          const mayLose = Number(this.#jumps[row * points + 32 * word + lowestBit(bits)] !== never);
          open |= bits & -bits & -mayLose;
          this.#undecided += mayLose;
        }
        this.#open[row * words + word] = open;
      }
    }
  }

  #decideRows(round: number, never: number): void {
    const due = this.#due;
    for (let row = 0; row < due.length; row++)
      if (due[row] === round && this.#decide(row, round, never)) this.#undoSteps(row);
  }

  /** Black is lost once each step leads to a point that White has won, and the best jump gives no longer game. */
  #decide(row: number, round: number, never: number): boolean {
    const words = this.#words;
    const safe = this.#safe;
    const near = this.#near;
    const before = this.#undecided;
    let due = never;
    for (let word = 0; word < words; word++) {
      for (let bits = this.#open[row * words + word]!; bits !== 0; bits &= bits - 1) {
        const point = 32 * word + lowestBit(bits);
        const cell = row * this.#points + point;
        let ways = 0;
        for (let other = 0; other < words; other++) ways |= near[point * words + other]! & safe[row * words + other]!;
        if (ways !== 0 && !(this.#mustJump && this.#jumps[cell]! > 0)) continue;
        const jump = this.#jumps[cell]!;
        if (jump > round) due = Math.min(due, jump);
        else {
          this.#layer.black[cell] = round;
          this.#open[row * words + word]! &= ~(1 << point);
          this.#lose(point);
        }
      }
    }
    this.#due[row] = due;
    return this.#undecided < before;
  }

  #lose(point: number): void {
    const turns = this.#turns;
    for (let turn = 0; turn < turns; turn++) {
      const image = this.#images[point * turns + turn]!;
      this.#lost[(image >> 5) * turns + turn]! |= 1 << image;
    }
    this.#undecided--;
  }

  #undoSteps(row: number): void {
    const { starts, slots } = this.#steps;
    const words = this.#words;
    const turns = this.#turns;
    const reached = this.#reached;
    const lost = this.#lost;
    for (let word = 0; word < words; word++) {
      const first = word * turns;
      for (let step = starts[row]!, end = starts[row + 1]!; step < end; step++) {
        const slot = slots[step]!;
        reached[(Math.imul(slot >> ROW_SHIFT, words) + word) | 0]! |= lost[(first + (slot & SYMMETRY_MASK)) | 0]!;
      }
      for (let turn = 0; turn < turns; turn++) lost[first + turn] = 0;
    }
  }

  /** Records the points just reached as won in `round` moves. Gives the next round with anything to do. */
  #gather(round: number, never: number): number {
    const words = this.#words;
    const [safe, reached, due] = [this.#safe, this.#reached, this.#due];
    let next = never;
    for (let row = 0; row < due.length; row++) {
      for (let word = 0; word < words; word++) {
        // A piece cannot have come from where Black stands, and such a point is not free in this row.
        for (
          let bits = reached[row * words + word]! & safe[row * words + word]! & ~this.#escapes[word]!;
          bits !== 0;
          bits &= bits - 1
        ) {
          this.#win(row, 32 * word + lowestBit(bits), round);
          due[row] = round;
        }
      }
      if (due[row]! < next) next = due[row]!;
    }
    return next;
  }

  /** Where a symmetry keeps the row's set, the point's image is won too. */
  #win(row: number, point: number, round: number): void {
    for (let turns = this.#layer.keepers[row]!; turns !== 0; turns &= turns - 1) {
      const image = this.#images[point * this.#turns + lowestBit(turns)]!;
      this.#layer.white[row * this.#points + image] = round;
      this.#safe[row * this.#words + (image >> 5)]! &= ~(1 << image);
    }
  }
}
