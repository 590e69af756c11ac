import { useMemo } from "preact/hooks";
import { formatMove } from "../../../../../hunt/notation/move.js";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import type { ReviewedMove } from "../../../../../hunt/review.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { engine } from "../../engine.js";
import type { Study } from "./study.js";

/**
 * Gives the review of the move that leads to each node, once it is known. Reviews are kept by position and move,
 * so those on the page stay there while a new move is judged.
 */
export function useReviews({ rules, tree }: Study, wanted: boolean): (index: number) => ReviewedMove | undefined {
  const known = useMemo(() => new Map<string | undefined, ReviewedMove>(), [rules]);
  const steps = useMemo(
    () =>
      tree.nodes.map(({ move, parent }) => {
        const position = tree.nodes[parent ?? 0]!.position;
        return move && { position, move, key: `${formatPosition(position)} ${formatMove(move)}` };
      }),
    [tree],
  );
  const missing = steps.flatMap((step) => (step && !known.has(step.key) ? step : []));
  const asked = missing.map(({ position, move }) => [position, move] as const);
  const { value = [] } = useAnswer(engine, "review", wanted && asked.length > 0 ? [rules, asked] : null);
  for (const [index, review] of value.entries()) known.set(missing[index]!.key, review);
  return (index) => (wanted ? known.get(steps[index]?.key) : undefined);
}
