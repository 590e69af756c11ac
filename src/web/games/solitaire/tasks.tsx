import type { VNode } from "preact";
import { puzzleWords } from "../../../i18n/solitaire.js";
import { gradeNames } from "../../../i18n/solitaire-grades.js";
import { puzzleTaskWords as words } from "../../../i18n/web/problems.js";
import { puzzleBoardWords } from "../../../i18n/web/solitaire.js";
import { puzzleExerciseWords } from "../../../i18n/web/solitaire-lesson.js";
import { puzzlePicture } from "../../../pictures/solitaire/picture.js";
import { marksOfGrid } from "../../../solitaire/marks.js";
import { letters, t } from "../../kit/settings.js";
import type { Examined, GameTasks } from "../../problems/game-tasks.js";
import type { PuzzleProblem, PuzzleSubject } from "../../problems/own-problem.js";
import { Feedback, Prose, StepLayout, Task, useStep } from "../../problems/step.js";
import { PuzzlePicture } from "./board/picture.js";
import { puzzleEngine } from "./engine.js";
import { puzzleHref } from "./links.js";
import { puzzleSteps } from "./reasons.js";
import { useSolving } from "./use-solving.js";

const figure = ({ puzzle }: PuzzleSubject): VNode => (
  <PuzzlePicture puzzle={puzzle} label={t(puzzleBoardWords.board)} large fleet />
);

function Body({ problem }: { readonly problem: PuzzleProblem }): VNode {
  const { puzzle, question } = problem;
  const { board: kept, setBoard } = useStep();
  const { board, controls, marks, solved } = useSolving({ puzzle, marks: kept, onMarks: setBoard, hints: false });
  const intro = (
    <>
      {question.trim() && <Prose text={question.trim()} />}
      <Task text={t(puzzleWords.rules)} />
    </>
  );
  // A full grid is no mistake yet, since a tap passes through water on its way to a ship.
  const said = solved ? words.solved : marks.includes(".") ? null : words.notYet;
  return (
    <StepLayout intro={intro} board={board} picture={figure(problem)} solved={solved}>
      {controls}
      {said && <Feedback text={t(said)} tone={solved ? "good" : undefined} />}
    </StepLayout>
  );
}

async function examine({ puzzle }: PuzzleProblem, signal: AbortSignal): Promise<Examined> {
  const grid = await puzzleEngine.call("solution", [puzzle], { signal });
  const { grade, steps } = await puzzleEngine.call("explain", [puzzle], { signal });
  return {
    flaw: steps.every(({ ship }) => ship.length === 0) ? "trivial" : undefined,
    answer: () => t(puzzleExerciseWords.answer, { grade: t(gradeNames[grade]).toLowerCase() }),
    solution: () => <PuzzlePicture puzzle={puzzle} marks={marksOfGrid(grid)} label={t(puzzleBoardWords.board)} large />,
    reason: () => puzzleSteps(puzzle, steps),
  };
}

export const puzzleTasks: GameTasks<PuzzleSubject, PuzzleProblem> = {
  address: ({ puzzle }) => puzzleHref(puzzle),
  figure,
  svg: ({ puzzle }) => puzzlePicture({ puzzle }, { letters: letters.value, fleet: true }),
  givens: () => "",
  instruction: () => t(puzzleWords.rules),
  Body,
  examine,
};
