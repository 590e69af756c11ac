import type { Meter } from "../../core/budget.js";
import type { Game } from "../game.js";
import { isAdvance, type Move } from "../position.js";
import type { Rules } from "../rules.js";
import { Field, OFF, type Ways, waysOf } from "./field.js";
import { Judge } from "./judge.js";
import { AT_LEAST, AT_MOST, Transpositions } from "./transpositions.js";

/** Scores are from White's side. A forced end of the game scores this, less its plies. */
export const WON = 100_000_000;
export const MOST_PLIES = 200;
export const isForced = (score: number): boolean => Math.abs(score) >= WON - 2 * MOST_PLIES;

/** A repetition depends on the way there, which the table of positions forgets. So it is feared, but proves nothing. */
const LOST_BY_REPETITION = -WON / 2;
const REPEATED = -1500;
/** The first moves to be tried are searched in full, and the rest less deeply unless they surprise. */
const FULL_MOVES = 3;
const SHALLOW_MOVES = 10;
const NO_MOVE = -1;
const POINT_BITS = 11;
const SEEN_MASK = 0xffff;

/** A well-mixed word for each number. */
function keyOf(number: number): number {
  const once = Math.imul(number + 0x7f4a7c15, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return Math.imul(twice ^ (twice >>> 13), 0xc2b2ae35) ^ (twice >>> 16);
}

/** Alpha-beta search of a played game. Depth counts White's moves, and Black's jumps are always looked at. */
export class AlphaBeta {
  readonly #rules: Rules;
  readonly #field: Field;
  readonly #judge: Judge;
  readonly #meter: Meter;
  readonly #table = new Transpositions();
  readonly #ways: Ways;
  /** Two words for a white piece on each point, then two for Black. */
  readonly #keys: Int32Array;
  /** Two hashes of the white points. */
  #hash = 0;
  #check = 0;
  #stall: number;
  #blackMoves: number;
  /** The positions in the game, and then in the line being searched. One with White to move has its bits flipped. */
  readonly #line: number[] = [];
  /** How many of them are the game's. */
  readonly #played: number;
  /** How many of them fall in each bucket, which spares most looks through them. */
  readonly #seen = new Uint16Array(SEEN_MASK + 1);
  /** How often each White move has refuted a line, and the latest to do so at each ply. */
  readonly #merits: Int32Array;
  readonly #killers = new Int32Array(MOST_PLIES + 2).fill(NO_MOVE);
  /** For each ply, its White moves, each followed by its rank in the order of trying. */
  readonly #moves: Int32Array[] = [];
  /** For each of Black's points, which of its steps was last the best. */
  readonly #replies: Int32Array;
  readonly #cost: number;
  /** The work at which the search gives up. What it then returns means nothing. */
  limit = Number.POSITIVE_INFINITY;

  constructor({ rules, position, positions, stall, blackMoves }: Game, meter: Meter) {
    this.#rules = rules;
    this.#field = new Field(rules, position);
    this.#judge = new Judge(this.#field, rules);
    this.#meter = meter;
    this.#ways = waysOf(rules);
    const { names } = this.#field.board;
    this.#keys = Int32Array.from({ length: 4 * (names.length + 1) }, (_, index) => keyOf(index));
    this.#merits = new Int32Array((names.length + 1) * names.length);
    this.#replies = new Int32Array(names.length + 1);
    this.#stall = stall;
    this.#blackMoves = blackMoves;
    this.#cost = 16 * names.length;
    for (const earlier of positions) {
      const field = new Field(rules, earlier);
      this.#rehash(field);
      this.#enter(earlier.toMove === "black" ? this.#checkWith(field) : ~this.#checkWith(field));
    }
    this.#played = this.#line.length;
  }

  get isSpent(): boolean {
    return this.#meter.spent >= this.limit;
  }

  /** The score of a legal move that does not end the game. */
  scoreMove(move: Move, isWhite: boolean, depth: number, alpha: number, beta: number): number {
    const [stall, blackMoves] = [this.#stall, this.#blackMoves];
    const score = this.#field.during(move, isWhite, () => {
      this.#rehash(this.#field);
      if (!isWhite) return this.#afterBlack(depth, 0, alpha, beta);
      this.#stall = isAdvance(this.#rules, move) ? 0 : stall + 1;
      return this.#black(depth - 1, 1, alpha, beta);
    });
    [this.#stall, this.#blackMoves] = [stall, blackMoves];
    return score;
  }

  #rehash({ white, count }: Field): void {
    this.#hash = 0;
    this.#check = 0;
    for (let piece = 0; piece < count; piece++) this.#toggle(white[piece]!);
  }

  #toggle(point: number): void {
    if (point === OFF) return;
    this.#hash ^= this.#keys[4 * point + 4]!;
    this.#check ^= this.#keys[4 * point + 5]!;
  }

  #checkWith({ black, hand }: Field): number {
    return this.#check ^ this.#keys[4 * black + 7]! ^ Math.imul(hand, 0x2545f491);
  }

  #enter(check: number): void {
    this.#line.push(check);
    this.#seen[check & SEEN_MASK]!++;
  }

  #leave(): void {
    this.#seen[this.#line.pop()! & SEEN_MASK]!--;
  }

  /** Zero unless the position has occurred before. */
  #repetitionScore(check: number): number {
    const { repetition } = this.#rules;
    if (this.#seen[check & SEEN_MASK] === 0 || !this.#line.includes(check)) return 0;
    const times = this.#line.filter((other, index) => other === check && index < this.#played).length;
    return repetition !== null && times + 1 >= repetition ? LOST_BY_REPETITION : REPEATED;
  }

  #estimate(): number {
    this.#meter.spent += this.#cost;
    return this.#judge.score();
  }

  #afterBlack(depth: number, ply: number, alpha: number, beta: number): number {
    if (this.#field.blackHasWon || this.#blackMoves + 1 === this.#rules.moveLimit) return ply + 1 - WON;
    if (depth <= 0 || ply >= MOST_PLIES) return this.#estimate();
    const check = ~this.#checkWith(this.#field);
    const repeated = this.#repetitionScore(check);
    if (repeated !== 0) return repeated;
    this.#enter(check);
    this.#blackMoves++;
    const score = this.#white(depth, ply + 1, alpha, beta);
    this.#blackMoves--;
    this.#leave();
    return score;
  }

  #white(depth: number, ply: number, alpha: number, beta: number): number {
    const field = this.#field;
    const table = this.#table;
    const { stallLimit, moveLimit } = this.#rules;
    const counts = keyOf(stallLimit === null ? 0 : this.#stall) ^ keyOf(moveLimit === null ? -1 : ~this.#blackMoves);
    const check = this.#checkWith(field) ^ counts;
    const slot = table.slotOf(this.#hash ^ this.#keys[4 * field.black + 6]! ^ counts);
    let first = NO_MOVE;
    if (table.holds(slot, check)) {
      const kept = table.scoreAt(slot);
      const score = isForced(kept) ? kept - Math.sign(kept) * ply : kept;
      const bounds = table.boundsAt(slot, depth);
      if ((bounds & AT_LEAST && score >= beta) || (bounds & AT_MOST && score <= alpha) || bounds === AT_LEAST + AT_MOST)
        return score;
      first = table.moveAt(slot);
    }
    this.#meter.spent += this.#cost;
    if (this.isSpent) return 0;

    const count = this.#listMoves(ply, first);
    let best = ply - WON;
    let bestMove = first;
    for (let index = 0; index < count && best < beta; index++) {
      const move = this.#nextMove(ply, index, count);
      const cut = depth === 1 || index < FULL_MOVES ? 0 : index < SHALLOW_MOVES || depth === 2 ? 1 : 2;
      const score = this.#tryWhite(move, depth, ply, Math.max(alpha, best), beta, index === 0, cut);
      if (score > best) {
        best = score;
        if (score > alpha) bestMove = move;
      }
    }
    if (this.isSpent) return 0;
    if (best >= beta && count > 0) {
      this.#killers[ply] = bestMove;
      this.#merits[this.#meritIndex(bestMove)]! += depth * depth;
    }
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table.keep(slot, check, depth, bounds, isForced(best) ? best + Math.sign(best) * ply : best, bestMove);
    return best;
  }

  #meritIndex(move: number): number {
    return (move >> POINT_BITS) * this.#field.taken.length + (move & ((1 << POINT_BITS) - 1));
  }

  #listMoves(ply: number, first: number): number {
    const { white, taken, black, hand, count: pieces } = this.#field;
    const { starts, items } = hand > 0 ? this.#ways.everywhere : this.#ways.whiteSteps;
    this.#moves[ply] ??= new Int32Array(2 * Math.max(taken.length, this.#ways.whiteSteps.items.length));
    const moves = this.#moves[ply];
    let count = 0;
    for (let piece = 0; piece < (hand > 0 ? 1 : pieces); piece++) {
      const from = hand > 0 ? OFF : white[piece]!;
      const list = Math.max(from, 0);
      for (let step = starts[list]!, last = starts[list + 1]!; step < last; step++) {
        const to = items[step]!;
        if (taken[to] || to === black) continue;
        const move = ((from + 1) << POINT_BITS) | to;
        moves[2 * count] = move;
        moves[2 * count++ + 1] =
          move === first ? 2 ** 30 : move === this.#killers[ply] ? 2 ** 29 : this.#merits[this.#meritIndex(move)]!;
      }
    }
    return count;
  }

  /** Takes the most promising of the moves from `index` on. Most lists are left after a move or two, so they are not sorted. */
  #nextMove(ply: number, index: number, count: number): number {
    const moves = this.#moves[ply]!;
    let best = index;
    for (let other = index + 1; other < count; other++) if (moves[2 * other + 1]! > moves[2 * best + 1]!) best = other;
    const move = moves[2 * best]!;
    moves[2 * best] = moves[2 * index]!;
    moves[2 * best + 1] = moves[2 * index + 1]!;
    return move;
  }

  /** A later move is first only asked whether it beats `alpha`, in a search that is `cut` moves less deep. */
  #tryWhite(
    move: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isFirst: boolean,
    cut: number,
  ): number {
    const from = (move >> POINT_BITS) - 1;
    const to = move & ((1 << POINT_BITS) - 1);
    const field = this.#field;
    const stall = this.#stall;
    field.moveWhite(from, to);
    this.#toggle(from);
    this.#toggle(to);
    this.#stall = from === OFF || field.board.height[to]! > field.board.height[from]! ? 0 : stall + 1;
    const isProbed = !isFirst && (cut > 0 || (depth > 1 && beta > alpha + 1));
    let score = isProbed ? this.#black(depth - 1 - cut, ply + 1, alpha, alpha + 1) : alpha + 1;
    if (score > alpha) score = this.#black(depth - 1, ply + 1, alpha, beta);
    this.#stall = stall;
    this.#toggle(to);
    this.#toggle(from);
    field.moveWhite(to, from);
    return score;
  }

  #black(depth: number, ply: number, alpha: number, beta: number): number {
    const field = this.#field;
    const canJump = this.#canJump();
    if (!canJump && !this.#canStep()) return WON - ply;
    if (this.#stall === this.#rules.stallLimit) return ply - WON;
    const check = this.#checkWith(field);
    const repeated = this.#repetitionScore(check);
    if (repeated !== 0) return repeated;
    const mustJump = canJump && field.board.mustJump;
    if (depth <= 0) {
      const jumping = canJump ? this.#jump(0, ply, alpha, beta) : WON;
      return mustJump || jumping <= alpha ? jumping : Math.min(jumping, this.#estimate());
    }
    this.#enter(check);
    let best = canJump ? this.#jump(depth, ply, alpha, beta) : WON;
    if (!mustJump && best > alpha) best = Math.min(best, this.#step(check, depth, ply, alpha, Math.min(beta, best)));
    this.#leave();
    return best;
  }

  #canStep(): boolean {
    const { black, taken, board } = this.#field;
    if (black === OFF) return board.isEscape.some((isEscape, point) => !isEscape && !taken[point]);
    const { starts, items } = this.#ways.neighbours;
    for (let step = starts[black]!, last = starts[black + 1]!; step < last; step++)
      if (!taken[items[step]!]) return true;
    return false;
  }

  #canJump(): boolean {
    const { black, taken } = this.#field;
    if (black === OFF) return false;
    const { starts, items } = this.#ways.leaps;
    for (let leap = starts[black]!, last = starts[black + 1]!; leap < last; leap += 2) {
      if (taken[items[leap]!] && !taken[items[leap + 1]!]) return true;
    }
    return false;
  }

  /** Black's steps or drops, beginning with the one that was best here before. */
  #step(check: number, depth: number, ply: number, alpha: number, beta: number): number {
    const field = this.#field;
    const from = field.black;
    const { starts, items } = from === OFF ? this.#ways.everywhere : this.#ways.neighbours;
    const start = starts[Math.max(from, 0)]!;
    const count = starts[Math.max(from, 0) + 1]! - start;
    const slot = this.#table.slotOf(~this.#hash ^ this.#keys[4 * from + 6]!);
    const first = this.#table.holds(slot, ~check) ? this.#table.moveAt(slot) : this.#replies[from + 1]!;
    let best = WON;
    let bestIndex = first;
    for (let turn = 0; turn < count && best > alpha; turn++) {
      const index = (first + turn) % count;
      const to = items[start + index]!;
      if (field.taken[to] || (from === OFF && field.board.isEscape[to])) continue;
      field.black = to;
      const score = this.#afterBlack(depth, ply, alpha, Math.min(beta, best));
      field.black = from;
      if (score < best) {
        best = score;
        if (score < beta) bestIndex = index;
      }
    }
    if (best < beta) this.#replies[from + 1] = bestIndex;
    // Only the move is kept for Black: with no bounds, the score is never used.
    if (depth > 1) this.#table.keep(slot, ~check, 1, 0, 0, bestIndex);
    return best;
  }

  /** Black's jumps, each with all the ways to go on from it. */
  #jump(depth: number, ply: number, alpha: number, beta: number): number {
    const field = this.#field;
    const { taken, black: from, board } = field;
    const { starts, items } = this.#ways.leaps;
    let best = WON;
    for (let leap = starts[from]!, last = starts[from + 1]!; leap < last && best > alpha; leap += 2) {
      const over = items[leap]!;
      if (!taken[over] || taken[items[leap + 1]!]) continue;
      const index = field.lift(over);
      this.#toggle(over);
      field.black = items[leap + 1]!;
      const goesOn = board.chains && this.#canJump() && !this.isSpent;
      if (goesOn) best = Math.min(best, this.#jump(depth, ply, alpha, Math.min(beta, best)));
      if (best > alpha && !(goesOn && board.mustJump))
        best = Math.min(best, this.#afterBlack(depth, ply, alpha, Math.min(beta, best)));
      field.black = from;
      this.#toggle(over);
      field.putBack(over, index);
    }
    return best;
  }
}
