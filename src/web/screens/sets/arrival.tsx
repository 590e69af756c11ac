import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { registerWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { addEntry, entriesOf, type HandIn, isEntered } from "../../sets/register.js";
import { type Fit, setsFor } from "../../sets/store.js";
import { setTitle } from "../../sets/words.js";
import { enteredText } from "./results.js";

function file({ id, entry }: Fit): void {
  addEntry(id, entry);
  toast(enteredText(entry));
  navigate(href(`sets/${id}`, { show: "results" }), { replace: true });
}

/** A pupil's link. It goes into the results of the set that it was made for, and asks where that may be one of several. */
export function Arrival({ handIn }: { readonly handIn: HandIn }): VNode | null {
  const fits = setsFor(handIn);
  useEffect(() => (fits.length === 1 ? file(fits[0]!) : undefined), [fits.length]);
  if (fits.length === 1) return null;
  return (
    <Page title={t(words.title)} narrow>
      {fits.length === 0 ? (
        <p class="note warning" role="alert">
          {t(words.stray)}
        </p>
      ) : (
        <p>
          {enteredText(fits[0]!.entry)} {t(words.whichSet)}
        </p>
      )}
      <ul class="set-list">
        {fits.map((fit) => (
          <li key={fit.id} class="row">
            <Button once onClick={() => file(fit)}>
              {setTitle(fit.set)}
            </Button>
            <span class="muted small">
              {t(isEntered(fit.id, fit.entry) ? words.hasIt : words.holds, { count: entriesOf(fit.id).length })}
            </span>
          </li>
        ))}
      </ul>
      <p>
        <LinkButton kind={fits.length > 0 ? "quiet" : undefined} href={href("sets")}>
          {t(shell.sets)}
        </LinkButton>
      </p>
    </Page>
  );
}
