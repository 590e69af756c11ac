import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { samePosition } from "../../../../../hunt/position.js";
import { isSolvable } from "../../../../../hunt/solver/size.js";
import { explorerWords } from "../../../../../i18n/web/explorer.js";
import type { ScreenProps } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { Page } from "../../../../kit/ui/page.js";
import { useFreshStart } from "../../../../kit/ui/use-fresh-start.js";
import { useSolver } from "../../solver.js";
import { recentStudies } from "../../stored.js";
import { gameTitle } from "../../words.js";
import { Analysis } from "./analysis.js";
import { ExportDialog, GameDialog, ImportDialog, RecentDialog } from "./dialogs.js";
import { Editor } from "./editor.js";
import { type Study, studyOf } from "./study.js";
import { useAddress } from "./use-address.js";
import "./explorer.css";

const DIALOGS = { game: GameDialog, import: ImportDialog, export: ExportDialog, recent: RecentDialog };

export default function Screen({ query }: ScreenProps): VNode {
  const [{ study, view, draft }, show] = useAddress(query);
  const { rules, tree, current } = study;
  const { solved, notice, hasNoTable } = useSolver(rules, view.hints && (isSolvable(rules) || "if-at-hand"));
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const { position } = tree.nodes[current]!;
  const change = (next: Study, undoable?: boolean): void => show({ study: next, view }, undoable);
  const open = (next: Study): void => {
    setDialog(null);
    change(next, true);
    scrollTo(0, 0);
  };

  useFreshStart([draft === undefined]);

  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <Page title={gameTitle(rules)} board>
      {draft ? (
        <Editor
          rules={rules}
          position={draft}
          flipped={view.flipped}
          valued={solved}
          onChange={(next) => show({ study, view, draft: next })}
          onDone={() => change(samePosition(draft, position) ? study : studyOf(rules, draft))}
          onCancel={() => change(study)}
        />
      ) : (
        <Analysis
          study={study}
          view={view}
          valued={solved}
          searched={hasNoTable}
          notice={notice}
          onStudy={change}
          onView={(next) => show({ study, view: next })}
        >
          <Button kind="quiet" icon="pencil" onClick={() => show({ study, view, draft: position }, true)}>
            {t(explorerWords.edit)}
          </Button>
          <Button kind="quiet" icon="settings" onClick={() => setDialog("game")}>
            {t(explorerWords.changeGame)}
          </Button>
          <Button kind="quiet" icon="upload" onClick={() => setDialog("import")}>
            {t(explorerWords.import)}
          </Button>
          <Button kind="quiet" icon="download" onClick={() => setDialog("export")}>
            {t(explorerWords.export)}
          </Button>
          {recentStudies.value.length > 0 && (
            <Button kind="quiet" icon="undo" onClick={() => setDialog("recent")}>
              {t(explorerWords.recent)}
            </Button>
          )}
        </Analysis>
      )}
      {OpenDialog && <OpenDialog study={study} onOpen={open} onClose={() => setDialog(null)} />}
    </Page>
  );
}
