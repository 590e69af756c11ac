import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shell } from "../../i18n/web/shell.js";
import { t } from "../shell/settings.js";

interface PageProps {
  readonly title: string;
  /** Buttons beside the heading. */
  readonly actions?: ComponentChildren;
  /** A column fit for reading or for a form. */
  readonly narrow?: boolean;
  readonly children?: ComponentChildren;
}

/** A screen's frame: its one `h1`, and the tab's title. */
export function Page({ title, actions, narrow, children }: PageProps): VNode {
  const name = t(shell.name);
  useEffect(() => {
    document.title = title === name ? name : `${title} · ${name}`;
  }, [title, name]);
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <div class="page-head">
        <h1>{title}</h1>
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
