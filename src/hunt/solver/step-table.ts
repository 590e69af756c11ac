import type { OnProgress } from "../../core/progress.js";
import { type Board, boardOf, compareNames } from "../board.js";
import type { Position } from "../position.js";
import type { Rules, Side } from "../rules.js";
import { type Distances, NEVER, SETS_A_REPORT } from "./distances.js";
import type { Table } from "./table.js";
import type { WhiteSets } from "./white-sets.js";

/** The table of a game in which pieces only step, so that White always has as many. */
export function stepTable(rules: Rules, sets: WhiteSets, distances: Distances): Table {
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

  return {
    plies({ white, black, toMove }) {
      const set = new Int32Array(white.map((name) => board.numbers.get(name)!)).sort();
      return new Row(board, sets, distances, set).plies(board.numbers.get(black!)!, toMove);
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
    positions: (toMove, fits, onProgress) =>
      matching(toMove, (row, black) => fits(row.plies(black, toMove)), onProgress),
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
