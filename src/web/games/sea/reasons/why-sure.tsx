import type { VNode } from "preact";
import type { Cell } from "../../../../sea/cells.js";
import type { Position } from "../../../../sea/position.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { Why } from "../../../problems/reasons.js";
import { clerk } from "../workers/engines.js";
import { sureSteps } from "./argument.js";

interface WhySureProps {
  readonly position: Position;
  readonly cells: readonly Cell[];
}

/** Why the easiest of some sure cells is sure. */
export function WhySure({ position, cells }: WhySureProps): VNode {
  const { value } = useAnswer(clerk, "easiestSureCell", cells.length > 0 ? [position, cells] : null);
  return <Why steps={value && sureSteps(position, value)} />;
}

/** The same for a suggested shot, which may not be sure at all. It shows nothing unless a few cases prove it. */
export function WhyShot({ position, cells }: WhySureProps): VNode {
  const { value } = useAnswer(clerk, "provedSureCell", [position, cells]);
  return <Why steps={value ? sureSteps(position, value) : undefined} />;
}
