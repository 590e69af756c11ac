import { sumOf } from "../../core/sum.js";
import { distancesFrom, type Leap } from "../board.js";
import type { Move, Position } from "../position.js";
import type { Rules } from "../rules.js";
import { Field, OFF } from "./field.js";

/** Scores are from White's side. A win outweighs any judgement of a position, and a nearer win a later one. */
export const WIN = 1_000_000;

/** How much White fears a way out for Black, against one point of room or one move of Black's. */
const WAY_OUT = 40;
/** What a white piece is worth, in the same units. */
const PIECE = 30;
/** The steps of search that one move may take, so that a huge board is searched less deeply rather than slowly. */
const WORK_BUDGET = 4_000_000;

/** Scores each move by looking up to `plies` ahead, as a person would, and judging what it sees there. */
export function lookAhead(rules: Rules, position: Position, moves: readonly Move[], plies: number): number[] {
  const search = new Search(rules, position);
  let scores: number[] = [];
  for (let depth = 1; depth <= plies; depth++) {
    const deeper = moves.map((move) => search.scoreMove(move, position.toMove === "white", depth));
    if (search.exhausted && depth > 1) break;
    scores = deeper;
  }
  return scores;
}

class Search {
  readonly #field: Field;
  readonly #retreat: boolean;
  readonly #distances: (readonly number[])[] = [];
  #work = 0;

  constructor(rules: Rules, position: Position) {
    this.#retreat = rules.retreat;
    this.#field = new Field(rules, position);
  }

  get exhausted(): boolean {
    return this.#work > WORK_BUDGET;
  }

  scoreMove(move: Move, isWhite: boolean, depth: number): number {
    return this.#field.during(move, isWhite, () =>
      isWhite ? this.#blackToMove(depth - 1, -Infinity, Infinity) : this.#afterBlack(depth, -Infinity, Infinity),
    );
  }

  #afterBlack(depth: number, alpha: number, beta: number): number {
    return this.#field.blackHasWon ? -WIN - depth : this.#whiteToMove(depth - 1, alpha, beta);
  }

  #whiteToMove(depth: number, alpha: number, beta: number): number {
    if (depth === 0 || this.exhausted) return this.#judge();
    const field = this.#field;
    const { whiteSteps } = field.board;
    let best = -WIN - depth;
    for (const from of field.hand > 0 ? [OFF] : field.white.slice(0, field.count)) {
      for (const to of from === OFF ? whiteSteps.keys() : whiteSteps[from]!) {
        if (field.taken[to] || to === field.black) continue;
        field.moveWhite(from, to);
        best = Math.max(best, this.#blackToMove(depth - 1, Math.max(alpha, best), beta));
        field.moveWhite(to, from);
        if (best >= beta) return best;
      }
    }
    return best;
  }

  #blackToMove(depth: number, alpha: number, beta: number): number {
    const field = this.#field;
    const [from, steps, jumps] = [field.black, this.#blackSteps(), this.#blackJumps()];
    if (steps.length + jumps.length === 0) return WIN + depth;
    if (depth === 0 || this.exhausted) return this.#judge();
    let best = this.#jumping(jumps, depth, alpha, beta);
    for (const to of field.board.mustJump && jumps.length > 0 ? [] : steps) {
      if (best <= alpha) break;
      field.black = to;
      best = Math.min(best, this.#afterBlack(depth, alpha, Math.min(beta, best)));
      field.black = from;
    }
    return best;
  }

  #jumping(jumps: readonly Leap[], depth: number, alpha: number, beta: number): number {
    const field = this.#field;
    const from = field.black;
    let best = Infinity;
    for (const { over, to } of jumps) {
      const index = field.lift(over);
      field.black = to;
      const onward = field.board.chains && !this.exhausted ? this.#blackJumps() : [];
      best = Math.min(best, this.#jumping(onward, depth, alpha, Math.min(beta, best)));
      const mayStop = !field.board.mustJump || onward.length === 0;
      if (mayStop && best > alpha) best = Math.min(best, this.#afterBlack(depth, alpha, Math.min(beta, best)));
      field.black = from;
      field.putBack(over, index);
      if (best <= alpha) break;
    }
    return best;
  }

  #blackSteps(): number[] {
    const { board, black, taken } = this.#field;
    const open = black === OFF ? [...taken.keys()].filter((point) => !board.isEscape[point]) : board.neighbours[black]!;
    return open.filter((point) => !taken[point]);
  }

  #blackJumps(): Leap[] {
    const { board, black, taken } = this.#field;
    return black === OFF ? [] : board.leaps[black]!.filter(({ over, to }) => taken[over] && !taken[to]);
  }

  /** White wants to keep its pieces abreast and untaken, and to leave Black little room, few moves and no way out. */
  #judge(): number {
    const { board, black, taken, white, count, hand } = this.#field;
    const { neighbours, isEscape, height } = board;
    if (black === OFF) return 0;
    const points = [...white.subarray(0, count)];
    const rear = Math.min(...points.map((point) => height[point]!));
    const seen = taken.slice();
    let room = 0;
    let wayOut = 0;
    seen[black] = 1;
    for (let ring = [black], distance = 1; ring.length > 0; distance++) {
      const next: number[] = [];
      for (const point of ring) {
        room++;
        this.#work += neighbours[point]!.length;
        if (isEscape[point] || (!this.#retreat && height[point]! < rear)) wayOut += WAY_OUT / distance;
        for (const other of neighbours[point]!) {
          if (!seen[other]) next.push(other);
          seen[other] = 1;
        }
      }
      ring = next;
    }
    this.#work += seen.length;
    return -room - this.#blackSteps().length - wayOut - this.#straggle(points) - PIECE * (board.pieces - count - hand);
  }

  /** How far the white pieces are from Black, in steps that ignore the other pieces. The farthest counts most. */
  #straggle(points: readonly number[]): number {
    const { board, black } = this.#field;
    this.#distances[black] ??= distancesFrom(board.neighbours, [black]);
    const steps = this.#distances[black]!;
    const distances = points.map((point) => Math.min(steps[point]!, steps.length));
    return points.length === 0 ? 0 : Math.max(...distances) + sumOf(distances) / distances.length;
  }
}
