import { checkArgument, checkChoice, checkFields } from "../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../core/budget.js";
import { hasCode, KletkaError } from "../core/errors.js";
import { frozen } from "../core/frozen.js";
import { LIMITS } from "../core/limits.js";
import { createRandom, freshSeed, type Random } from "../core/random.js";
import { list, whole } from "../core/schema.js";
import { allCells, type BoardSize, type Cell, rowsOf } from "../sea/cells.js";
import { finish } from "./explain/chain.js";
import { Sheet } from "./explain/sheet.js";
import { settleByTrial } from "./explain/trial.js";
import { PUZZLE_FLEETS, usualFleet } from "./fleets.js";
import { scatter, someLayout } from "./layouts.js";
import { partsOf } from "./parts.js";
import { GRADES, type Grade, type GradedPuzzle, type Puzzle, type SolvedGrid } from "./puzzle.js";
import { gridOf, searchPuzzle } from "./solver/solve.js";

/** A puzzle is kept only if so many plain trials, taken as they come, finish it. */
const MOST_TRIALS = 2;
/** For an unusual board or fleet: a few seconds at most, and what an attempt costs before any reasoning. */
const UNUSUAL_WORK = 8e8;
const ATTEMPT_WORK = 4e5;

export interface MakePuzzleOptions extends BudgetOptions {
  /** `medium` by default. */
  readonly grade?: Grade;
  /** The side of a square board. It is 10 by default. */
  readonly size?: number;
  /** The sides of any board, up to 30. Each is `size` by default. */
  readonly width?: number;
  readonly height?: number;
  /** The ships' lengths. By default they suit the board. */
  readonly fleet?: readonly number[];
  /** The same seed and index give the same puzzle. */
  readonly seed?: number;
  readonly index?: number;
}

/**
 * Makes a puzzle with one solution, of just this grade. Without any one of its clues it would be harder, or not unique.
 * Off the usual boards and fleets there may be none, so it soon gives up with `fleet-too-large` or `no-such-puzzle`.
 */
export function makePuzzle(options: MakePuzzleOptions = {}): GradedPuzzle {
  checkFields("options", options);
  const { grade = "medium", size = 10, width = size, height = size, seed = freshSeed(), index = 0 } = options;
  checkChoice("grade", GRADES, grade);
  for (const [name, side] of Object.entries({ size, width, height }))
    checkArgument(name, whole(1, LIMITS.puzzleSide), side);
  checkArgument("seed", whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), seed);
  checkArgument("index", whole(0, Number.MAX_SAFE_INTEGER), index);
  const board = { width, height };
  const lengths = list(whole(1, LIMITS.puzzleSide), 1, LIMITS.puzzleShips);
  const fleet = checkArgument("fleet", lengths, options.fleet ?? usualFleet(board)).toSorted((a, b) => b - a);
  if (width !== height || String(fleet) !== String(PUZZLE_FLEETS[width])) {
    const random = createRandom(seed, "puzzle", grade, `${width}x${height}`, String(fleet), index);
    return frozen({ ...unusualPuzzle(board, fleet, grade, random, options), grade });
  }
  const [random, meter] = [createRandom(seed, "puzzle", grade, width, index), new Meter(options, SEARCH_BUDGET)];
  for (;;) {
    const puzzle = attempt(gridOf(board, scatter(board, fleet, random)!), fleet, grade, random, meter);
    if (puzzle) return frozen({ ...puzzle, grade });
  }
}

function unusualPuzzle(
  board: BoardSize,
  fleet: readonly number[],
  grade: Grade,
  random: Random,
  options: BudgetOptions,
): Puzzle {
  const meter = new Meter(options, { ...SEARCH_BUDGET, work: UNUSUAL_WORK });
  try {
    for (;;) {
      meter.spend(ATTEMPT_WORK);
      const puzzle = attempt(someLayout(board, fleet, random, meter), fleet, grade, random, meter);
      if (puzzle) return puzzle;
    }
  } catch (error) {
    if (!hasCode(error, "search-too-long") || options.budget?.work !== undefined) throw error;
    throw new KletkaError("no-such-puzzle", { ...board, grade, ships: fleet.join(" ") });
  }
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
  grid: SolvedGrid,
  fleet: readonly number[],
  grade: Grade,
  random: Random,
  meter: Meter,
): Puzzle | null {
  const bare = totalsOf(fleet, grid);
  const parts = partsOf(bare, grid);
  const showing = (cells: readonly Cell[]): Puzzle => {
    const signs = allCells(bare).map((cell) => (cells.includes(cell) ? parts[cell]! : "."));
    return { ...bare, clues: rowsOf(bare, signs).map((row) => row.join("")) };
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
