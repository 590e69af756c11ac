import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KletkaError } from "../../../../../core/errors.js";
import { firstPly, formatMoves, formatTree } from "../../../../../hunt/notation/format-line.js";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import { ROOT } from "../../../../../hunt/notation/tree.js";
import { legalMoves, samePosition, startPosition } from "../../../../../hunt/position.js";
import { explorerWords } from "../../../../../i18n/web/explorer.js";
import { gamesWords } from "../../../../../i18n/web/games.js";
import { huntWords } from "../../../../../i18n/web/hunt.js";
import { pasteWords } from "../../../../../i18n/web/paste.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { t } from "../../../../kit/settings.js";
import { Button, Checkbox } from "../../../../kit/ui/controls.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { download } from "../../../../kit/ui/files.js";
import { PasteBox, type Preview } from "../../../../kit/ui/paste-box.js";
import { CopyButton } from "../../../../kit/ui/share.js";
import { spelt } from "../../board/drawing.js";
import { HuntPicture } from "../../board/picture.js";
import { GamePicker } from "../../game-picker.js";
import { respelt } from "../../position-board.js";
import { recentStudies } from "../../stored.js";
import { gameTitle } from "../../words.js";
import { importStudy, readStudy, type Study, studyOf } from "./study.js";

interface StudyDialogProps {
  readonly study: Study;
  readonly onOpen: (study: Study) => void;
  readonly onClose: () => void;
}

export function GameDialog({ study, onOpen, onClose }: StudyDialogProps): VNode {
  // Arrow keys choose as they go, so the choice is confirmed with a button.
  const [rules, setRules] = useState(study.rules);
  return (
    <Dialog title={t(explorerWords.changeGame)} onClose={onClose}>
      <GamePicker value={rules} onChange={setRules} />
      <Button kind="primary" onClick={() => onOpen(studyOf(rules))}>
        {t(huntWords.open)}
      </Button>
    </Dialog>
  );
}

export function ImportDialog({ study: { rules, tree, current }, onOpen, onClose }: StudyDialogProps): VNode {
  const [fromHere, setFromHere] = useState(false);
  const [start, here] = [startPosition(rules), tree.nodes[current]!.position];
  const read = (text: string): ReturnType<typeof importStudy> => {
    try {
      return importStudy(rules, text, fromHere ? here : undefined);
    } catch (error) {
      throw respelt(rules, error);
    }
  };
  const preview = (text: string): Preview => {
    const {
      rules: board,
      tree: { nodes },
      remarks,
    } = read(text);
    let end = nodes[ROOT]!;
    while (end.children.length > 0) end = nodes[end.children[0]!]!;
    return {
      remarks,
      shown: <HuntPicture board={board} pieces={end.position} last={end.move} label={t(pasteWords.boardRead)} />,
    };
  };
  return (
    <Dialog title={t(explorerWords.import)} onClose={onClose}>
      {!samePosition(start, here) && (
        <Checkbox label={t(explorerWords.fromHere)} value={fromHere} onChange={setFromHere} />
      )}
      <PasteBox
        label={t(explorerWords.importWhat)}
        action={t(huntWords.open)}
        placeholder={spelt(rules, `${formatMoves(legalMoves(rules, start).slice(0, 1), firstPly(start))} …`)}
        preview={preview}
        onText={(text) => onOpen(read(text))}
      />
    </Dialog>
  );
}

const textOf = ({ rules, tree }: Study): string =>
  tree.nodes.length > 1 ? formatTree(rules, tree) : formatPosition(tree.nodes[0]!.position);

const STUDIES_A_PAGE = 20;

export function RecentDialog({ onOpen, onClose }: StudyDialogProps): VNode {
  const [count, setCount] = useState(STUDIES_A_PAGE);
  const studies = recentStudies.value.slice(0, count).flatMap((query) => {
    try {
      return readStudy(new URLSearchParams(query));
    } catch (error) {
      if (error instanceof KletkaError) return [];
      throw error;
    }
  });
  return (
    <Dialog title={t(explorerWords.recent)} onClose={onClose}>
      {studies.map((study, index) => (
        <button key={index} type="button" class="button explorer-study" onClick={() => onOpen(study)}>
          <b>{gameTitle(study.rules)}</b> <span>{spelt(study.rules, textOf(study))}</span>
        </button>
      ))}
      {recentStudies.value.length > count && (
        <Button onClick={() => setCount(count + STUDIES_A_PAGE)}>{t(gamesWords.more)}</Button>
      )}
    </Dialog>
  );
}

export function ExportDialog({ study, onClose }: StudyDialogProps): VNode {
  const text = textOf(study);
  return (
    <Dialog title={t(explorerWords.export)} onClose={onClose}>
      <textarea readOnly rows={6} aria-label={t(huntWords.moves)} value={text} />
      <div class="row">
        <CopyButton text={text} />
        <Button icon="download" onClick={() => download("kletka-line.txt", `${text}\n`)}>
          {t(shell.export)}
        </Button>
      </div>
    </Dialog>
  );
}
