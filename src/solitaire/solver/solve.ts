import { checkChoice } from "../../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import { type Cell, cellName, rowsOf } from "../../sea/cells.js";
import { type Berth, berthCells, LINE_SLOTS } from "../lines.js";
import type { Puzzle, SolvedGrid } from "../puzzle.js";
import { checkedPuzzle } from "../puzzle-file.js";
import { frameOf } from "./frame.js";
import { FleetSearch } from "./search.js";
import { FleetShuffle } from "./shuffle.js";

export interface SolvePuzzleOptions extends BudgetOptions {
  /** Stop at the first solution, or at the second. By default all are counted. */
  readonly limit?: 1 | 2;
}

export interface PuzzleSolutions {
  /** The exact number, or null where the search stopped at its `limit`. */
  readonly solutions: bigint | null;
  /** The first two that were found, or as many as there are. */
  readonly grids: readonly SolvedGrid[];
}

/** Small puzzles are over before the shuffle starts. After that it takes this many rounds at each pause. */
const HEAD_START_NODES = 20_000;
const ROUNDS_A_PAUSE = 40;

/** Counts a puzzle's solutions, or finds one or two. Past the budget it throws `search-too-long`. */
export function solvePuzzle(puzzle: Puzzle, options: SolvePuzzleOptions = {}): PuzzleSolutions {
  const sound = checkedPuzzle(puzzle);
  const meter = new Meter(options, SEARCH_BUDGET);
  if (options.limit !== undefined) checkChoice("limit", [1, 2], options.limit);
  return searchPuzzle(sound, meter, options.limit);
}

export function searchPuzzle(puzzle: Puzzle, meter: Meter, limit?: number): PuzzleSolutions {
  const { solutions, grids } = countedSearch(puzzle, meter, limit);
  return { solutions, grids };
}

/** The same, with the number of positions that the exact search went through. */
export function countedSearch(
  puzzle: Puzzle,
  meter: Meter,
  limit?: number,
  headStart = HEAD_START_NODES,
): PuzzleSolutions & { positions: number } {
  const frame = frameOf(puzzle);
  const hasBerth = (length: number): boolean =>
    frame.allowed.subarray(length * LINE_SLOTS, (length + 1) * LINE_SLOTS).some(Boolean);
  if (!puzzle.fleet.every(hasBerth)) return { solutions: 0n, grids: [], positions: 1 };

  const grids: SolvedGrid[] = [];
  const wanted = limit ?? 2;
  const onSolution = (fleet: readonly Berth[]): boolean => {
    const grid = gridOf(puzzle, fleet);
    if (grids.length < wanted && grids[0]?.join() !== grid.join()) grids.push(grid);
    if (grids.length === limit) search.lastNode = 0;
    return grids.length < wanted;
  };
  let shuffle: FleetShuffle | undefined;
  let pauses = 0;
  const onPause = (): void => {
    if (limit === undefined || search.nodes < headStart) return;
    shuffle ??= new FleetShuffle(frame, meter, { onSolution });
    // The longer the shuffle fails, the likelier it is that there is nothing to find, which only the search can show.
    const rounds = ROUNDS_A_PAUSE / (1 + pauses++ / (grids.length > 0 ? 2 : 500));
    for (let round = 1; round <= rounds && grids.length < limit; round++) shuffle.round();
  };
  const search = new FleetSearch(frame, meter, { onSolution, onPause });
  search.run();
  return { solutions: grids.length === limit ? null : BigInt(search.count), grids, positions: search.nodes };
}

/** Every hint needs the solution, and proving it the only one can be slow. */
const proved = new WeakMap<Puzzle, SolvedGrid>();

/** The only solution, or two of several. */
export function oneOrTwoSolutions(puzzle: Puzzle, meter: Meter): readonly [SolvedGrid, SolvedGrid?] {
  const [first, second] = proved.has(puzzle) ? [proved.get(puzzle)] : searchPuzzle(puzzle, meter, 2).grids;
  if (!first) throw new KletkaError("no-solution");
  if (!second) proved.set(puzzle, first);
  return [first, second];
}

/** The solution of a puzzle that has just one. The error for several holds two of them, with `/` between rows. */
export function onlySolution(puzzle: Puzzle, meter: Meter): SolvedGrid {
  const [first, second] = oneOrTwoSolutions(puzzle, meter);
  return second ? refuseSeveral(puzzle, first, second) : first;
}

export function refuseSeveral(puzzle: Puzzle, first: SolvedGrid, second: SolvedGrid): never {
  const cell = cellName(puzzle, differingCells(first, second)[0]!);
  throw new KletkaError("several-solutions", { cell, grid: first.join("/"), otherGrid: second.join("/") });
}

export function differingCells(grid: SolvedGrid, otherGrid: SolvedGrid): Cell[] {
  const other = otherGrid.join("");
  return [...grid.join("")].flatMap((sign, cell) => (sign === other[cell] ? [] : [cell]));
}

export function gridOf(puzzle: Pick<Puzzle, "width" | "height">, fleet: readonly Berth[]): SolvedGrid {
  const signs = new Array<string>(puzzle.width * puzzle.height).fill(".");
  for (const berth of fleet) for (const cell of berthCells(puzzle, berth)) signs[cell] = "#";
  return rowsOf(puzzle, signs).map((row) => row.join(""));
}
