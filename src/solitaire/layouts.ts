// Random places for a fleet, for the maker.
import type { Meter } from "../core/budget.js";
import { KletkaError } from "../core/errors.js";
import type { Random } from "../core/random.js";
import { allCells, type BoardSize, rowsOf } from "../sea/cells.js";
import { collide } from "./explain/survey.js";
import { crowding } from "./fleets.js";
import { type Berth, berthAt, COLUMNS } from "./lines.js";
import type { SolvedGrid } from "./puzzle.js";
import { gridOf, searchPuzzle } from "./solver/solve.js";

const MISSES_A_START = 500;
const STARTS = 20;

/** Drops the ships one by one on free water, and starts again if one finds none. Null after so many `starts`. */
export function scatter(
  board: BoardSize,
  fleet: readonly number[],
  random: Random,
  starts = Number.POSITIVE_INFINITY,
): Berth[] | null {
  const berths: Berth[] = [];
  for (let misses = 0; berths.length < fleet.length; ) {
    const length = fleet[berths.length]!;
    const isFlat = length > board.height || (length <= board.width && random.int(2) === 0);
    const berth = isFlat
      ? berthAt(random.int(board.height), random.int(board.width - length + 1), length)
      : berthAt(COLUMNS + random.int(board.width), random.int(board.height - length + 1), length);
    if (!berths.some((other) => collide(berth, other))) berths.push(berth);
    else if (++misses === starts * MISSES_A_START) return null;
    else if (misses % MISSES_A_START === 0) berths.length = 0;
  }
  return berths;
}

/** Any fleet that fits. One that is too tight to scatter is left to the solver, with a few random cells made water. */
export function someLayout(board: BoardSize, fleet: readonly number[], random: Random, meter: Meter): SolvedGrid {
  const { width, height } = board;
  const tooLarge = new KletkaError("fleet-too-large", { width, height, ships: fleet.join(" ") });
  if (fleet[0]! > Math.max(width, height) || crowding(board, fleet) > 1) throw tooLarge;
  const berths = scatter(board, fleet, random, STARTS);
  if (berths) return gridOf(board, berths);
  meter.spend(STARTS * MISSES_A_START * fleet.length * 10);
  const hidden = { ...board, fleet, rows: new Array(height).fill(null), columns: new Array(width).fill(null) };
  for (let wet = 4; wet >= 0; wet = wet > 0 ? wet >> 1 : -1) {
    const water = random.shuffled(allCells(board)).slice(0, wet);
    const signs = allCells(board).map((cell) => (water.includes(cell) ? "~" : "."));
    const [grid] = searchPuzzle({ ...hidden, clues: rowsOf(board, signs).map((row) => row.join("")) }, meter, 1).grids;
    if (grid) return grid;
  }
  throw tooLarge;
}
