import type { OnProgress } from "../../core/progress.js";
import { type Board, whiteStepsBack } from "../board.js";
import { type Distances, type FlatLists, flatten, NEVER, SETS_A_REPORT } from "./distances.js";
import type { WhiteSets } from "./white-sets.js";

/** Stepping to a nearby set is cheaper than finding it from its rank. */
const LONGEST_WALK = 8;

/**
 * Solves any board by working back from the traps, a distance at a time. The frontier is a bit for each position
 * rather than a queue, so each round reads the white sets in order, and one un-move serves a whole row.
 */
export function retrograde(board: Board, sets: WhiteSets, onProgress?: OnProgress): Distances {
  const analysis = new Analysis(board, sets);
  let distance = 0;
  do {
    for (let rank = 0; rank < sets.count; rank += SETS_A_REPORT) {
      onProgress?.(analysis.decided, null);
      analysis.visitSets(distance, rank, Math.min(rank + SETS_A_REPORT, sets.count));
    }
  } while (analysis.startRound(++distance));
  const { distances } = analysis;
  const points = board.names.length;
  return (rank, black) => (distances[rank * points + black]! || NEVER) - 1;
}

class Analysis {
  /** Black to move: the distance plus one, or 0 while it is unknown. It is widened if the distances outgrow it. */
  distances: Uint8Array | Uint16Array | Uint32Array;
  /** The positions with Black to move that are known to be lost. */
  decided = 0;
  /** White to move, a row of bits for each white set: won so far, won in the last round, and reached in this one. */
  readonly #won: Int32Array;
  readonly #fresh: Int32Array;
  readonly #reached: Int32Array;
  /** The black points that this round has just decided for the current set. */
  readonly #lost: Int32Array;
  readonly #escapes: Int32Array;
  readonly #points: number;
  readonly #words: number;
  readonly #sets: WhiteSets;
  readonly #set: Int32Array;
  #rank = 0;
  readonly #taken: Uint8Array;
  readonly #neighbours: FlatLists;
  readonly #whiteStepsBack: FlatLists;

  constructor(board: Board, sets: WhiteSets) {
    const { names, neighbours, isEscape } = board;
    this.#points = names.length;
    this.#words = Math.ceil(names.length / 32);
    this.distances = new Uint8Array(sets.count * names.length);
    this.#won = new Int32Array(sets.count * this.#words);
    this.#fresh = new Int32Array(this.#won.length);
    this.#reached = new Int32Array(this.#won.length);
    this.#lost = new Int32Array(this.#words);
    this.#escapes = new Int32Array(this.#words);
    for (const point of names.keys()) if (isEscape[point]) this.#escapes[point >> 5]! |= 1 << point;
    this.#sets = sets;
    this.#set = sets.first();
    this.#taken = new Uint8Array(names.length);
    this.#neighbours = flatten(neighbours);
    this.#whiteStepsBack = flatten(whiteStepsBack(board));
  }

  /** Makes the positions just reached the new frontier. False when there are none, and the analysis is done. */
  startRound(distance: number): boolean {
    const [won, fresh, reached] = [this.#won, this.#fresh, this.#reached];
    let any = 0;
    for (let row = 0; row < won.length; row += this.#words) {
      for (let word = 0; word < this.#words; word++) {
        const bits = reached[row + word]! & ~won[row + word]! & ~this.#escapes[word]!;
        fresh[row + word] = bits;
        won[row + word]! |= bits;
        any |= bits;
      }
    }
    if (distance === 0xff) this.distances = new Uint16Array(this.distances);
    if (distance === 0xffff) this.distances = new Uint32Array(this.distances);
    return any !== 0;
  }

  visitSets(distance: number, firstRank: number, endRank: number): void {
    const set = this.#set;
    for (let rank = firstRank; rank < endRank; rank++) {
      if (distance > 0 && !this.#hasFresh(rank)) continue;
      this.#goTo(rank);
      const before = this.decided;
      for (let piece = 0; piece < set.length; piece++) this.#taken[set[piece]!] = 1;
      if (distance > 0) this.#undoBlackMoves(distance);
      else for (let black = 0; black < this.#points; black++) this.#decide(black, 0);
      if (this.decided > before) this.#undoWhiteMoves();
      for (let piece = 0; piece < set.length; piece++) this.#taken[set[piece]!] = 0;
    }
  }

  #hasFresh(rank: number): boolean {
    for (let word = 0; word < this.#words; word++) if (this.#fresh[rank * this.#words + word] !== 0) return true;
    return false;
  }

  #goTo(rank: number): void {
    if (rank < this.#rank || rank > this.#rank + LONGEST_WALK) this.#sets.unrank(rank, this.#set);
    else for (let step = this.#rank; step < rank; step++) this.#sets.advance(this.#set);
    this.#rank = rank;
  }

  /** Black can only have run out of safe moves next to a point that has just become unsafe. */
  #undoBlackMoves(distance: number): void {
    const { starts, items } = this.#neighbours;
    for (let word = 0; word < this.#words; word++) {
      for (let bits = this.#fresh[this.#rank * this.#words + word]!; bits !== 0; bits &= bits - 1) {
        const to = 32 * word + 31 - Math.clz32(bits & -bits);
        for (let step = starts[to]!; step < starts[to + 1]!; step++) this.#decide(items[step]!, distance);
      }
    }
  }

  /** Marks Black on this point as lost if each of its moves leads to a position that White has won. */
  #decide(black: number, distance: number): void {
    const cell = this.#rank * this.#points + black;
    if (this.#taken[black] || this.distances[cell] !== 0 || (this.#escapes[black >> 5]! >>> black) & 1) return;
    const { starts, items } = this.#neighbours;
    const row = this.#rank * this.#words;
    for (let step = starts[black]!; step < starts[black + 1]!; step++) {
      const to = items[step]!;
      if (!this.#taken[to] && !((this.#won[row + (to >> 5)]! >>> to) & 1)) return;
    }
    this.distances[cell] = distance + 1;
    this.#lost[black >> 5]! |= 1 << black;
    this.decided++;
  }

  #undoWhiteMoves(): void {
    const { starts, items } = this.#whiteStepsBack;
    const set = this.#set;
    const lost = this.#lost;
    for (let piece = 0; piece < set.length; piece++) {
      const to = set[piece]!;
      for (let step = starts[to]!; step < starts[to + 1]!; step++) {
        const from = items[step]!;
        if (this.#taken[from]) continue;
        const row = this.#sets.rankAfter(set, this.#rank, piece, from) * this.#words;
        for (let word = 0; word < lost.length; word++) this.#reached[row + word]! |= lost[word]!;
        // The piece cannot have come from where Black stands.
        this.#reached[row + (from >> 5)]! &= ~(1 << from);
      }
    }
    for (let word = 0; word < lost.length; word++) lost[word] = 0;
  }
}
