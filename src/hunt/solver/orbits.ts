import { WhiteSets } from "./white-sets.js";

/** A slot is a row, with the number of a symmetry in its low bits. */
export const ROW_SHIFT = 5;
export const SYMMETRY_MASK = (1 << ROW_SHIFT) - 1;

/** The white sets of one size, sorted into those that a symmetry turns into one another. The least in rank of each has a row. */
export class Orbits {
  readonly sets: WhiteSets;
  readonly rows: number;
  /** By rank: the set's row, and the symmetry that takes it to the row's own set. */
  readonly slots: Int32Array;
  /** By row: the rank of its set. */
  readonly ranks: Int32Array;
  /** By row: a bit for each symmetry that leaves its set as it is. */
  readonly keepers: Int32Array;

  constructor(symmetries: readonly Int32Array[], pieces: number) {
    const points = symmetries[0]!.length;
    const sets = new WhiteSets(points, pieces);
    const rows = countOrbits(symmetries, pieces);
    const [slots, ranks, keepers] = [new Int32Array(sets.count).fill(-1), new Int32Array(rows), new Int32Array(rows)];
    const set = sets.first();
    const taken = new Uint8Array(points);
    for (let rank = 0, row = 0; row < rows; rank++, sets.advance(set)) {
      if (slots[rank]! >= 0) continue;
      for (let piece = 0; piece < pieces; piece++) taken[set[piece]!] = 1;
      for (let turn = 0; turn < symmetries.length; turn++) {
        const other = turn === 0 ? rank : sets.rankBefore(symmetries[turn]!, taken);
        if (other === rank) keepers[row]! |= 1 << turn;
        slots[other] = (row << ROW_SHIFT) | turn;
      }
      for (let piece = 0; piece < pieces; piece++) taken[set[piece]!] = 0;
      ranks[row++] = rank;
    }
    [this.sets, this.rows, this.slots, this.ranks, this.keepers] = [sets, rows, slots, ranks, keepers];
  }
}

/** Burnside's lemma: the mean number of sets that a symmetry keeps. Such a set is made of whole cycles. */
export function countOrbits(symmetries: readonly Int32Array[], pieces: number): number {
  let kept = 0;
  for (const symmetry of symmetries) {
    const ways = Array.from({ length: pieces + 1 }, (_, size) => Number(size === 0));
    const seen = new Set<number>();
    for (const start of symmetry) {
      const before = seen.size;
      for (let point = start; !seen.has(point); point = symmetry[point]!) seen.add(point);
      const cycle = seen.size - before;
      for (let size = pieces; cycle > 0 && size >= cycle; size--) ways[size]! += ways[size - cycle]!;
    }
    kept += ways[pieces]!;
  }
  return kept / symmetries.length;
}
