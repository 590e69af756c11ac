import type { VNode } from "preact";
import { puzzleLessonWords as words } from "../../../../i18n/web/solitaire-lesson.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import type { BodyProps, Task } from "../../../problems/problem.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, useStep } from "../../../problems/step.js";
import { PuzzlePicture } from "../board/picture.js";
import { narratorFor, puzzleSteps } from "../reasons.js";
import { useSolving } from "../use-solving.js";
import { deduce } from "./deduce.js";
import { type Drill, suppositionOf, unmarked, wrongMarks } from "./drill.js";
import { PuzzleStep } from "./step.js";

/** Carries out a drill's one trial: supposes, follows that until a rule breaks, and only then marks the cell. */
export const refute: Task<Drill> = { ...deduce, id: "refute", Body };

/** It follows the marks in the step's board, once the trial has been made. */
const TRIED = "!";

function Body({ problem }: BodyProps<Drill>): VNode {
  const { puzzle, start, steps } = problem.given;
  const { cell, mark } = suppositionOf(steps[0]!);
  const { steps: following, clash } = steps[0]!.refutation!;
  const { board: kept, setBoard, hints } = useStep();
  const isTried = kept.endsWith(TRIED);
  const held = kept.replace(TRIED, "") || start;
  const isSupposed = !isTried && held[cell] === mark;
  const next = following.find((step) => unmarked([step], held).length > 0);
  const solving = useSolving({
    puzzle,
    marks: held,
    onMarks: (to) => setBoard(isTried ? to + TRIED : to),
    hints: false,
    checkpoint: isTried ? undefined : start,
    focus: isSupposed ? (next ? (hints ? next.focus : []) : clash.focus) : [cell],
  });
  const { marks } = solving;
  const done = isTried && unmarked(steps, marks).length === 0 && wrongMarks(problem.given, marks).length === 0;
  const narrator = narratorFor(puzzle);
  const facts = { cell: narrator.cells([cell]), supposed: mark === "#" ? "ship" : "water" };
  const said = (): string => {
    if (isTried) return t(done ? words.right : words.conclude, facts);
    if (!isSupposed) return t(marks[cell] === "." ? words.suppose : words.onlyGuess, facts);
    if (!next) return `${narrator.sentence(clash)} ${t(words.broken, facts)}`;
    return [t(words.follow, { count: unmarked(following, marks).length }), hints && narrator.sentence(next)]
      .filter(Boolean)
      .join(" ");
  };
  return (
    <PuzzleStep
      problem={problem}
      solving={solving}
      picture={<PuzzlePicture puzzle={puzzle} marks={marks} fleet />}
      solved={done}
      action={
        isSupposed &&
        !next && (
          <Button kind="primary" icon="undo" onClick={() => setBoard(start + TRIED)}>
            {t(words.takeBack)}
          </Button>
        )
      }
    >
      <Feedback text={said()} tone={done ? "good" : undefined} />
      {done && <Why steps={puzzleSteps(puzzle, steps)} />}
    </PuzzleStep>
  );
}
