import { useMemo } from "preact/hooks";
import { formatMove } from "../../../../../hunt/notation/move.js";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import { ROOT } from "../../../../../hunt/notation/tree.js";
import type { ReviewedMove } from "../../../../../hunt/review.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { engine } from "../../engine.js";
import type { Study } from "./study.js";

/**
 * Gives the review of the move that leads to each node, once it is known. Reviews are kept by the line that leads
 * there, so those on the page stay while a new move is judged.
 */
export function useReviews({ rules, tree }: Study, wanted: boolean): (index: number) => ReviewedMove | undefined {
  const { lines, known } = useMemo(
    () => ({ lines: new Map<string, number>(), known: new Map<number | undefined, ReviewedMove>() }),
    [rules],
  );
  const lineAt = useMemo(() => {
    const numbers: number[] = [];
    for (const { move, parent, position } of tree.nodes) {
      const key = move ? `${numbers[parent!]} ${formatMove(move)}` : formatPosition(position);
      if (!lines.has(key)) lines.set(key, lines.size);
      numbers.push(lines.get(key)!);
    }
    return numbers;
  }, [tree, lines]);
  const missing = [...tree.nodes.keys()].filter((index) => index !== ROOT && !known.has(lineAt[index]));
  const { value = [] } = useAnswer(engine, "review", wanted && missing.length > 0 ? [rules, tree, missing] : null);
  for (const [index, review] of value.entries()) known.set(lineAt[missing[index]!], review);
  return (index) => (wanted ? known.get(lineAt[index]) : undefined);
}
