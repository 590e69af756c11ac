import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { setWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { taskableIn } from "../../games/tasks.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { useFreshStart } from "../../kit/ui/use-fresh-start.js";
import { handInOf } from "../../sets/register.js";
import { problemKey } from "../../sets/set-file.js";
import { keptSet } from "../../sets/store.js";
import { Arrival } from "./arrival.js";
import { SetEditor } from "./editor.js";
import { EditProblem, NewProblem } from "./making.js";
import { Shelf, UnopenedSet } from "./shelf.js";
import "./sets.css";

/** The teacher's side: `#/sets`, `#/sets/new?POSITION`, `#/sets/results?code=…`, `#/sets/ID` and `#/sets/ID/PROBLEM`. */
export default function Screen({ path: [id, key], query }: ScreenProps): VNode {
  const taskable = useMemo(() => (id === "new" ? taskableIn(query) : null), [id, query]);
  useFreshStart([id, key]);
  if (taskable) return <NewProblem key={String(query)} taskable={taskable} />;
  if (id === undefined || id === "new") return <Shelf />;
  if (id === "results") return <Arrival key={String(query)} handIn={handInOf(Object.fromEntries(query))} />;

  const kept = keptSet(id);
  if (!kept?.set) {
    return (
      <Page title={t(kept ? words.damaged : words.missing)} narrow>
        {kept ? <UnopenedSet {...kept} /> : <p>{t(words.missingWhy)}</p>}
        <p>
          <LinkButton href={href("sets")}>{t(shell.sets)}</LinkButton>
        </p>
      </Page>
    );
  }
  const problem = kept.set.problems.find((each) => problemKey(each) === key);
  return problem ? <EditProblem key={key} id={id} problem={problem} /> : <SetEditor key={id} {...kept} query={query} />;
}
