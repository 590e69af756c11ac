import { KletkaError } from "../../../../../core/errors.js";
import { puzzleBoardWords } from "../../../../../i18n/web/solitaire.js";
import { marksOfGrid } from "../../../../../solitaire/marks.js";
import type { Puzzle } from "../../../../../solitaire/puzzle.js";
import { t } from "../../../../kit/settings.js";
import type { Problem, Task } from "../../../../problems/problem.js";
import { PuzzlePicture } from "../../board/picture.js";
import { puzzleEngine } from "../../engine.js";
import { solve } from "../../tasks/solve.js";
import { type Plan, puzzlesOf } from "./plan.js";

/** With no reasons, nothing names a cell, so the boards need no labels. Nor need the puzzle be explained, which is slow. */
const unreasoned: Task<Puzzle> = {
  ...solve,
  id: "unreasoned-puzzle",
  figure: (puzzle) => <PuzzlePicture puzzle={puzzle} label={t(puzzleBoardWords.board)} bare fleet />,
  async examine(puzzle, signal) {
    const marks = marksOfGrid(await puzzleEngine.call("solution", [puzzle], { signal }));
    return {
      text: () => "",
      figure: () => <PuzzlePicture puzzle={puzzle} marks={marks} label={t(puzzleBoardWords.solution)} bare />,
    };
  },
};

/** A change of the count or the layout makes nothing twice. */
const made = new Map<string, Puzzle>();

export function problemsOf(plan: Plan, signal: AbortSignal): Promise<Problem<Puzzle>>[] {
  const puzzles = puzzlesOf(plan, async (...wanted) => {
    const name = String(wanted);
    made.set(name, made.get(name) ?? (await puzzleEngine.call("make", wanted, { signal })));
    return made.get(name)!;
  });
  // A puzzle that cannot be graded is flawed, which its answer tells.
  const graded = (puzzle: Puzzle): Promise<Puzzle> =>
    puzzleEngine.call("explain", [puzzle], { signal }).then(
      ({ grade }) => ({ ...puzzle, grade }),
      (error) => (error instanceof KletkaError ? puzzle : Promise.reject(error)),
    );
  return puzzles.map(async (coming) => {
    const puzzle = await coming;
    return { task: plan.reasons ? solve : unreasoned, given: puzzle.grade ? puzzle : await graded(puzzle) };
  });
}
