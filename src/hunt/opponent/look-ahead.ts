import { sumOf } from "../../core/sum.js";
import { type Board, boardOf, distancesFrom } from "../board.js";
import type { Move, Position } from "../position.js";
import type { Rules } from "../rules.js";

/** Scores are from White's side. A win outweighs any judgement of a position, and a nearer win a later one. */
export const WIN = 1_000_000;

/** How much White fears a way out for Black, against one point of room or one move of Black's. */
const WAY_OUT = 40;
/** The steps of search that one move may take, so that a huge board is searched less deeply rather than slowly. */
const WORK_BUDGET = 4_000_000;

/** Scores each move by looking up to `plies` ahead, as a person would, and judging what it sees there. */
export function lookAhead(rules: Rules, position: Position, moves: readonly Move[], plies: number): number[] {
  const search = new Search(rules, position);
  let scores: number[] = [];
  for (let depth = 1; depth <= plies; depth++) {
    const deeper = moves.map((move) => search.scoreMove(move, depth));
    if (search.exhausted && depth > 1) break;
    scores = deeper;
  }
  return scores;
}

class Search {
  readonly #board: Board;
  readonly #retreat: boolean;
  readonly #distances: (readonly number[])[] = [];
  readonly #white: number[];
  readonly #taken: Uint8Array;
  #black: number;
  #work = 0;

  constructor(rules: Rules, { white, black }: Position) {
    const board = boardOf(rules);
    this.#retreat = rules.retreat;
    this.#board = board;
    this.#white = white.map((name) => board.numbers.get(name)!);
    this.#black = board.numbers.get(black)!;
    this.#taken = new Uint8Array(board.names.length);
    for (const point of this.#white) this.#taken[point] = 1;
  }

  get exhausted(): boolean {
    return this.#work > WORK_BUDGET;
  }

  scoreMove({ from, to }: Move, depth: number): number {
    const { numbers } = this.#board;
    const piece = this.#white.indexOf(numbers.get(from)!);
    if (piece < 0) return this.#afterBlack(numbers.get(to)!, depth, -Infinity, Infinity);
    return this.#afterWhite(piece, numbers.get(to)!, depth, -Infinity, Infinity);
  }

  #afterWhite(piece: number, to: number, depth: number, alpha: number, beta: number): number {
    const from = this.#white[piece]!;
    this.#place(piece, to);
    const score = this.#blackToMove(depth - 1, alpha, beta);
    this.#place(piece, from);
    return score;
  }

  #afterBlack(to: number, depth: number, alpha: number, beta: number): number {
    const from = this.#black;
    this.#black = to;
    const score = this.#board.isEscape[to] ? -WIN - depth : this.#whiteToMove(depth - 1, alpha, beta);
    this.#black = from;
    return score;
  }

  #place(piece: number, to: number): void {
    this.#taken[this.#white[piece]!] = 0;
    this.#taken[to] = 1;
    this.#white[piece] = to;
  }

  #whiteToMove(depth: number, alpha: number, beta: number): number {
    if (depth === 0 || this.exhausted) return this.#judge();
    let best = -WIN - depth;
    for (const [piece, from] of this.#white.entries()) {
      for (const to of this.#board.whiteSteps[from]!) {
        if (this.#taken[to] || to === this.#black) continue;
        best = Math.max(best, this.#afterWhite(piece, to, depth, Math.max(alpha, best), beta));
        if (best >= beta) return best;
      }
    }
    return best;
  }

  #blackToMove(depth: number, alpha: number, beta: number): number {
    const steps = this.#blackSteps();
    if (steps.length === 0) return WIN + depth;
    if (depth === 0 || this.exhausted) return this.#judge();
    let best = Infinity;
    for (const to of steps) {
      best = Math.min(best, this.#afterBlack(to, depth, alpha, Math.min(beta, best)));
      if (best <= alpha) break;
    }
    return best;
  }

  #blackSteps(): number[] {
    return this.#board.neighbours[this.#black]!.filter((point) => !this.#taken[point]);
  }

  /** White wants to leave Black little room and few moves, with its pieces abreast and no way out past them. */
  #judge(): number {
    const { neighbours, isEscape, height } = this.#board;
    const heights = this.#white.map((point) => height[point]!);
    const rear = Math.min(...heights);
    const seen = this.#taken.slice();
    let room = 0;
    let wayOut = 0;
    seen[this.#black] = 1;
    for (let ring = [this.#black], distance = 1; ring.length > 0; distance++) {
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
    return -room - this.#blackSteps().length - wayOut - this.#straggle();
  }

  /** How far the white pieces are from Black, in steps that ignore the other pieces. The farthest counts most. */
  #straggle(): number {
    this.#distances[this.#black] ??= distancesFrom(this.#board.neighbours, [this.#black]);
    const steps = this.#distances[this.#black]!;
    const distances = this.#white.map((point) => Math.min(steps[point]!, steps.length));
    return Math.max(...distances) + sumOf(distances) / distances.length;
  }
}
