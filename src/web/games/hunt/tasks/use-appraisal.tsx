import type { VNode } from "preact";
import type { Moment } from "../../../../hunt/moment.js";
import type { Position } from "../../../../hunt/position.js";
import type { Rules } from "../../../../hunt/rules.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { Waiting } from "../../../problems/step.js";
import { engine } from "../engine.js";
import { useSolver } from "../solver.js";
import type { Appraisal } from "../work.js";

/** Who wins, and after which moves. Until that is known there is `waiting` to show, since a large board asks first. */
export function useAppraisal(
  rules: Rules,
  at: Position | Moment,
): { readonly appraisal?: Appraisal; readonly waiting: VNode } {
  const { solved, notice } = useSolver(rules);
  const { value: appraisal, error } = useAnswer(engine, "appraise", solved ? [rules, at] : null);
  return { appraisal, waiting: notice ?? <Waiting error={error} /> };
}
