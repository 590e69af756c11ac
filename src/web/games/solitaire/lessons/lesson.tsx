import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { puzzleLessonSteps, puzzleLessonWords as words } from "../../../../i18n/web/solitaire-lesson.js";
import { puzzleFromCode } from "../../../../solitaire/notation/code.js";
import type { Puzzle } from "../../../../solitaire/puzzle.js";
import { t } from "../../../kit/settings.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, Prose, StepLayout, Task, useStep, Waiting } from "../../../problems/step.js";
import { PuzzlePicture } from "../board/picture.js";
import { puzzleEngine } from "../engine.js";
import { puzzleSteps } from "../reasons.js";
import { useSolving } from "../use-solving.js";
import { DRILLS, type Drill, type DrillName, drillOf, gradeFor } from "./drills.js";

const HIGHLIGHTED: readonly DrillName[] = ["common", "neighbours", "trial"];

function DrillStep({ name }: { readonly name: DrillName }): VNode {
  const puzzle = useMemo(() => puzzleFromCode(DRILLS[name].code), [name]);
  const { value, error } = useAnswer(puzzleEngine, "explain", [puzzle, gradeFor(name)]);
  return value ? (
    <Practice name={name} puzzle={puzzle} drill={drillOf(name, puzzle, value.steps)} />
  ) : (
    <Waiting error={error} />
  );
}

function Practice({
  name,
  puzzle,
  drill,
}: {
  readonly name: DrillName;
  readonly puzzle: Puzzle;
  readonly drill: Drill;
}): VNode {
  const step = useStep();
  const { board, controls, marks, solved } = useSolving({
    puzzle,
    marks: step.board || drill.start,
    onMarks: step.setBoard,
    hints: step.hints,
    focus: HIGHLIGHTED.includes(name) ? drill.steps[0]!.focus : undefined,
  });
  const count = drill.steps
    .flatMap(({ water, ship }) => [...water, ...ship])
    .filter((cell) => marks[cell] !== drill.solution[cell]).length;
  const isWrong = [...marks].some((mark, cell) => mark !== "." && mark !== drill.solution[cell]);
  const done = solved || (count === 0 && !isWrong);
  // A tap passes through water on its way to a ship, so a wrong mark is told only when nothing else is left to do.
  const text = done ? t(words.right) : count === 0 ? t(words.wrong) : t(words.left, { count });
  const intro = (
    <>
      <Prose text={t(puzzleLessonSteps[name].intro)} />
      <Task text={t(puzzleLessonSteps[name].task)} />
    </>
  );
  return (
    <StepLayout
      intro={intro}
      board={board}
      picture={<PuzzlePicture puzzle={puzzle} marks={marks} fleet />}
      solved={done}
    >
      {controls}
      <Feedback text={text} tone={done ? "good" : count === 0 ? "warning" : undefined} />
      {done && <Why steps={puzzleSteps(puzzle, drill.steps)} />}
    </StepLayout>
  );
}

export const techniquesLesson: Lesson = {
  id: "solitaire",
  title: words.title,
  summary: words.summary,
  steps: (Object.keys(DRILLS) as DrillName[]).map((name) => ({
    id: name,
    title: puzzleLessonSteps[name].title,
    Body: () => <DrillStep name={name} />,
  })),
};
