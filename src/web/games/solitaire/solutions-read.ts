// A solution has an address of its own, so it may be read before its puzzle is ever opened.

import { draftCode } from "../../../solitaire/notation/code.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { solutionsRead as codes } from "./stored.js";

const REMEMBERED = 100;

const codeOf = (puzzle: Puzzle): string => draftCode({ ...puzzle, grade: undefined });

export const wasSolutionRead = (puzzle: Puzzle): boolean => codes.value.includes(codeOf(puzzle));

export function noteSolutionRead(puzzle: Puzzle): void {
  if (!wasSolutionRead(puzzle)) codes.value = [...codes.value, codeOf(puzzle)].slice(-REMEMBERED);
}
