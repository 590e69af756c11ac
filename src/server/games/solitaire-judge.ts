import * as z from "zod/mini";
import { at } from "../../core/errors.js";
import { checked } from "../../core/schema.js";
import { sumOf } from "../../core/sum.js";
import { cellsMarked, checkedMarks, type PuzzleMark } from "../../solitaire/marks.js";
import { progressOf } from "../../solitaire/progress.js";
import { createPuzzle, type PuzzleFile, toPuzzleFile } from "../../solitaire/puzzle-file.js";
import type { Judge } from "./judge.js";

/** A full board that is wrong stops short of the line. */
const NEARLY = 0.95;

export const puzzleJudge: Judge = {
  admit(problem) {
    const { puzzle } = checked(z.object({ puzzle: z.looseObject({}) }), problem);
    return { puzzle: toPuzzleFile(at({ field: "puzzle" }, () => createPuzzle(puzzle as unknown as PuzzleFile))) };
  },
  /** It never compares marks with the solution, so a pupil's bar cannot be used to test a guess. */
  shareOf(problem, board) {
    const puzzle = createPuzzle((problem as { puzzle: PuzzleFile }).puzzle);
    const [fresh, marks] = [checkedMarks(puzzle, ""), checkedMarks(puzzle, board)];
    if (progressOf(puzzle, marks).solved) return 1;
    const gain = (mark: PuzzleMark, all: number): number => {
      const given = cellsMarked(puzzle, fresh, mark).length;
      return Math.min((cellsMarked(puzzle, marks, mark).length - given) / Math.max(all - given, 1), 1);
    };
    const decks = sumOf(puzzle.fleet);
    return (NEARLY * (gain("#", decks) + gain("~", marks.length - decks))) / 2;
  },
};
