import { columnLetters, LATIN_LETTERS } from "../core/letters.js";
import type { BoardSize } from "../sea/cells.js";
import { COLUMNS, type GridLine } from "./lines.js";

export const GRADES = Object.freeze(["easy", "medium", "hard", "expert"] as const);
export type Grade = (typeof GRADES)[number];

/** The ship cells in a line, or null where the puzzle hides the number. */
export type LineTotal = number | null;

/** A checked puzzle. It is plain data, and is frozen. */
export interface Puzzle extends BoardSize {
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  readonly rows: readonly LineTotal[];
  readonly columns: readonly LineTotal[];
  /** One text for each row, of the signs `. ~ o < > ^ v + #`. */
  readonly clues: readonly string[];
  /** What its file says. Solving takes no notice of it. */
  readonly grade?: Grade;
}

export interface GradedPuzzle extends Puzzle {
  readonly grade: Grade;
}

/** A solution: one text for each row, with `#` for a ship and `.` for water. */
export type SolvedGrid = readonly string[];

export function totalOf(puzzle: Puzzle, line: GridLine): LineTotal {
  return (line < COLUMNS ? puzzle.rows[line] : puzzle.columns[line - COLUMNS]) ?? null;
}

/** A line as messages name it: a row's number, or a column's Latin letter. */
export function lineName(line: GridLine): { axis: string; line: string } {
  return line < COLUMNS
    ? { axis: "row", line: `${line + 1}` }
    : { axis: "column", line: columnLetters(LATIN_LETTERS)[line - COLUMNS]! };
}

/** How many ships the fleet has of each length. */
export function shipCounts({ fleet }: Puzzle): number[] {
  const counts = new Array<number>(fleet[0]! + 1).fill(0);
  for (const length of fleet) counts[length]!++;
  return counts;
}
