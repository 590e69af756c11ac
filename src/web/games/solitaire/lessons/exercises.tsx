import { puzzleWords } from "../../../../i18n/solitaire.js";
import { gradeNames } from "../../../../i18n/solitaire-grades.js";
import { puzzleBoardWords } from "../../../../i18n/web/solitaire.js";
import { puzzleExerciseWords as words } from "../../../../i18n/web/solitaire-lesson.js";
import { marksOfGrid } from "../../../../solitaire/marks.js";
import type { Grade } from "../../../../solitaire/puzzle.js";
import { t } from "../../../kit/settings.js";
import { type Deal, DIFFICULTIES, type Exercise, type ExerciseKind } from "../../../problems/course.js";
import { PuzzlePicture } from "../board/picture.js";
import { puzzleEngine } from "../engine.js";
import { puzzleSteps } from "../reasons.js";

/** Small enough for six to a page, and for an answer that can be read through. */
const SIZE = 7;

async function exercise(grade: Grade, { seed, index, signal }: Deal): Promise<Exercise> {
  const puzzle = await puzzleEngine.call("make", [grade, SIZE, seed, index], { signal });
  const [grid, { steps }] = await Promise.all([
    puzzleEngine.call("solution", [puzzle], { signal }),
    puzzleEngine.call("explain", [puzzle], { signal }),
  ]);
  return {
    task: () => t(puzzleWords.rules),
    picture: () => <PuzzlePicture puzzle={puzzle} label={t(puzzleBoardWords.board)} large fleet />,
    answer: () => t(words.answer, { grade: t(gradeNames[grade]).toLowerCase() }),
    solution: () => <PuzzlePicture puzzle={puzzle} marks={marksOfGrid(grid)} label={t(puzzleBoardWords.board)} large />,
    reason: () => puzzleSteps(puzzle, steps),
  };
}

export const EXERCISES: readonly ExerciseKind[] = [
  {
    id: "solitaire",
    title: words.graded,
    make: (deal) => exercise(deal.difficulty ?? DIFFICULTIES[deal.index % DIFFICULTIES.length]!, deal),
  },
  { id: "solitaire-expert", title: words.expert, onlyByName: true, make: (deal) => exercise("expert", deal) },
];
