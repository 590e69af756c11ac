import type { OnProgress } from "../../core/progress.js";
import { type Board, boardOf, compareNames } from "../board.js";
import type { Position } from "../position.js";
import type { Rules, Side } from "../rules.js";
import { type Distances, NEVER, SETS_A_REPORT } from "./distances.js";
import type { Table } from "./table.js";
import type { WhiteSets } from "./white-sets.js";

/** Past so many positions, `advancesInTime` leaves the question to a race. */
const MOST_REMEMBERED = 100_000;

/** A White step to the point `to`, which makes the set of this rank. */
interface Step {
  readonly to: number;
  readonly rank: number;
  readonly advances: boolean;
}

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

  const rowOf = ({ white }: Position): Row =>
    new Row(board, sets, distances, new Int32Array(white.map((name) => board.numbers.get(name)!)).sort());

  const stallLimit = rules.stallLimit ?? NEVER;
  const inTime = new Map<number, boolean>();

  function inTimeAfterBlack(row: Row, black: number, stall: number): boolean {
    return row
      .fastestSteps(black)
      .some(({ rank, advances }) => inTimeAfterWhite(rank, black, advances ? 0 : stall + 1));
  }

  function inTimeAfterWhite(rank: number, black: number, stall: number): boolean {
    if (stall + distances(rank, black) <= stallLimit) return true;
    if (stall >= stallLimit) return false;
    const key = (rank * points + black) * stallLimit + stall;
    if (!inTime.has(key) && inTime.size < MOST_REMEMBERED) {
      const set = sets.first();
      sets.unrank(rank, set);
      const row = new Row(board, sets, distances, set);
      inTime.set(
        key,
        board.neighbours[black]!.every((to) => set.includes(to) || inTimeAfterBlack(row, to, stall)),
      );
    }
    return inTime.get(key) ?? false;
  }

  return {
    plies: (position) => rowOf(position).plies(board.numbers.get(position.black!)!, position.toMove),
    advancesInTime(position, stall) {
      const [row, black] = [rowOf(position), board.numbers.get(position.black!)!];
      return position.toMove === "white"
        ? inTimeAfterBlack(row, black, stall)
        : inTimeAfterWhite(row.rank, black, stall);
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
  readonly rank: number;
  readonly #board: Board;
  readonly #sets: WhiteSets;
  readonly #distances: Distances;
  readonly #set: Int32Array;
  #steps: Step[] | undefined;

  constructor(board: Board, sets: WhiteSets, distances: Distances, set: Int32Array) {
    this.#board = board;
    this.#sets = sets;
    this.#distances = distances;
    this.#set = set;
    this.rank = sets.rank(set);
  }

  /** NEVER if Black wins, or if a white piece has that point. */
  plies(black: number, toMove: Side): number {
    if (toMove === "black") return 2 * this.#distances(this.rank, black);
    let least = NEVER;
    for (const { rank } of this.#whiteSteps()) least = Math.min(least, this.#distances(rank, black));
    return least === NEVER || this.#set.includes(black) ? NEVER : 2 * least + 1;
  }

  /** The advances first. */
  fastestSteps(black: number): Step[] {
    const plies = this.plies(black, "white");
    return this.#whiteSteps()
      .filter(({ rank }) => 2 * this.#distances(rank, black) + 1 === plies)
      .sort((a, b) => Number(b.advances) - Number(a.advances));
  }

  whiteCanMove(black: number): boolean {
    return this.#whiteSteps().some(({ to }) => to !== black);
  }

  position(black: number, toMove: Side): Position {
    const { names } = this.#board;
    return { white: Array.from(this.#set, (point) => names[point]!).sort(compareNames), black: names[black]!, toMove };
  }

  #whiteSteps(): Step[] {
    if (this.#steps) return this.#steps;
    const set = this.#set;
    const { whiteSteps, height } = this.#board;
    this.#steps = [];
    for (let piece = 0; piece < set.length; piece++) {
      for (const to of whiteSteps[set[piece]!]!) {
        if (set.includes(to)) continue;
        const advances = height[to]! > height[set[piece]!]!;
        this.#steps.push({ to, rank: this.#sets.rankAfter(set, this.rank, piece, to), advances });
      }
    }
    return this.#steps;
  }
}
