import type { ComponentChild, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { layOut } from "../../../hunt/notation/format-line.js";
import { type MoveTree, ROOT } from "../../../hunt/notation/tree.js";
import type { Verdict } from "../../../hunt/review.js";
import type { Rules } from "../../../hunt/rules.js";
import { huntVerdicts } from "../../../i18n/hunt.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { t } from "../../kit/settings.js";
import { spelt } from "./board/drawing.js";
import { VERDICT_MARKS } from "./move-values.js";
import { nameText } from "./words.js";
import "./hunt.css";

interface NotationProps {
  readonly rules: Rules;
  readonly tree: MoveTree;
  /** An index into the tree's nodes, like the others here. */
  readonly current: number;
  readonly onSelect: (index: number) => void;
  readonly verdictAt?: (index: number) => Verdict | undefined;
}

/** A tree's moves as they are written, with each variation indented under the move that it replaces. */
export function Notation({ rules, tree, current, onSelect, verdictAt }: NotationProps): VNode {
  const frame = useRef<HTMLElement>(null);
  const items = useMemo(() => layOut(tree), [tree]);
  useEffect(() => {
    // Only the list scrolls: scrollIntoView would pull the board out of a phone's window.
    const list = frame.current!;
    const move = list.querySelector<HTMLElement>("[aria-current]");
    list.scrollTop = move ? move.offsetTop - list.clientHeight / 2 : 0;
    if (list.contains(document.activeElement)) move?.focus({ preventScroll: true });
  }, [current, tree]);

  const comment = (index: number): ComponentChild =>
    tree.nodes[index]!.comment && <i key={`after ${index}`}>{tree.nodes[index]!.comment} </i>;
  const tabStop = current === ROOT ? tree.nodes[ROOT]!.children[0] : current;
  const open: ComponentChild[][] = [[comment(ROOT)]];
  for (const item of items) {
    if (item.type === "move") {
      const { index } = item;
      const { move, position } = tree.nodes[index]!;
      const [verdict = "best", name] = [verdictAt?.(index), nameText(rules, position)];
      open.at(-1)!.push(
        <button
          key={index}
          type="button"
          tabIndex={index === tabStop ? 0 : -1}
          aria-current={index === current ? "step" : undefined}
          onClick={() => onSelect(index)}
        >
          {item.needsNumber && <span class="muted">{item.number} </span>}
          {spelt(rules, move!)}
          {verdict !== "best" && (
            <span class={`verdict ${verdict}`} title={t(huntVerdicts[verdict])}>
              <span aria-hidden="true">{VERDICT_MARKS[verdict]}</span>
              <span class="sr-only">, {t(huntVerdicts[verdict])}</span>
            </span>
          )}
          {name && <span class="position-name"> {name}</span>}
        </button>,
        comment(index),
      );
    } else if (item.type === "open") open.push([]);
    else {
      const variation = open.pop();
      open.at(-1)!.push(
        <blockquote class={open.length > 5 ? "deep" : undefined} aria-label={t(huntWords.variation)}>
          {variation}
        </blockquote>,
      );
    }
  }
  return (
    <section ref={frame} class="hunt-notation" aria-label={t(huntWords.moves)}>
      {items.length > 0 ? open[0] : <p class="muted">{t(huntWords.noMoves)}</p>}
    </section>
  );
}
