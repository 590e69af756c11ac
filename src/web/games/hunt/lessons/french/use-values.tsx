import type { VNode } from "preact";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import { legalMoves, type Position, positionAfter } from "../../../../../hunt/position.js";
import { otherSide, perRules, type Rules } from "../../../../../hunt/rules.js";
import type { Value } from "../../../../../hunt/solver/solution.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { Waiting } from "../../../../problems/step.js";
import { engine } from "../../engine.js";
import { useSolver } from "../../solver.js";

export type ValueOf = (position: Position) => Value;

interface Values {
  /** It knows the positions asked for, with either side to move. It is null until they are all in. */
  readonly valueIn: ValueOf | null;
  /** What to show while there has been no answer at all. */
  readonly waiting: VNode;
}

const knownOn = perRules(() => new Map<string, Value>());

const bothTurns = (position: Position): Position[] => [position, { ...position, toMove: otherSide(position.toMove) }];

/** The values of a game's positions. Those one move ahead are fetched too, so that a move is judged as it lands. */
export function useValues(rules: Rules, positions: readonly Position[]): Values {
  const known = knownOn(rules);
  const { solved, notice } = useSolver(rules);
  const last = positions.at(-1)!;
  const ahead = legalMoves(rules, last).map((move) => positionAfter(last, move));
  const isKnown = (position: Position): boolean => known.has(formatPosition(position));
  const missing = [...positions, ...ahead].flatMap(bothTurns).filter((position) => !isKnown(position));
  const { value = [], error } = useAnswer(engine, "values", solved && missing.length > 0 ? [rules, missing] : null);
  for (const [index, each] of value.entries()) known.set(formatPosition(missing[index]!), each);
  return {
    valueIn: positions.every(isKnown) ? (position) => known.get(formatPosition(position))! : null,
    waiting: notice ?? <Waiting error={error} />,
  };
}
