import { checkArgument, checkChoice } from "../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../core/budget.js";
import { frozen } from "../core/frozen.js";
import { createRandom, freshSeed, type Random } from "../core/random.js";
import { whole } from "../core/schema.js";
import { allCells, type BoardSize, type Cell, rowsOf } from "../sea/cells.js";
import { finish } from "./explain/chain.js";
import { Sheet } from "./explain/sheet.js";
import { collide } from "./explain/survey.js";
import { settleByTrial } from "./explain/trial.js";
import { PUZZLE_FLEETS, PUZZLE_SIZES } from "./fleets.js";
import { type Berth, berthAt, COLUMNS } from "./lines.js";
import { partsOf } from "./parts.js";
import { GRADES, type Grade, type GradedPuzzle, type Puzzle } from "./puzzle.js";
import { gridOf, searchPuzzle } from "./solver/solve.js";

/** A puzzle is kept only if so many plain trials, taken as they come, finish it. */
const MOST_TRIALS = 2;

export interface MakePuzzleOptions extends BudgetOptions {
  /** `medium` by default. */
  readonly grade?: Grade;
  /** The side of the board, from 6 to 15. It is 10 by default. */
  readonly size?: number;
  /** The same seed and index give the same puzzle. */
  readonly seed?: number;
  readonly index?: number;
}

/** Makes a puzzle with one solution, of just this grade. Without any one of its clues it would be harder, or not unique. */
export function makePuzzle(options: MakePuzzleOptions = {}): GradedPuzzle {
  const meter = new Meter(options, SEARCH_BUDGET);
  const { grade = "medium", size = 10, seed = freshSeed(), index = 0 } = options;
  checkChoice("grade", GRADES, grade);
  checkChoice("size", PUZZLE_SIZES, size);
  checkArgument("seed", whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), seed);
  checkArgument("index", whole(0, Number.MAX_SAFE_INTEGER), index);
  const random = createRandom(seed, "puzzle", grade, size, index);
  for (;;) {
    const puzzle = attempt({ width: size, height: size }, PUZZLE_FLEETS[size]!, grade, random, meter);
    if (puzzle) return frozen({ ...puzzle, grade });
  }
}

/** Drops the ships one by one on free water, and starts again if one finds none. */
export function scatter(board: BoardSize, fleet: readonly number[], random: Random): Berth[] {
  const berths: Berth[] = [];
  for (let misses = 0; berths.length < fleet.length; ) {
    const length = fleet[berths.length]!;
    const berth =
      random.int(2) === 0
        ? berthAt(random.int(board.height), random.int(board.width - length + 1), length)
        : berthAt(COLUMNS + random.int(board.width), random.int(board.height - length + 1), length);
    if (!berths.some((other) => collide(berth, other))) berths.push(berth);
    else if (++misses % 500 === 0) berths.length = 0;
  }
  return berths;
}

/** The puzzle with no clues whose totals are those of this grid. */
export function totalsOf(fleet: readonly number[], grid: readonly string[]): Puzzle {
  const [width, height] = [grid[0]!.length, grid.length];
  const rows = grid.map((row) => row.replaceAll(".", "").length);
  const columns = Array.from({ length: width }, (_, column) => grid.filter((row) => row[column] === "#").length);
  return { width, height, fleet, rows, columns, clues: grid.map(() => ".".repeat(width)) };
}

/** One fleet's puzzle, or null if it turns out easier than `grade`, or too hard for a person. */
function attempt(
  board: BoardSize,
  fleet: readonly number[],
  grade: Grade,
  random: Random,
  meter: Meter,
): Puzzle | null {
  const grid = gridOf(board, scatter(board, fleet, random));
  const [bare, parts] = [totalsOf(fleet, grid), partsOf(board, grid)];
  const showing = (cells: readonly Cell[]): Puzzle => {
    const signs = allCells(board).map((cell) => (cells.includes(cell) ? parts[cell]! : "."));
    return { ...bare, clues: rowsOf(board, signs).map((row) => row.join("")) };
  };
  const isUnique = (cells: readonly Cell[]): boolean => searchPuzzle(showing(cells), meter, 2).grids.length === 1;
  // The search is far quicker than the hard techniques, so it goes first.
  const solves = (cells: readonly Cell[]): boolean =>
    (grade === "easy" || grade === "medium" || isUnique(cells)) && finish(Sheet.of(showing(cells)), grade, meter);

  // Each clue goes where the plain reasoning has stuck. Water tells less than a ship does, and so suits an expert.
  const [plain, waterIn4] = [grade === "easy" ? grade : "medium", grade === "expert" ? 3 : 1] as const;
  let clues: Cell[] = [];
  for (let sheet = Sheet.of(bare); !finish(sheet, plain, meter); ) {
    const blank = sheet.cellsOf(sheet.blanks);
    const ships = blank.filter((cell) => parts[cell] !== "~");
    clues.push(random.pick(ships.length > 0 && random.int(4) >= waterIn4 ? ships : blank));
    sheet = sheet.withClues(showing(clues));
  }
  clues = withoutSpare(random.shuffled(clues), grade === "expert" ? isUnique : solves);

  const easier = GRADES[GRADES.indexOf(grade) - 1];
  const sheet = Sheet.of(showing(clues));
  if (easier && finish(sheet, easier, meter)) return null;
  // A step is tried only on a short list of cases, so one more clue may hide it, and the clues were added one by one.
  if (grade !== "expert") return solves(clues) ? showing(clues) : null;
  for (let trials = 0; !finish(sheet, grade, meter); trials++) {
    if (trials === MOST_TRIALS || !settleByTrial(sheet, meter)) return null;
  }
  return showing(clues);
}

function withoutSpare(clues: readonly Cell[], suffice: (clues: readonly Cell[]) => boolean): Cell[] {
  let kept = [...clues];
  for (let index = 0, needed = 0; needed < kept.length; ) {
    const fewer = kept.toSpliced(index % kept.length, 1);
    if (suffice(fewer)) [kept, index, needed] = [fewer, index % kept.length, 0];
    else [index, needed] = [(index % kept.length) + 1, needed + 1];
  }
  return kept;
}
