import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openWords as words } from "../../../i18n/web/open.js";
import { sharingWords } from "../../../i18n/web/sharing.js";
import { navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton, TextField } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { destinationOf } from "./destination.js";

/** The one box for everything that Kletka shares. */
export default function Open(): VNode {
  const [text, setText] = useState("");
  const [stop, setStop] = useState<URL | "unknown" | null>(null);
  const type = (typed: string): void => {
    setText(typed);
    setStop(null);
  };
  const open = (event: Event): void => {
    event.preventDefault();
    const found = destinationOf(text, location.origin);
    if (found && "to" in found) navigate(found.to);
    else setStop(found?.elsewhere ?? "unknown");
  };
  return (
    <Page title={t(sharingWords.open)} narrow>
      <form class="card stack" onSubmit={open}>
        <p>{t(words.hint)}</p>
        <TextField
          label={t(words.field)}
          value={text}
          onChange={type}
          error={stop === "unknown" ? t(words.unknown) : undefined}
        />
        {stop instanceof URL ? (
          <div class="note stack" role="status">
            <p>{t(words.elsewhere, { host: stop.host })}</p>
            <p>
              <LinkButton kind="primary" href={stop.href}>
                {t(words.goThere, { host: stop.host })}
              </LinkButton>
            </p>
          </div>
        ) : (
          <p>
            <Button kind="primary" type="submit">
              {t(words.go)}
            </Button>
          </p>
        )}
      </form>
    </Page>
  );
}
