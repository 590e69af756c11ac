import { type MoveTree, ROOT } from "../../../hunt/notation/tree.js";
import type { Steps } from "../../kit/ui/steps.js";

interface Stepping {
  readonly tree: MoveTree;
  readonly current: number;
  readonly onSelect: (index: number) => void;
}

/** The steps along the current line of a tree, and across to the other variations of the current move. */
export function stepsInTree({ tree: { nodes }, current, onSelect }: Stepping): Steps {
  let last = current;
  while (nodes[last]!.children.length > 0) last = nodes[last]!.children[0]!;
  const back = nodes[current]!.parent ?? ROOT;
  const siblings = current === ROOT ? [] : nodes[back]!.children;
  const place = siblings.indexOf(current);
  const to = { first: ROOT, back, next: nodes[current]!.children[0] ?? current, last };
  return { current, to, above: siblings[place - 1], below: siblings[place + 1], onSelect };
}
