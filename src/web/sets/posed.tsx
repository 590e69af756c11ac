import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonWords } from "../../i18n/web/reasons.js";
import { t } from "../kit/settings.js";
import type { OwnProblem } from "../problems/own-problem.js";
import { type OpenStep, StepProvider } from "../problems/step.js";
import { FoldedAnswer } from "./answer.js";
import { tasksOf } from "./games.js";

interface PosedProps {
  readonly problem: OwnProblem;
  readonly step: Omit<OpenStep, "hints" | "restartable">;
}

/** A problem as a pupil meets it: no odds, values or answer until it is solved. Give it a new `key` for each. */
export function PosedProblem({ problem, step }: PosedProps): VNode {
  const { Body } = tasksOf(problem);
  // An earlier success is not enough, since the device may have changed hands.
  const [solvedBoard, setSolvedBoard] = useState<string | null>(null);
  const onSolved = (): void => {
    setSolvedBoard(step.board);
    step.onSolved();
  };
  const notice = solvedBoard === step.board ? <FoldedAnswer problem={problem} label={t(reasonWords.why)} /> : null;
  return (
    <StepProvider step={{ ...step, hints: false, restartable: true, onSolved, notice }}>
      <Body problem={problem} />
    </StepProvider>
  );
}
