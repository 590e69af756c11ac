import type { VNode } from "preact";
import { pasteWords } from "../../../../i18n/web/paste.js";
import { fleetDrawing } from "../../../../pictures/sea/position.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { readFleet, type WrittenFleet } from "../../../../sea/notation/fleet.js";
import type { Rules } from "../../../../sea/rules.js";
import { letteredRows, letters, t } from "../../../kit/settings.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { PasteBox, type Preview, previewOrRefusal } from "../../../kit/ui/paste-box.js";
import { SeaPicture } from "../board/picture.js";
import { ReadingChoices, useReadingChoices } from "../reading-choices.js";

interface PasteFleetProps {
  readonly rules: Rules;
  readonly onFleet: (fleet: Fleet) => void;
  readonly onClose: () => void;
}

export function PasteFleetDialog({ rules, onFleet, onClose }: PasteFleetProps): VNode {
  const [reading, choose] = useReadingChoices();
  const read = (text: string, { marks } = reading(text)): WrittenFleet =>
    readFleet(rules, text, { marks, letters: letters.value, letteredRows: letteredRows.value });
  const preview = (text: string): Preview => {
    const [plain, chosen] = [previewOrRefusal(() => read(text, {})), previewOrRefusal(() => read(text))];
    const drawing = chosen.fleet && fleetDrawing(rules, chosen.fleet);
    const picture = drawing && <SeaPicture {...drawing} label={t(pasteWords.boardRead)} large />;
    const choices = { plain, chosen, picture, value: reading(text) };
    return { ...chosen, shown: <ReadingChoices kind="fleet" {...choices} onChange={(made) => choose(text, made)} /> };
  };
  const take = (text: string): void => {
    onFleet(read(text).fleet);
    onClose();
  };
  return (
    <Dialog title={t(pasteWords.pasteFleet)} onClose={onClose}>
      <p class="muted small">{t(pasteWords.fleetHelp)}</p>
      <PasteBox
        label={t(pasteWords.fleet)}
        action={t(pasteWords.useFleet)}
        placeholder={t(pasteWords.fleetExample)}
        preview={preview}
        onText={take}
      />
    </Dialog>
  );
}
