import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { puzzleLessonWords as words } from "../../../../i18n/web/solitaire-lesson.js";
import { t } from "../../../kit/settings.js";
import type { BodyProps, Task } from "../../../problems/problem.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, useMistake, useStep } from "../../../problems/step.js";
import { PuzzlePicture } from "../board/picture.js";
import { narratorFor, puzzleSteps } from "../reasons.js";
import { useSolving } from "../use-solving.js";
import { type Drill, unmarked, wrongMarks } from "./drill.js";
import { PuzzleStep } from "./step.js";

/** Marks all that a drill's steps settle. */
export const deduce: Task<Drill> = {
  id: "deduce",
  instruction: ({ steps, start }) => t(words.left, { count: unmarked(steps, start).length }),
  givens: () => "",
  figure: ({ puzzle, start }) => <PuzzlePicture puzzle={puzzle} marks={start} fleet />,
  Body,
};

/** A tap passes through water on its way to a ship, so marks are judged only once they have stood this long. */
const SETTLING_MS = 900;

function useSettled(marks: string): string {
  const [settled, setSettled] = useState(marks);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLING_MS, marks);
    return () => clearTimeout(timer);
  }, [marks]);
  return settled;
}

/** The step's board is the marks. */
function Body({ problem }: BodyProps<Drill>): VNode {
  const drill = problem.given;
  const { puzzle, start, steps, focus } = drill;
  const { board: kept, setBoard, hints } = useStep();
  const solving = useSolving({
    puzzle,
    marks: kept || start,
    onMarks: setBoard,
    hints,
    focus,
  });
  const { marks, solved } = solving;
  const settled = useSettled(marks);
  const [count, wrong] = [unmarked(steps, marks).length, wrongMarks(drill, marks)];
  const told = wrong.filter((cell) => settled[cell] === marks[cell]);
  const done = solved || (count === 0 && wrong.length === 0);
  useMistake(!done && told.length > 0);
  return (
    <PuzzleStep
      problem={problem}
      solving={solving}
      picture={<PuzzlePicture puzzle={puzzle} marks={marks} fleet />}
      solved={done}
    >
      {done ? (
        <Feedback tone="good" text={t(words.right)} />
      ) : told.length > 0 ? (
        <Feedback
          tone="warning"
          text={t(words.wrong, { count: told.length, cells: narratorFor(puzzle).cells(told) })}
        />
      ) : (
        <Feedback text={count > 0 ? t(words.left, { count }) : t(words.checking)} />
      )}
      {done && <Why steps={puzzleSteps(puzzle, steps)} />}
    </PuzzleStep>
  );
}
