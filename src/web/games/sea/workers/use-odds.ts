import type { Odds } from "../../../../sea/odds/types.js";
import type { Position } from "../../../../sea/position.js";
import { type Computation, useAnswer } from "../../../kit/worker/use-answer.js";
import { analyst } from "./engines.js";

/** The best odds so far. While it is still `busy`, a `value` is an estimate that finer ones will replace. */
export function useOdds(position: Position | null): Computation<Odds> {
  const answer = useAnswer(analyst, "odds", position && [position]);
  return { ...answer, value: answer.value ?? (answer.parts?.at(-1) as Odds | undefined) };
}
