import type { OnProgress } from "../../core/progress.js";
import { sumOf } from "../../core/sum.js";
import { alwaysAdvances, type Board, longestWalks } from "../board.js";
import { type Distances, type FlatLists, flatten, NEVER, SETS_A_REPORT } from "./distances.js";
import type { WhiteSets } from "./white-sets.js";

/** A score is 0 if Black wins, and otherwise this less White's moves to the trap. Seven bits leave room for a borrow. */
const TRAPPED = 127;
/** Stands for a white piece in the working row: higher than any score, so Black never picks it. */
const BLOCKED = TRAPPED + 1;
const HIGH_BITS = 0x80808080 | 0;

/** Whether every White move advances, and the longest game fits in a score. */
export function canSweep(board: Board): boolean {
  if (!alwaysAdvances(board)) return false;
  const walks = longestWalks(board).sort((a, b) => b - a);
  return sumOf(walks.slice(0, board.pieces)) < TRAPPED;
}

/** Solves in one pass over the white sets: an advance lowers the rank, so every successor's row is already known. */
export function sweep(board: Board, sets: WhiteSets, onProgress?: OnProgress): Distances {
  const sweeper = new Sweeper(board, sets);
  for (let rank = 0; rank < sets.count; rank += SETS_A_REPORT) {
    onProgress?.(rank, sets.count);
    sweeper.solveSets(rank, Math.min(rank + SETS_A_REPORT, sets.count));
  }
  const { scores, rowBytes } = sweeper;
  return (rank, black) => {
    const score = scores[rank * rowBytes + black]!;
    return score === 0 ? NEVER : TRAPPED - score;
  };
}

class Sweeper {
  /** Black to move: a row for each white set, and a byte in it for each point. Taken and escape points hold 0. */
  readonly scores: Uint8Array;
  readonly rowBytes: number;
  readonly #scoreWords: Int32Array;
  /** White to move in the current set: the best score that a move leads to. */
  readonly #best: Uint8Array;
  readonly #bestWords: Int32Array;
  readonly #sets: WhiteSets;
  readonly #set: Int32Array;
  readonly #taken: Uint8Array;
  readonly #whiteSteps: FlatLists;
  readonly #neighbours: FlatLists;
  /** The points where Black has not yet escaped. */
  readonly #inPlay: Int32Array;

  constructor({ names, whiteSteps, neighbours, isEscape }: Board, sets: WhiteSets) {
    this.rowBytes = 4 * Math.ceil(names.length / 4);
    this.scores = new Uint8Array(sets.count * this.rowBytes);
    this.#scoreWords = new Int32Array(this.scores.buffer);
    this.#best = new Uint8Array(this.rowBytes);
    this.#bestWords = new Int32Array(this.#best.buffer);
    this.#sets = sets;
    this.#set = sets.first();
    this.#taken = new Uint8Array(names.length);
    this.#whiteSteps = flatten(whiteSteps);
    this.#neighbours = flatten(neighbours);
    this.#inPlay = Int32Array.from(names.keys()).filter((point) => !isEscape[point]);
  }

  solveSets(firstRank: number, endRank: number): void {
    const set = this.#set;
    for (let rank = firstRank; rank < endRank; rank++) {
      for (let piece = 0; piece < set.length; piece++) this.#taken[set[piece]!] = 1;
      this.#moveWhite(rank);
      for (let piece = 0; piece < set.length; piece++) this.#best[set[piece]!] = BLOCKED;
      this.#moveBlack(rank);
      for (let piece = 0; piece < set.length; piece++) this.#taken[set[piece]!] = 0;
      this.#sets.advance(set);
    }
  }

  /** A move onto Black's own point needs no test: that point is taken in the next row, and scores 0 there. */
  #moveWhite(rank: number): void {
    const { starts, items } = this.#whiteSteps;
    const set = this.#set;
    const best = this.#bestWords;
    const scores = this.#scoreWords;
    const words = best.length;
    for (let word = 0; word < words; word++) best[word] = 0;
    for (let piece = 0; piece < set.length; piece++) {
      const from = set[piece]!;
      for (let step = starts[from]!; step < starts[from + 1]!; step++) {
        if (this.#taken[items[step]!]) continue;
        const row = this.#sets.rankAfter(set, rank, piece, items[step]!) * words;
        for (let word = 0; word < words; word++) {
          const next = scores[row + word]!;
          if (next !== 0) best[word] = largerBytes(best[word]!, next);
        }
      }
    }
  }

  #moveBlack(rank: number): void {
    const { starts, items } = this.#neighbours;
    const best = this.#best;
    const inPlay = this.#inPlay;
    const row = rank * this.rowBytes;
    for (let index = 0; index < inPlay.length; index++) {
      const from = inPlay[index]!;
      let least = BLOCKED;
      for (let step = starts[from]!, end = starts[from + 1]!; step < end && least !== 0; step++) {
        least = Math.min(least, best[items[step]!]!);
      }
      if (least !== 0 && best[from] !== BLOCKED) this.scores[row + from] = least - 1;
    }
  }
}

/** The larger of each of four pairs of seven-bit bytes. A byte's high bit survives the subtraction where a ≥ b. */
function largerBytes(a: number, b: number): number {
  const aWins = ((a | HIGH_BITS) - b) & HIGH_BITS;
  return b ^ ((a ^ b) & (aWins - (aWins >>> 7)));
}
