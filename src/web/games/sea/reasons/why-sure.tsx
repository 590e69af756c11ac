import type { VNode } from "preact";
import type { Cell } from "../../../../sea/cells.js";
import type { Position } from "../../../../sea/position.js";
import { createEngine } from "../../../kit/worker/engine.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { Why } from "../../../problems/reasons.js";
import { sureSteps } from "./argument.js";
import type { ReasonsApi } from "./worker.js";

export const reasonsEngine = createEngine<ReasonsApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

interface WhySureProps {
  readonly position: Position;
  readonly cells: readonly Cell[];
}

/** Why the easiest of some sure cells is sure. */
export function WhySure({ position, cells }: WhySureProps): VNode {
  const { value } = useAnswer(reasonsEngine, "easiestSureCell", cells.length > 0 ? [position, cells] : null);
  return <Why steps={value && sureSteps(position, value)} />;
}

/** The same for a suggested shot, which may not be sure at all. It shows nothing unless a few cases prove it. */
export function WhyShot({ position, cells }: WhySureProps): VNode {
  const { value } = useAnswer(reasonsEngine, "provedSureCell", [position, cells]);
  return <Why steps={value ? sureSteps(position, value) : undefined} />;
}
