import * as z from "zod/mini";
import { checkFields } from "../core/arguments.js";
import { at, KletkaError } from "../core/errors.js";
import { frozen } from "../core/frozen.js";
import { LIMITS } from "../core/limits.js";
import { checked, fields, list, whole, word } from "../core/schema.js";
import { refuseClashes } from "./clashes.js";
import { CLASSIC_FLEET } from "./fleets.js";
import { GRADES, type Grade, type LineTotal, type Puzzle } from "./puzzle.js";
import { signsIn } from "./signs.js";

/** A puzzle as a file holds it. */
export interface PuzzleFile {
  /** The ships' lengths. The classic fleet by default. */
  readonly fleet?: readonly number[];
  readonly rows: readonly LineTotal[];
  readonly columns: readonly LineTotal[];
  readonly clues?: readonly string[];
  /** A note for the reader. Solving takes no notice of it. */
  readonly grade?: Grade;
}

const side = z.optional(whole(1, LIMITS.puzzleSide));
const totals = list(z.nullable(whole(0, LIMITS.puzzleSide)), 1, LIMITS.puzzleSide);

const schema = fields({
  fleet: z.optional(list(whole(1, LIMITS.puzzleSide), 1, LIMITS.puzzleShips)),
  rows: totals,
  columns: totals,
  clues: z.optional(list(z.string().check(z.maxLength(4 * LIMITS.puzzleSide)), 0, LIMITS.puzzleSide)),
  grade: z.optional(word(GRADES)),
  width: side,
  height: side,
});

const sound = new WeakSet<Puzzle>();

/** Checks a puzzle, and fills in its defaults. Totals or clues that clash are named. */
export function createPuzzle(file: PuzzleFile): Puzzle {
  const puzzle = draftPuzzle(file);
  refuseClashes(puzzle);
  sound.add(puzzle);
  return puzzle;
}

/** A puzzle of the right form, whose totals and clues may yet clash, as while it is typed in. */
export function draftPuzzle(file: PuzzleFile): Puzzle {
  const { fleet = CLASSIC_FLEET, rows, columns, clues = [], grade, ...stated } = checked(schema, file);
  const [width, height] = [columns.length, rows.length];
  const miscount = (field: string, axis: string, found: number, count: number): KletkaError =>
    new KletkaError("puzzle-size", { axis, found, count }, { field });
  if (stated.width && stated.width !== width) throw miscount("width", "column", stated.width, width);
  if (stated.height && stated.height !== height) throw miscount("height", "row", stated.height, height);
  if (clues.length > 0 && clues.length !== height) throw miscount("clues", "row", clues.length, height);
  const clueRows = rows.map((_, row) => {
    const field = `clues[${row}]`;
    const signs = at({ field }, () => signsIn(clues[row] ?? ".".repeat(width)));
    if (signs.length !== width) throw miscount(field, "column", signs.length, width);
    return signs;
  });
  const ships = fleet.toSorted((a, b) => b - a);
  return frozen({ width, height, fleet: ships, rows, columns, clues: clueRows, ...(grade && { grade }) });
}

/** The same puzzle, checked unless it came from `createPuzzle`. Each public function starts with this. */
export function checkedPuzzle(puzzle: Puzzle): Puzzle {
  if (sound.has(puzzle)) return puzzle;
  checkFields("puzzle", puzzle, "rows", "columns");
  return at({ field: "puzzle" }, () => createPuzzle(puzzle));
}

/** What a file holds of a puzzle, with its grade if it has one. */
export function toPuzzleFile(puzzle: Puzzle): PuzzleFile {
  const { fleet, rows, columns, clues, grade } = checkedPuzzle(puzzle);
  return { fleet, rows, columns, clues, ...(grade && { grade }) };
}
