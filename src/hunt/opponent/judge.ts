import { distancesFrom } from "../board.js";
import type { Rules } from "../rules.js";
import { type Field, OFF, type Ways, waysOf } from "./field.js";

// Weights in tenths of a White move to the trap. They began as a least-squares fit to the table of Catch the Hare.
const ROOM = 10;
/** More for a point that Black can reach in so many steps, and for each jump that it would have from there. */
const NEAR = [0, 8, 10];
const THREAT = [0, 55, 8];
const STRAGGLE = 2;
/** For each line through a white piece's point. */
const POST = 4;
const PIECE = 70;
/** For having no piece to spare. */
const LAST_PIECE = 130;
const WAY_OUT = 400;

/** What a position is worth to White, leaving aside any jump that Black has right now. */
export class Judge {
  readonly #field: Field;
  readonly #ways: Ways;
  readonly #isEscape: Uint8Array;
  readonly #height: Float64Array;
  readonly #isOneWay: boolean;
  /** By Black's point: what a white piece is worth on each point. */
  readonly #posts: (Int16Array | undefined)[];
  readonly #queue: Int32Array;
  readonly #seenAt: Int32Array;
  #visit = 0;

  constructor(field: Field, rules: Rules) {
    const { names, isEscape, height } = field.board;
    this.#field = field;
    this.#ways = waysOf(rules);
    this.#isEscape = Uint8Array.from(isEscape, Number);
    this.#height = Float64Array.from(height);
    this.#isOneWay = !rules.retreat;
    this.#posts = names.map(() => undefined);
    this.#queue = new Int32Array(names.length);
    this.#seenAt = new Int32Array(names.length);
  }

  score(): number {
    const { black, white, count, hand, board } = this.#field;
    if (black === OFF) return 0;
    const posts = this.#posts[black] ?? this.#postsAround(black);
    let score = (count + hand - board.pieces) * PIECE;
    if (count + hand === board.fewest && board.pieces > board.fewest) score -= LAST_PIECE;
    for (let piece = 0; piece < count; piece++) score += posts[white[piece]!]!;
    return score - this.#freedom(black);
  }

  #postsAround(black: number): Int16Array {
    const { neighbours } = this.#field.board;
    const steps = distancesFrom(neighbours, [black]);
    const posts = Int16Array.from(
      neighbours,
      ({ length }, point) => POST * length - STRAGGLE * Math.min(steps[point]!, steps.length),
    );
    this.#posts[black] = posts;
    return posts;
  }

  /** Spreads out from Black over the free points, a step at a time. */
  #freedom(black: number): number {
    const { starts, items } = this.#ways.neighbours;
    const { taken } = this.#field;
    const queue = this.#queue;
    const seenAt = this.#seenAt;
    const visit = ++this.#visit;
    const rear = this.#isOneWay ? this.#rear() : Number.NEGATIVE_INFINITY;
    let freedom = 0;
    let end = 1;
    queue[0] = black;
    seenAt[black] = visit;
    for (let index = 0, steps = 0, ringEnd = 1; index < end; index++) {
      if (index === ringEnd) {
        steps++;
        ringEnd = end;
      }
      const point = queue[index]!;
      if (steps > 0 && steps < NEAR.length) freedom += NEAR[steps]! + THREAT[steps]! * this.#jumpsFrom(point);
      if (this.#isEscape[point] || this.#height[point]! < rear) freedom += (WAY_OUT / (steps + 1)) | 0;
      for (let line = starts[point]!, last = starts[point + 1]!; line < last; line++) {
        const next = items[line]!;
        if (taken[next] || seenAt[next] === visit) continue;
        seenAt[next] = visit;
        queue[end++] = next;
      }
    }
    return freedom + ROOM * end;
  }

  #rear(): number {
    const { white, count, hand } = this.#field;
    let rear = hand > 0 ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
    for (let piece = 0; piece < count; piece++) rear = Math.min(rear, this.#height[white[piece]!]!);
    return rear;
  }

  #jumpsFrom(point: number): number {
    const { starts, items } = this.#ways.leaps;
    const { taken } = this.#field;
    let jumps = 0;
    for (let leap = starts[point]!, last = starts[point + 1]!; leap < last; leap += 2) {
      if (taken[items[leap]!] && !taken[items[leap + 1]!]) jumps++;
    }
    return jumps;
  }
}
