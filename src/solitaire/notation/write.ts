import { checkChoice } from "../../core/arguments.js";
import type { Puzzle } from "../puzzle.js";
import { checkedPuzzle, toPuzzleFile } from "../puzzle-file.js";
import { toBoatsId } from "./forms/boats.js";
import { toPuzzlink } from "./forms/puzzlink.js";

export const PUZZLE_FORMS = Object.freeze(["json", "grid", "puzzlink", "boats"] as const);
export type PuzzleFormName = (typeof PUZZLE_FORMS)[number];

const WRITERS: Readonly<Record<PuzzleFormName, (puzzle: Puzzle) => string>> = {
  json: (puzzle) => JSON.stringify(toPuzzleFile(puzzle)),
  grid: (puzzle) => formatPuzzle(puzzle).trimEnd(),
  puzzlink: toPuzzlink,
  boats: toBoatsId,
};

/** A puzzle in a form that `parsePuzzle` reads back. Other tools' forms have no room for the grade. */
export function convertPuzzle(puzzle: Puzzle, form: PuzzleFormName): string {
  checkChoice("form", PUZZLE_FORMS, form);
  return WRITERS[form](puzzle);
}

/** A puzzle as a magazine prints it, under a line with its fleet. */
export function formatPuzzle(puzzle: Puzzle): string {
  const { fleet, rows, columns, clues, grade } = checkedPuzzle(puzzle);
  const totals = columns.map((total) => String(total ?? "?"));
  const spaced = (items: readonly string[]): string =>
    items.map((item) => item.padStart(totals.some(({ length }) => length > 1) ? 2 : 1)).join(" ");
  const grid = clues.map((row, index) => `${spaced([...row])}  ${rows[index] ?? "?"}`);
  return [`Fleet: ${fleet.join(" ")}`, ...(grade ? [`Grade: ${grade}`] : []), ...grid, spaced(totals), ""].join("\n");
}
