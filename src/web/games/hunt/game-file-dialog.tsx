import type { VNode } from "preact";
import { parseRules } from "../../../hunt/game-file.js";
import type { Rules } from "../../../hunt/rules.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { t } from "../../kit/settings.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { jsonPreview, PasteBox } from "../../kit/ui/paste-box.js";

const EXAMPLE_FILE = `{
  "points": {"A": [1,0], "1": [0,1], "2": [1,1], "3": [2,1], "B": [1,2]},
  "lines": [["A","1"], ["A","2"], ["A","3"], ["1","2"], ["2","3"],
            ["1","B"], ["2","B"], ["3","B"]],
  "white": ["1", "A", "3"],
  "black": "B"
}`;

interface GameFileProps {
  readonly onRules: (rules: Rules) => void;
  readonly onClose: () => void;
}

export default function GameFileDialog({ onRules, onClose }: GameFileProps): VNode {
  return (
    <Dialog title={t(huntWords.gameFile)} size="wide" onClose={onClose}>
      <p>{t(huntWords.gameFileHelp)}</p>
      <PasteBox
        label={t(huntWords.gameFile)}
        action={t(huntWords.open)}
        preview={jsonPreview(parseRules)}
        initial={EXAMPLE_FILE}
        onText={(text) => onRules(parseRules(text))}
      />
    </Dialog>
  );
}
