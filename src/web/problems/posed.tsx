import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonWords } from "../../i18n/web/reasons.js";
import { t } from "../kit/settings.js";
import { FoldedAnswer } from "./answer.js";
import type { Step } from "./course.js";
import type { BodyProps, Problem } from "./problem.js";
import { type OpenStep, StepProvider } from "./step.js";

/** A problem on a live board, as the body of a step. */
export function Played<Given>(props: BodyProps<Given>): VNode {
  const { Body } = props.problem.task;
  return <Body {...props} />;
}

export const StepBody = ({ step: { Body, problem } }: { readonly step: Step }): VNode =>
  Body ? <Body /> : <Played problem={problem!} />;

interface PosedProps {
  readonly problem: Problem;
  readonly step: Omit<OpenStep, "hints">;
}

/** A problem as a pupil meets it: no odds, values or answer until it is solved. Give it a new `key` for each. */
export function PosedProblem({ problem, step }: PosedProps): VNode {
  // An earlier success is not enough, since the device may have changed hands.
  const [solvedBoard, setSolvedBoard] = useState<string | null>(null);
  const onSolved = (): void => {
    setSolvedBoard(step.board);
    step.onSolved();
  };
  const isExplained = solvedBoard === step.board && problem.task.examine;
  const notice = isExplained ? <FoldedAnswer problem={problem} label={t(reasonWords.why)} /> : null;
  return (
    <StepProvider step={{ restartable: true, ...step, hints: false, onSolved, notice }}>
      <Played problem={problem} />
    </StepProvider>
  );
}
