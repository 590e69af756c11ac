import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { registerWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton, TextField } from "../../kit/ui/controls.js";
import { toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { addEntry, entriesOf, type HandIn, isEntered } from "../../sets/register.js";
import { PUPIL_NAME_LENGTH } from "../../sets/result-code.js";
import { type Fit, setsFor } from "../../sets/store.js";
import { setTitle } from "../../sets/words.js";
import { enteredText } from "./results.js";

function file({ id, entry }: Fit): void {
  addEntry(id, entry);
  toast(enteredText(entry));
  navigate(href(`sets/${id}`, { show: "results" }), { replace: true });
}

/** A pupil's link or code. It goes into the results of its set, and asks first if the name or the set is in doubt. */
export function Arrival({ handIn }: { readonly handIn: HandIn }): VNode | null {
  const [name, setName] = useState(handIn.name);
  const fits = setsFor({ ...handIn, name });
  const [first] = fits;
  const isNameless = handIn.name.trim() === "";
  const isPlain = fits.length === 1 && !isNameless;
  useEffect(() => (isPlain ? file(first!) : undefined), [isPlain]);
  if (isPlain) return null;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (fits.length === 1) file(first!);
  };
  return (
    <Page title={t(words.title)} narrow>
      {first ? (
        <form class="stack" onSubmit={submit}>
          <p>{enteredText(first.entry)}</p>
          {isNameless && (
            <TextField label={t(words.whose)} value={name} maxLength={PUPIL_NAME_LENGTH} onChange={setName} />
          )}
          {fits.length > 1 && <p>{t(words.whichSet)}</p>}
          <ul class="set-list">
            {fits.map((fit) => (
              <li key={fit.id} class="row">
                <Button once kind={fits.length === 1 ? "primary" : undefined} onClick={() => file(fit)}>
                  {fits.length === 1 ? t(words.enterIn, { title: setTitle(fit.set) }) : setTitle(fit.set)}
                </Button>
                <span class="muted small">
                  {t(isEntered(fit.id, fit.entry) ? words.hasIt : words.holds, { count: entriesOf(fit.id).length })}
                </span>
              </li>
            ))}
          </ul>
        </form>
      ) : (
        <p class="note warning" role="alert">
          {t(words.stray)}
        </p>
      )}
      <p>
        <LinkButton kind={fits.length > 0 ? "quiet" : undefined} href={href("sets")}>
          {t(shell.sets)}
        </LinkButton>
      </p>
    </Page>
  );
}
