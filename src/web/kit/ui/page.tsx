import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { t } from "../settings.js";

interface PageProps {
  readonly title: string;
  readonly subtitle?: string;
  /** Buttons beside the heading. */
  readonly actions?: ComponentChildren;
  /** A column fit for reading or for a form. */
  readonly narrow?: boolean;
  /** It holds a `BoardLayout`. */
  readonly board?: boolean;
  readonly children?: ComponentChildren;
}

const myTurn = signal(false);

/** While `mine` holds, the tab's title says that the game waits for this player. */
export function useTurnInTitle(mine: boolean): void {
  useEffect(() => {
    myTurn.value = mine;
    return () => {
      myTurn.value = false;
    };
  }, [mine]);
}

/** A screen's frame: its one `h1`, and the tab's title. */
export function Page({ title, subtitle, actions, narrow, board, children }: PageProps): VNode {
  const name = t(shell.name);
  const parts = [myTurn.value && `● ${t(shell.yourTurn)}`, title !== name && title, name];
  const tabTitle = parts.filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);
  return (
    <div class={narrow ? "page narrow" : board ? "page board-page" : "page"}>
      <div class={actions ? "page-head" : "page-head only-words"}>
        <h1>{title}</h1>
        {subtitle && <p class="muted">{subtitle}</p>}
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
