import type { ComponentChildren, VNode } from "preact";
import { type Problem, wordsOf } from "../../../problems/problem.js";
import { Intro, StepLayout } from "../../../problems/step.js";
import type { Solving } from "../use-solving.js";

interface PuzzleStepProps {
  readonly problem: Problem;
  readonly solving: Solving;
  readonly picture: VNode;
  readonly solved: boolean;
  readonly restartIsMistake?: boolean;
  /** A button in place of the tools. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A step whose board is a puzzle. A hint takes the story's place, where its buttons stay still from part to part. */
export function PuzzleStep({ problem, solving, action, children, ...step }: PuzzleStepProps): VNode {
  return (
    <StepLayout
      {...step}
      {...solving.parts}
      actions={action || solving.tools}
      intro={!solving.isHinting && <Intro {...wordsOf(problem)} />}
    >
      {solving.hint}
      {children}
    </StepLayout>
  );
}
