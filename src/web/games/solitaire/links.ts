import { draftCode } from "../../../solitaire/notation/code.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { href } from "../../kit/router.js";

/** The address that plays a puzzle, edits it or shows its solution. It holds all of the puzzle. */
export function puzzleHref(puzzle: Puzzle, screen?: "edit" | "solution"): string {
  return href(screen ? `solitaire/${screen}` : "solitaire", { p: draftCode(puzzle) });
}

/** The address that shows a puzzle in a frame, or makes a teacher's problem of it. */
export const subjectHref = (screen: "embed" | "sets/new", puzzle: Puzzle): string =>
  href(screen, { puzzle: draftCode(puzzle) });
