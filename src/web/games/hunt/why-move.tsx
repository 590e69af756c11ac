import type { VNode } from "preact";
import type { Moment } from "../../../hunt/moment.js";
import type { Move, Position } from "../../../hunt/position.js";
import type { Rules } from "../../../hunt/rules.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { Why } from "../../problems/reasons.js";
import { engine } from "./engine.js";
import { huntSteps } from "./reasons/argument.js";

interface WhyMoveProps {
  readonly rules: Rules;
  readonly position: Position | Moment;
  readonly move: Move;
}

/** Why a move wins or loses, against every defence. The board must have been solved. */
export function WhyMove({ rules, position, move }: WhyMoveProps): VNode {
  const { value } = useAnswer(engine, "argue", [rules, position, [move]]);
  return <Why steps={value && huntSteps(rules, value)} />;
}
