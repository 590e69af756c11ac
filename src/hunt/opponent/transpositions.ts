const SLOT_BITS = 18;
const CHECK = 0;
const SCORE = 1;
const FACTS = 2;
const MOVE = 3;
const FIELDS = 4;

export const AT_LEAST = 1;
export const AT_MOST = 2;

/** What a search has found about the positions that it has met, by two words of hash. A later finding replaces an earlier. */
export class Transpositions {
  readonly #entries = new Int32Array(FIELDS << SLOT_BITS);

  /** Where a position's findings belong. */
  slotOf(hash: number): number {
    return (hash >>> (32 - SLOT_BITS)) * FIELDS;
  }

  holds(slot: number, check: number): boolean {
    return this.#entries[slot + CHECK] === check && this.#entries[slot + FACTS] !== 0;
  }

  moveAt(slot: number): number {
    return this.#entries[slot + MOVE]!;
  }

  scoreAt(slot: number): number {
    return this.#entries[slot + SCORE]!;
  }

  /** `AT_LEAST`, `AT_MOST` or both, for the score of a search this deep. 0 if the one that was made was shallower. */
  boundsAt(slot: number, depth: number): number {
    const facts = this.#entries[slot + FACTS]!;
    return facts >> 2 >= depth ? facts & 3 : 0;
  }

  keep(slot: number, check: number, depth: number, bounds: number, score: number, move: number): void {
    const entries = this.#entries;
    entries[slot + CHECK] = check;
    entries[slot + SCORE] = score;
    entries[slot + FACTS] = (depth << 2) | bounds;
    entries[slot + MOVE] = move;
  }
}
