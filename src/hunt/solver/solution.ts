import type { OnProgress } from "../../core/progress.js";
import { type Board, boardOf, compareNames } from "../board.js";
import { checkPosition, createPosition, legalMoves, type Move, type Position, positionAfter } from "../position.js";
import type { Rules, Side } from "../rules.js";
import { type Distances, NEVER, SETS_A_REPORT } from "./distances.js";
import type { WhiteSets } from "./white-sets.js";

/** The result of best play, with White fastest and Black slowest. It ignores a game's history and limits. */
export interface Value {
  readonly winner: Side;
  /** The plies to the trap, or null when Black wins. */
  readonly plies: number | null;
}

/** A move, with the value of the position after it. */
export interface MoveValue extends Value {
  readonly move: Move;
}

/** A solved board. */
export interface Solution {
  readonly rules: Rules;
  value(position: Position): Value;
  /** Every legal move, the best for the mover first. */
  moves(position: Position): MoveValue[];
  /** How many positions White wins in 0, 1, 2… plies. The last entry is the longest win. */
  winsByDistance(onProgress?: OnProgress): number[];
  /** The positions that White wins in exactly this many plies. White is to move if it is odd. */
  positionsAt(plies: number): Iterable<Position>;
  /** The unfinished positions in which whoever moves loses, each given with White to move. */
  zugzwangs(onProgress?: OnProgress): Iterable<Position>;
}

export function createSolution(rules: Rules, sets: WhiteSets, distances: Distances): Solution {
  const board = boardOf(rules);
  const points = board.names.length;

  function* rows(onProgress?: OnProgress): Generator<Row> {
    const set = sets.first();
    for (let rank = 0; rank < sets.count; rank++, sets.advance(set)) {
      if (rank % SETS_A_REPORT === 0) onProgress?.(rank, sets.count);
      yield new Row(board, sets, distances, set);
    }
  }

  function* matching(
    toMove: Side,
    fits: (row: Row, black: number) => boolean,
    onProgress?: OnProgress,
  ): Generator<Position> {
    for (const row of rows(onProgress)) {
      for (let black = 0; black < points; black++) if (fits(row, black)) yield row.position(black, toMove);
    }
  }

  function lookUp({ white, black, toMove }: Position): Value {
    const set = new Int32Array(white.map((name) => board.numbers.get(name)!)).sort();
    const plies = new Row(board, sets, distances, set).plies(board.numbers.get(black)!, toMove);
    return plies === NEVER ? { winner: "black", plies: null } : { winner: "white", plies };
  }

  return {
    rules,
    value(position) {
      checkPosition(rules, position);
      return lookUp(position);
    },
    moves(given) {
      const position = createPosition(rules, given);
      const sign = position.toMove === "white" ? 1 : -1;
      return legalMoves(rules, position)
        .map((move) => ({ move, ...lookUp(positionAfter(position, move)) }))
        .sort((a, b) => (a.plies === b.plies ? 0 : sign * ((a.plies ?? NEVER) - (b.plies ?? NEVER))));
    },
    winsByDistance(onProgress) {
      const counts: number[] = [];
      const count = (plies: number): void => {
        if (plies !== NEVER) counts[plies] = (counts[plies] ?? 0) + 1;
      };
      for (const row of rows(onProgress)) {
        for (let black = 0; black < points; black++) {
          count(row.plies(black, "white"));
          count(row.plies(black, "black"));
        }
      }
      return counts;
    },
    positionsAt(plies) {
      const toMove = plies % 2 === 1 ? "white" : "black";
      return matching(toMove, (row, black) => row.plies(black, toMove) === plies);
    },
    zugzwangs: (onProgress) =>
      matching(
        "white",
        (row, black) => {
          const plies = row.plies(black, "black");
          return plies > 0 && plies !== NEVER && row.plies(black, "white") === NEVER && row.whiteCanMove(black);
        },
        onProgress,
      ),
  };
}

/** The positions that share one white set. */
class Row {
  readonly #board: Board;
  readonly #sets: WhiteSets;
  readonly #distances: Distances;
  readonly #set: Int32Array;
  readonly #rank: number;
  #steps: { to: number; rank: number }[] | undefined;

  constructor(board: Board, sets: WhiteSets, distances: Distances, set: Int32Array) {
    this.#board = board;
    this.#sets = sets;
    this.#distances = distances;
    this.#set = set;
    this.#rank = sets.rank(set);
  }

  /** NEVER if Black wins, or if a white piece has that point. */
  plies(black: number, toMove: Side): number {
    if (toMove === "black") return 2 * this.#distances(this.#rank, black);
    let least = NEVER;
    for (const { rank } of this.#whiteSteps()) least = Math.min(least, this.#distances(rank, black));
    return least === NEVER || this.#set.includes(black) ? NEVER : 2 * least + 1;
  }

  whiteCanMove(black: number): boolean {
    return this.#whiteSteps().some(({ to }) => to !== black);
  }

  position(black: number, toMove: Side): Position {
    const { names } = this.#board;
    return { white: Array.from(this.#set, (point) => names[point]!).sort(compareNames), black: names[black]!, toMove };
  }

  #whiteSteps(): { to: number; rank: number }[] {
    if (this.#steps) return this.#steps;
    const set = this.#set;
    this.#steps = [];
    for (let piece = 0; piece < set.length; piece++) {
      for (const to of this.#board.whiteSteps[set[piece]!]!) {
        if (!set.includes(to)) this.#steps.push({ to, rank: this.#sets.rankAfter(set, this.#rank, piece, to) });
      }
    }
    return this.#steps;
  }
}
