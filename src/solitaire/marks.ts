import { checkText } from "../core/arguments.js";
import { KletkaError } from "../core/errors.js";
import { allCells, type Cell } from "../sea/cells.js";
import { isShipSign } from "./parts.js";
import type { Puzzle, SolvedGrid } from "./puzzle.js";

/** A blank, water or a ship. */
export type PuzzleMark = "." | "~" | "#";

/** A player's board: one `PuzzleMark` for each cell, row by row. An empty text is a fresh board. */
export type PuzzleMarks = string;

/** The marks in full, with the clues' cells as the clues have them. */
export function checkedMarks(puzzle: Puzzle, marks: PuzzleMarks): PuzzleMarks {
  checkText("marks", marks);
  const count = puzzle.width * puzzle.height;
  if (marks !== "" && (marks.length !== count || /[^.~#]/.test(marks))) {
    throw new KletkaError("bad-puzzle-marks", { count }, { field: "marks" });
  }
  const own = (sign: string, cell: Cell): string =>
    sign === "." ? (marks[cell] ?? ".") : isShipSign(sign) ? "#" : "~";
  return [...puzzle.clues.join("")].map(own).join("");
}

/** Clues stay as they are. */
export function withMark(puzzle: Puzzle, marks: PuzzleMarks, cells: readonly Cell[], mark: PuzzleMark): PuzzleMarks {
  const signs = [...checkedMarks(puzzle, marks)];
  for (const cell of cells) signs[cell] = mark;
  return checkedMarks(puzzle, signs.join(""));
}

export type Settled = Readonly<Record<"water" | "ship", readonly Cell[]>>;

/** The board after a step. */
export function withSettled(puzzle: Puzzle, marks: PuzzleMarks, step: Settled): PuzzleMarks {
  return withMark(puzzle, withMark(puzzle, marks, step.water, "~"), step.ship, "#");
}

/** A solution's ships, with its water left blank. */
export const marksOfGrid = (grid: SolvedGrid): PuzzleMarks => grid.join("");

export function cellsMarked(puzzle: Puzzle, marks: PuzzleMarks, mark: PuzzleMark): Cell[] {
  return allCells(puzzle).filter((cell) => marks[cell] === mark);
}

export const isClue = ({ width, clues }: Puzzle, cell: Cell): boolean =>
  clues[Math.floor(cell / width)]![cell % width] !== ".";
