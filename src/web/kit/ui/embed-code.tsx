import type { VNode } from "preact";
import { shell } from "../../../i18n/web/shell.js";
import { shareable } from "../address.js";
import { extended } from "../router.js";
import { language, t } from "../settings.js";
import { CopyButton } from "./share.js";

/** The HTML that shows a bare view in another site's page. `to` is its `href`. */
export function EmbedCode({ to }: { readonly to: string }): VNode {
  // The blog's text names cells in its author's letters, so the frame keeps the author's language.
  const url = shareable(extended(to, `lang=${language.value}`)).replaceAll("&", "&amp;");
  const html = `<iframe src="${url}" title="${t(shell.name)}" width="560" height="480" style="max-width:100%;border:0" loading="lazy"></iframe>`;
  return (
    <details>
      <summary>{t(shell.embed)}</summary>
      <div class="stack">
        <textarea
          readOnly
          rows={3}
          aria-label={t(shell.embedCode)}
          value={html}
          onFocus={(e) => e.currentTarget.select()}
        />
        <div class="row">
          <CopyButton text={html} />
        </div>
        <p class="muted small">{t(shell.embedHow)}</p>
      </div>
    </details>
  );
}
