import { puzzleExerciseWords as words } from "../../../../i18n/web/solitaire-lesson.js";
import type { Grade } from "../../../../solitaire/puzzle.js";
import { type Deal, DIFFICULTIES, type ExerciseKind } from "../../../problems/course.js";
import type { Problem } from "../../../problems/problem.js";
import { puzzleEngine } from "../engine.js";
import { solve } from "../tasks/solve.js";

/** Small enough for six to a page, and for an answer that can be read through. */
const SIZE = 7;

const exercise = async (grade: Grade, { seed, index, signal }: Deal): Promise<Problem> => ({
  task: solve,
  given: await puzzleEngine.call("make", [grade, SIZE, seed, index], { signal }),
});

export const EXERCISES: readonly ExerciseKind[] = [
  {
    id: "solitaire",
    title: words.graded,
    deal: (deal) => exercise(deal.difficulty ?? DIFFICULTIES[deal.index % DIFFICULTIES.length]!, deal),
  },
  { id: "solitaire-expert", title: words.expert, onlyByName: true, deal: (deal) => exercise("expert", deal) },
];
