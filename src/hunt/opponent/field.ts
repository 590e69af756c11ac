import { type Board, boardOf } from "../board.js";
import type { Move, Position } from "../position.js";
import { perRules, type Rules } from "../rules.js";
import { type FlatLists, flatten } from "../solver/distances.js";

/** Where Black is before it drops, and where a dropped piece comes from. */
export const OFF = -1;

/** The board's lists, laid flat for the inner loops of a search. */
export interface Ways {
  readonly neighbours: FlatLists;
  readonly whiteSteps: FlatLists;
  /** Two items for each jump: the point passed over, and the landing. */
  readonly leaps: FlatLists;
  /** One list, of every point. */
  readonly everywhere: FlatLists;
}

export const waysOf: (rules: Rules) => Ways = perRules((rules) => {
  const { names, neighbours, whiteSteps, leaps } = boardOf(rules);
  return {
    neighbours: flatten(neighbours),
    whiteSteps: flatten(whiteSteps),
    leaps: flatten(leaps.map((all) => all.flatMap(({ over, to }) => [over, to]))),
    everywhere: flatten([[...names.keys()]]),
  };
});

/** A position as numbers, which a search changes and then puts back. */
export class Field {
  readonly board: Board;
  /** The white points. Only the first `count` are on the board. */
  readonly white: Int32Array;
  /** For each point, 0 or one more than its index in `white`. */
  readonly taken: Int16Array;
  count = 0;
  hand: number;
  black: number;

  constructor(rules: Rules, { white, black, hand = 0 }: Position) {
    this.board = boardOf(rules);
    const { names, numbers } = this.board;
    this.white = new Int32Array(names.length);
    this.taken = new Int16Array(names.length);
    for (const name of white) this.put(numbers.get(name)!);
    this.hand = hand;
    this.black = black === null ? OFF : numbers.get(black)!;
  }

  /** Whether Black, having just moved, has escaped or taken enough. */
  get blackHasWon(): boolean {
    return this.count + this.hand < this.board.fewest || (this.black !== OFF && this.board.isEscape[this.black]!);
  }

  put(point: number): void {
    this.white[this.count] = point;
    this.taken[point] = ++this.count;
  }

  /** Gives the piece's index, which `putBack` needs to restore the order. */
  lift(point: number): number {
    const index = this.taken[point]! - 1;
    const last = this.white[--this.count]!;
    this.white[index] = last;
    this.taken[last] = index + 1;
    this.taken[point] = 0;
    return index;
  }

  putBack(point: number, index: number): void {
    if (index < this.count) this.put(this.white[index]!);
    else this.count++;
    this.white[index] = point;
    this.taken[point] = index + 1;
  }

  /** A step or a drop. The same two points the other way round undo it. */
  moveWhite(from: number, to: number): void {
    if (from === OFF) {
      this.hand--;
      this.put(to);
    } else if (to === OFF) {
      this.hand++;
      this.lift(from);
    } else {
      const slot = this.taken[from]!;
      this.taken[from] = 0;
      this.taken[to] = slot;
      this.white[slot - 1] = to;
    }
  }

  /** Makes a legal move for as long as `look` takes. */
  during<T>(move: Move, isWhite: boolean, look: () => T): T {
    const { numbers } = this.board;
    const [from, to] = [move.from === null ? OFF : numbers.get(move.from)!, numbers.get(move.to)!];
    const lifted = (move.taken ?? []).map((name) => [numbers.get(name)!, this.lift(numbers.get(name)!)] as const);
    if (isWhite) this.moveWhite(from, to);
    else this.black = to;
    const result = look();
    if (isWhite) this.moveWhite(to, from);
    else this.black = from;
    for (const [point, index] of lifted.reverse()) this.putBack(point, index);
    return result;
  }
}
