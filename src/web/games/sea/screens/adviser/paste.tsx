import type { VNode } from "preact";
import { KletkaError } from "../../../../../core/errors.js";
import { parseJson, remarksOnJson } from "../../../../../core/json.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import { pasteWords } from "../../../../../i18n/web/paste.js";
import { positionDrawing } from "../../../../../pictures/sea/position.js";
import { recordOfNotes, replayNotes } from "../../../../../sea/advice/notes.js";
import { formatPosition, readPosition, type WrittenPosition } from "../../../../../sea/notation/position.js";
import { isJsonObject } from "../../../../../sea/notation/source.js";
import type { Position } from "../../../../../sea/position.js";
import type { Rules } from "../../../../../sea/rules.js";
import { href, navigate } from "../../../../kit/router.js";
import { letteredRows, letters, t } from "../../../../kit/settings.js";
import { keepOnce } from "../../../../kit/store/games.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { PasteBox, type Preview, previewOrRefusal } from "../../../../kit/ui/paste-box.js";
import { CopyButton } from "../../../../kit/ui/share.js";
import { SeaPicture } from "../../board/picture.js";
import { ReadingChoices, useReadingChoices } from "../../reading-choices.js";
import type { NotesDialogProps } from "./dialogs.js";

const isRecord = (text: string): boolean => isJsonObject(text) && /"events"\s{0,9}:/.test(text);

/** Replaces the position with a pasted one. Saved notes and links bring their own rules, so they open as another game. */
export function PasteDialog({ notes, onClose }: NotesDialogProps): VNode {
  const { position } = notes;
  const { rules } = position;
  const [reading, choose] = useReadingChoices();
  const read = (text: string, choices = reading(text)): WrittenPosition =>
    readPosition(rules, text, {
      ...choices,
      letters: letters.value,
      letteredRows: letteredRows.value,
      rulesFromLink: true,
    });

  const preview = (text: string): Preview => {
    if (isRecord(text))
      return { remarks: remarksOnJson(text), shown: pictureOf(replayNotes(parseJson(text)).position) };
    const plain = previewOrRefusal(() => read(text, {}));
    const chosen = Object.keys(reading(text)).length > 0 ? previewOrRefusal(() => read(text)) : plain;
    const shown = (
      <ReadingChoices
        kind="position"
        {...{ plain, chosen }}
        value={reading(text)}
        onChange={(choices) => choose(text, choices)}
        picture={chosen.position && pictureOf(chosen.position)}
      />
    );
    return { ...chosen, shown };
  };
  const take = (text: string): void => {
    const saved = isRecord(text) ? replayNotes(parseJson(text)) : null;
    const pasted = saved?.position ?? read(text).position;
    if (saved || JSON.stringify(pasted.rules) !== JSON.stringify(rules)) {
      navigate(href(`adviser/${keepOnce(recordOfNotes(pasted, saved?.details ?? {}))}`));
    } else if (!pasted.grid && pasted.turns.length === 0) throw new KletkaError("nothing-pasted");
    else notes.change(pasted);
    onClose();
  };
  const present = formatPosition(position, letters.value);
  return (
    <Dialog title={t(adviserWords.paste)} onClose={onClose}>
      <p class="muted small">{t(adviserWords.pasteHelp)}</p>
      <PasteBox
        label={t(adviserWords.position)}
        action={t(adviserWords.usePosition)}
        placeholder={t(adviserWords[exampleFor(rules)])}
        preview={preview}
        onText={take}
      />
      {present && <CopyButton text={present} label={t(adviserWords.copyPosition)} />}
    </Dialog>
  );
}

const pictureOf = (position: Position): VNode => (
  <SeaPicture {...positionDrawing(position)} label={t(pasteWords.boardRead)} large />
);

function exampleFor({ salvo, tellEachShot }: Rules): "shotsExample" | "eachExample" | "salvoExample" {
  return salvo === 1 ? "shotsExample" : tellEachShot ? "eachExample" : "salvoExample";
}
