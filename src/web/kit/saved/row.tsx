import type { ComponentChildren, VNode } from "preact";
import "./saved.css";

interface RowProps {
  /** Left out for something that cannot be opened. */
  readonly to?: string;
  readonly title: string;
  readonly facts: readonly (string | false | null | undefined)[];
  readonly waitsForMe?: boolean;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** An item of a `game-list`. The whole card is its link. */
export function Row({ to, title, facts, waitsForMe, children }: RowProps): VNode {
  return (
    <li class={`card game-row ${waitsForMe ? "your-turn" : ""}`}>
      <div>
        {to ? <a href={to}>{title}</a> : <b>{title}</b>}
        <p class="muted small">{facts.filter(Boolean).join("\u00a0· ")}</p>
      </div>
      {children && <div class="row">{children}</div>}
    </li>
  );
}
