/**
 * Ranks the sets of `pieces` points out of `points` in the combinatorial number system: the sorted set
 * p₁ < p₂ < … has the rank C(p₁, 1) + C(p₂, 2) + …. Lowering any one point lowers the rank.
 */
export class WhiteSets {
  readonly count: number;
  readonly #points: number;
  readonly #pieces: number;
  /** C(point, index + 1) at `index * points + point`, wherever a set can have that point at that index. */
  readonly #terms: Int32Array;

  constructor(points: number, pieces: number) {
    this.#points = points;
    this.#pieces = pieces;
    this.#terms = new Int32Array(points * pieces);
    for (let index = 0; index < pieces; index++) {
      for (let point = index + 1; point <= points - pieces + index; point++) {
        const cell = index * points + point;
        this.#terms[cell] = this.#terms[cell - 1]! + (index === 0 ? 1 : this.#terms[cell - points - 1]!);
      }
    }
    this.count = Number(choose(points, pieces));
  }

  /** The set of rank 0. */
  first(): Int32Array {
    return Int32Array.from({ length: this.#pieces }, (_, index) => index);
  }

  /** Turns `set` into the set of the next rank. */
  advance(set: Int32Array): void {
    let index = 0;
    for (; index < this.#pieces - 1 && set[index]! + 1 === set[index + 1]; index++) set[index] = index;
    set[index]!++;
  }

  rank(set: Int32Array): number {
    let rank = 0;
    for (let index = 0; index < this.#pieces; index++) rank += this.#terms[index * this.#points + set[index]!]!;
    return rank;
  }

  /** The rank of the set that a renumbering of the points takes to those that are `taken`. */
  rankBefore(image: Int32Array, taken: Uint8Array): number {
    const terms = this.#terms;
    const points = this.#points;
    let rank = 0;
    for (let point = 0, row = 0; row < terms.length; point++) {
      const mask = -taken[image[point]!]! | 0;
      rank = (rank + (terms[row + point]! & mask)) | 0;
      row = (row + (points & mask)) | 0;
    }
    return rank;
  }

  /** Fills `set` with the set of this rank. */
  unrank(rank: number, set: Int32Array): void {
    let rest = rank;
    let point = this.#points;
    for (let index = this.#pieces - 1; index >= 0; index--) {
      point = Math.min(point - 1, this.#points - this.#pieces + index);
      while (this.#terms[index * this.#points + point]! > rest) point--;
      set[index] = point;
      rest -= this.#terms[index * this.#points + point]!;
    }
  }

  /** The rank of `set`, now of rank `rank`, once its piece at `moved` has gone to the free point `to`. */
  rankAfter(set: Int32Array, rank: number, moved: number, to: number): number {
    const terms = this.#terms;
    const points = this.#points;
    let result = rank - terms[moved * points + set[moved]!]!;
    let index = moved;
    for (; index > 0 && set[index - 1]! > to; index--) {
      result += terms[index * points + set[index - 1]!]! - terms[(index - 1) * points + set[index - 1]!]!;
    }
    for (; index < this.#pieces - 1 && set[index + 1]! < to; index++) {
      result += terms[index * points + set[index + 1]!]! - terms[(index + 1) * points + set[index + 1]!]!;
    }
    return result + terms[index * points + to]!;
  }
}

export function choose(items: number, taken: number): bigint {
  let ways = 1n;
  for (let step = 1; step <= taken; step++) ways = (ways * BigInt(items - taken + step)) / BigInt(step);
  return ways;
}
