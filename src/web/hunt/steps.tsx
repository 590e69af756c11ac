import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type MoveTree, ROOT } from "../../hunt/tree.js";
import { huntWords } from "../../i18n/web/hunt.js";
import { t } from "../shell/settings.js";
import { Button } from "../ui/controls.js";

interface Stepping {
  readonly tree: MoveTree;
  readonly current: number;
  readonly onSelect: (index: number) => void;
}

const STEPS = ["first", "back", "next", "last"] as const;

function destinations({ tree: { nodes }, current }: Stepping): Record<(typeof STEPS)[number], number> {
  let last = current;
  while (nodes[last]!.children.length > 0) last = nodes[last]!.children[0]!;
  return { first: ROOT, back: nodes[current]!.parent ?? ROOT, next: nodes[current]!.children[0] ?? current, last };
}

/** Left and right walk along the line, and up and down change between the variations of the current move. */
export function useStepKeys(stepping: Stepping): void {
  useLayoutEffect(() => {
    const { tree, current, onSelect } = stepping;
    const { first, back, next, last } = destinations(stepping);
    const siblings = tree.nodes[back]!.children;
    const place = siblings.indexOf(current);
    const keys: Readonly<Record<string, number | undefined>> = {
      ...{ ArrowLeft: back, ArrowRight: next, Home: first, End: last },
      ...(place >= 0 && { ArrowUp: siblings[place - 1], ArrowDown: siblings[place + 1] }),
    };
    const listen = (event: KeyboardEvent): void => {
      const target = keys[event.key];
      const elsewhere = (event.target as Element).closest("input:not([type=checkbox]), textarea, select, dialog");
      if (target === undefined || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (target !== current) onSelect(target);
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}

export function StepButtons(stepping: Stepping): VNode {
  const targets = destinations(stepping);
  return (
    <>
      {STEPS.map((step) => (
        <Button
          key={step}
          icon={step}
          label={t(huntWords[step])}
          aria-disabled={targets[step] === stepping.current}
          onClick={() => stepping.onSelect(targets[step])}
        />
      ))}
    </>
  );
}
