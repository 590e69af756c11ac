import type { VNode } from "preact";
import * as z from "zod/mini";
import { at } from "../../../../core/errors.js";
import { checked, fields } from "../../../../core/schema.js";
import { puzzleWords } from "../../../../i18n/solitaire.js";
import { gradeNames } from "../../../../i18n/solitaire-grades.js";
import { taskNames, puzzleTaskWords as words } from "../../../../i18n/web/problems.js";
import { puzzleBoardWords } from "../../../../i18n/web/solitaire.js";
import { puzzleExerciseWords } from "../../../../i18n/web/solitaire-lesson.js";
import { puzzlePicture } from "../../../../pictures/solitaire/picture.js";
import { marksOfGrid } from "../../../../solitaire/marks.js";
import type { Puzzle } from "../../../../solitaire/puzzle.js";
import { createPuzzle, type PuzzleFile, toPuzzleFile } from "../../../../solitaire/puzzle-file.js";
import { letters, t } from "../../../kit/settings.js";
import { PROBLEM_FIELDS } from "../../../problems/file-fields.js";
import type { Answer, BodyProps, OwnTask } from "../../../problems/problem.js";
import { Feedback, useStep } from "../../../problems/step.js";
import { PuzzlePicture } from "../board/picture.js";
import { puzzleEngine } from "../engine.js";
import { puzzleHref } from "../links.js";
import { puzzleSteps } from "../reasons.js";
import { useSolving } from "../use-solving.js";
import { RaceForm } from "./race-form.js";
import { PuzzleStep } from "./step.js";

export const solve: OwnTask<Puzzle> = {
  id: "puzzle",
  name: taskNames.puzzle,
  instruction: () => t(puzzleWords.rules),
  givens: () => "",
  figure: (puzzle) => <PuzzlePicture puzzle={puzzle} label={t(puzzleBoardWords.board)} large fleet />,
  svg: (puzzle) => puzzlePicture({ puzzle }, { letters: letters.value, fleet: true }),
  address: (puzzle) => puzzleHref(puzzle),
  Body,
  examine,
  RaceForm,
  pose: (puzzle) => puzzle,
  read(file) {
    const { puzzle } = checked(fields({ ...PROBLEM_FIELDS, puzzle: z.looseObject({}) }), file);
    return at({ field: "puzzle" }, () => createPuzzle(puzzle as unknown as PuzzleFile));
  },
  write: (puzzle) => ({ puzzle: { ...toPuzzleFile(puzzle), grade: undefined } }),
};

/** The step's board is the marks. */
function Body({ problem, children }: BodyProps<Puzzle>): VNode {
  const puzzle = problem.given;
  const { board: kept, setBoard, hints } = useStep();
  const solving = useSolving({ puzzle, marks: kept, onMarks: setBoard, hints });
  const { marks, solved } = solving;
  // A full grid is no mistake yet, since a tap passes through water on its way to a ship.
  const said = solved ? words.solved : marks.includes(".") ? null : words.notYet;
  return (
    <PuzzleStep problem={problem} solving={solving} picture={solve.figure(puzzle)} solved={solved} restartIsMistake>
      {said && <Feedback text={t(said)} tone={solved ? "good" : undefined} />}
      {children}
    </PuzzleStep>
  );
}

async function examine(puzzle: Puzzle, signal: AbortSignal): Promise<Answer> {
  const grid = await puzzleEngine.call("solution", [puzzle], { signal });
  const { grade, steps } = await puzzleEngine.call("explain", [puzzle], { signal });
  return {
    flaw: steps.every(({ ship }) => ship.length === 0) ? "trivial" : undefined,
    text: () => t(puzzleExerciseWords.answer, { grade: t(gradeNames[grade]).toLowerCase() }),
    figure: () => <PuzzlePicture puzzle={puzzle} marks={marksOfGrid(grid)} label={t(puzzleBoardWords.board)} large />,
    reason: () => puzzleSteps(puzzle, steps),
  };
}
