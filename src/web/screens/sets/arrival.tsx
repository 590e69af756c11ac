import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasCode } from "../../../core/errors.js";
import { registerWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { enterCode } from "../../sets/register.js";
import { problemKey } from "../../sets/set-file.js";
import { soundSets } from "../../sets/store.js";
import { enteredText } from "./results.js";

/** A pupil's link. It goes into the results of the set that it was made for, and then shows them. */
export function Arrival({ code, name }: { readonly code: string; readonly name: string }): VNode | null {
  const [isStray, setStray] = useState(false);
  useEffect(() => {
    for (const { id, set } of soundSets()) {
      try {
        toast(enteredText(enterCode(id, set.problems.map(problemKey), name, code)));
        return navigate(href(`sets/${id}`, { show: "results" }), { replace: true });
      } catch (error) {
        if (!hasCode(error, "bad-result-code")) throw error;
      }
    }
    setStray(true);
  }, [code, name]);
  if (!isStray) return null;
  return (
    <Page title={t(words.title)} narrow>
      <p class="note warning" role="alert">
        {t(words.stray)}
      </p>
      <p>
        <LinkButton href={href("sets")}>{t(shell.sets)}</LinkButton>
      </p>
    </Page>
  );
}
