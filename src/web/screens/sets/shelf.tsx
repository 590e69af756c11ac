import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KletkaError } from "../../../core/errors.js";
import { setWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { OFFERS } from "../../games/tasks.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { Confirm, Dialog } from "../../kit/ui/dialog.js";
import { download } from "../../kit/ui/files.js";
import { ErrorText } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { PasteBox } from "../../kit/ui/paste-box.js";
import type { ProblemSet } from "../../sets/set-file.js";
import { packSet, readSet, unpackSet } from "../../sets/set-link.js";
import { deleteSet, keepSet, keptSets } from "../../sets/store.js";
import { givenSets } from "../../sets/stored.js";
import { fileName, setTitle } from "../../sets/words.js";

/** The sets that this browser keeps, and those that it was given to solve. */
export function Shelf(): VNode {
  const [opening, setOpening] = useState(false);
  const [kept, given] = [keptSets(), givenSets.value.flatMap(stillOpens)];
  const actions = (
    <Button icon="upload" onClick={() => setOpening(true)}>
      {t(words.open)}
    </Button>
  );
  return (
    <Page title={t(shell.sets)} actions={actions} narrow>
      <p>{t(words.about)}</p>
      <Sources />
      {kept.length > 0 && <h2>{t(words.mine)}</h2>}
      <ul class="set-list">
        {kept.map((each) => (
          <li key={each.id} class={each.set ? "card row" : "card stack"}>
            {each.set ? <SetLink set={each.set} to={href(`sets/${each.id}`)} /> : <UnopenedSet {...each} />}
            {each.set && <DeleteButton id={each.id} title={setTitle(each.set)} />}
          </li>
        ))}
      </ul>
      {given.length > 0 && <h2>{t(words.given)}</h2>}
      <ul class="set-list">
        {given.map(({ packed, set }) => (
          <li key={packed} class="card row">
            <SetLink set={set} to={href("solve", { set: packed })} />
          </li>
        ))}
      </ul>
      {opening && <OpenDialog onClose={() => setOpening(false)} />}
    </Page>
  );
}

/** These are only bookmarks, so one that does not open is left out. */
function stillOpens(packed: string): { packed: string; set: ProblemSet }[] {
  try {
    return [{ packed, set: unpackSet(packed) }];
  } catch (error) {
    if (error instanceof KletkaError) return [];
    throw error;
  }
}

function SetLink({ set, to }: { readonly set: ProblemSet; readonly to: string }): VNode {
  return (
    <a href={to}>
      <b>{setTitle(set)}</b> <span class="muted small">{t(words.count, { count: set.problems.length })}</span>
    </a>
  );
}

/** Where problems are made. */
export function Sources(): VNode {
  return (
    <div class="row">
      {OFFERS.map(({ editor: { name, path } }) => (
        <LinkButton key={path} icon="plus" href={href(path)}>
          {t(name)}
        </LinkButton>
      ))}
    </div>
  );
}

interface UnopenedProps {
  readonly id: string;
  readonly text: string;
  readonly error: unknown;
}

export function UnopenedSet({ id, text, error }: UnopenedProps): VNode {
  return (
    <>
      <ErrorText error={error} />
      <p>{t(words.leftUntouched)}</p>
      <div class="row">
        <Button icon="download" onClick={() => download(fileName(undefined, ".json"), text, "application/json")}>
          {t(shell.export)}
        </Button>
        <DeleteButton id={id} title={t(words.damaged)} />
      </div>
    </>
  );
}

function DeleteButton({ id, title }: { readonly id: string; readonly title: string }): VNode {
  const [asking, setAsking] = useState(false);
  const label = t(words.delete, { title });
  return (
    <>
      <Button kind="quiet" icon="trash" label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={label}
          action={t(words.deleteNow)}
          onConfirm={() => deleteSet(id)}
          onClose={() => setAsking(false)}
        >
          <p>{t(words.deleteWhat)}</p>
        </Confirm>
      )}
    </>
  );
}

/** The same file goes to pupils and to other teachers, so it asks which is opening it. */
function OpenDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const [set, setSet] = useState<ProblemSet | null>(null);
  return (
    <Dialog title={set ? setTitle(set) : t(words.open)} onClose={onClose}>
      {set ? (
        <>
          <p>{t(words.count, { count: set.problems.length })}</p>
          <div class="row">
            <LinkButton kind="primary" href={href("solve", { set: packSet(set) })}>
              {t(words.solve)}
            </LinkButton>
            <Button once icon="pencil" onClick={() => navigate(href(`sets/${keepSet(set)}`))}>
              {t(words.keep)}
            </Button>
          </div>
        </>
      ) : (
        <PasteBox
          label={t(words.openWhat)}
          action={t(words.openNow)}
          preview={readSet}
          onText={(text) => setSet(readSet(text).set)}
        />
      )}
    </Dialog>
  );
}
