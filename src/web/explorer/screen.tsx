import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { explorerWords } from "../../i18n/web/explorer.js";
import { useSolver } from "../hunt/solver.js";
import { gameTitle } from "../hunt/words.js";
import { href, navigate, route, type ScreenProps } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { Button } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { useFreshStart } from "../ui/use-fresh-start.js";
import { Analysis, type View } from "./analysis.js";
import { ExportDialog, GameDialog, ImportDialog } from "./dialogs.js";
import { Editor } from "./editor.js";
import { readStudy, type Study, studyOf, studyQuery } from "./study.js";
import "./explorer.css";

const DIALOGS = { game: GameDialog, import: ImportDialog, export: ExportDialog };

interface Shown {
  readonly study: Study;
  readonly view: View;
}

/** What the address holds, and a way to change it. Our own changes are not parsed again. */
function useAddress(query: URLSearchParams): [Shown, (next: Shown, undoable?: boolean) => void] {
  const [own, setOwn] = useState<{ query: URLSearchParams; shown: Shown } | null>(null);
  const shown = useMemo((): Shown => {
    if (own?.query === query) return own.shown;
    const view = { flipped: query.get("side") === "black", hints: query.get("hints") !== "off" };
    return { study: readStudy(query), view };
  }, [query, own]);
  const show = (next: Shown, undoable = false): void => {
    const view = { side: next.view.flipped ? "black" : undefined, hints: next.view.hints ? undefined : "off" };
    try {
      navigate(href("explorer", { ...studyQuery(next.study), ...view }), { replace: !undoable });
    } catch {
      // Safari refuses quick changes of address, as from a held key. The next change catches up.
    }
    setOwn({ query: route.peek().query, shown: next });
  };
  return [shown, show];
}

export default function Screen({ query }: ScreenProps): VNode {
  const [{ study, view }, show] = useAddress(query);
  const { rules, tree, current } = study;
  const { solved, notice } = useSolver(rules, view.hints);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const [beforeEditing, setBeforeEditing] = useState<Study | null>(null);
  const change = (next: Study, undoable?: boolean): void => show({ study: next, view }, undoable);
  const open = (next: Study): void => {
    setDialog(null);
    change(next, true);
    scrollTo(0, 0);
  };

  useFreshStart([beforeEditing]);

  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <Page title={gameTitle(rules)}>
      {beforeEditing ? (
        <Editor
          rules={rules}
          position={tree.nodes[current]!.position}
          flipped={view.flipped}
          valued={solved}
          onChange={(position) => change(studyOf(rules, position), study === beforeEditing)}
          onDone={() => setBeforeEditing(null)}
          onCancel={() => {
            change(beforeEditing);
            setBeforeEditing(null);
          }}
        />
      ) : (
        <Analysis
          study={study}
          view={view}
          valued={solved}
          notice={notice}
          onStudy={change}
          onView={(next) => show({ study, view: next })}
        >
          <Button kind="quiet" icon="pencil" onClick={() => setBeforeEditing(study)}>
            {t(explorerWords.edit)}
          </Button>
          <Button kind="quiet" icon="shuffle" onClick={() => setDialog("game")}>
            {t(explorerWords.changeGame)}
          </Button>
          <Button kind="quiet" icon="plus" onClick={() => setDialog("import")}>
            {t(explorerWords.import)}
          </Button>
          <Button kind="quiet" icon="copy" onClick={() => setDialog("export")}>
            {t(explorerWords.export)}
          </Button>
        </Analysis>
      )}
      {OpenDialog && <OpenDialog study={study} onOpen={open} onClose={() => setDialog(null)} />}
    </Page>
  );
}
