import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../core/limits.js";
import { registerWords, setWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton, Segmented, TextField } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { entriesOf } from "../../sets/register.js";
import { problemKey } from "../../sets/set-file.js";
import { packSet } from "../../sets/set-link.js";
import { addSet, changeSet, type SoundSet } from "../../sets/store.js";
import { setTitle } from "../../sets/words.js";
import { ProblemRow } from "./problem-row.js";
import { Results } from "./results.js";
import { SaveSetButton, ShareSetDialog } from "./sharing.js";
import { Sources } from "./shelf.js";

/** One set: its problems, the ways to hand it out, and the results that came back. */
export function SetEditor({ query, ...kept }: SoundSet & { readonly query: URLSearchParams }): VNode {
  const { id, set } = kept;
  const [sharing, setSharing] = useState(false);
  const show = query.get("show") === "results" ? "results" : undefined;
  const packed = packSet(set);
  const keys = set.problems.map(problemKey);
  const copy = (): void => {
    const title = t(words.copyTitle, { title: setTitle(set) }).slice(0, LIMITS.setTitle);
    navigate(href(`sets/${addSet({ ...set, title })}`));
  };
  const back = (
    <LinkButton kind="quiet" icon="back" href={href("sets")}>
      {t(words.all)}
    </LinkButton>
  );
  return (
    <Page title={setTitle(set)} actions={back} narrow>
      {keys.length > 0 && (
        <div class="set-actions">
          <Button kind="primary" icon="share" onClick={() => setSharing(true)}>
            {t(shell.share)}
          </Button>
          <LinkButton href={href("solve", { set: packed })}>{t(words.tryOut)}</LinkButton>
          <LinkButton icon="print" href={href("worksheet", { set: packed })}>
            {t(shell.worksheet)}
          </LinkButton>
          <SaveSetButton set={set} />
          <Button once icon="plus" onClick={copy}>
            {t(words.copy)}
          </Button>
        </div>
      )}
      <Segmented
        label={t(words.part)}
        hideLabel
        value={show}
        onChange={(part) => navigate(href(`sets/${id}`, { show: part }), { replace: true })}
        options={[
          { value: undefined, label: `${t(words.problems)} (${keys.length})` },
          { value: "results", label: `${t(registerWords.title)} (${entriesOf(id).length})` },
        ]}
      />
      {show ? (
        <Results {...kept} />
      ) : (
        <>
          <TextField
            label={t(words.title)}
            value={set.title}
            maxLength={LIMITS.setTitle}
            onChange={(title) => changeSet(id, () => ({ title }))}
          />
          <ol class="set-list">
            {keys.map((key, index) => (
              <ProblemRow key={keys.indexOf(key) === index ? key : index} id={id} set={set} index={index} />
            ))}
          </ol>
          <p class="muted">{t(words.addMore)}</p>
          <Sources />
        </>
      )}
      {sharing && <ShareSetDialog set={set} onClose={() => setSharing(false)} />}
    </Page>
  );
}
