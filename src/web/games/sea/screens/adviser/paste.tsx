import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasCode, KletkaError } from "../../../../../core/errors.js";
import { parseJson, remarksOnJson } from "../../../../../core/json.js";
import { adviserWords } from "../../../../../i18n/web/adviser.js";
import { pasteWords } from "../../../../../i18n/web/paste.js";
import { positionDrawing } from "../../../../../pictures/sea/position.js";
import { recordOfNotes, replayNotes, withNewTurns } from "../../../../../sea/advice/notes.js";
import { formatPosition, readPosition, type WrittenPosition } from "../../../../../sea/notation/position.js";
import { isJsonObject } from "../../../../../sea/notation/source.js";
import type { Position } from "../../../../../sea/position.js";
import type { Rules } from "../../../../../sea/rules.js";
import { href, navigate } from "../../../../kit/router.js";
import { letteredRows, letters, t } from "../../../../kit/settings.js";
import { keepOnce } from "../../../../kit/store/games.js";
import { Segmented } from "../../../../kit/ui/controls.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { PasteBox, type Preview, previewOrRefusal } from "../../../../kit/ui/paste-box.js";
import { CopyButton } from "../../../../kit/ui/share.js";
import { SeaPicture } from "../../board/picture.js";
import { ReadingChoices, useReadingChoices } from "../../reading-choices.js";
import type { NotesDialogProps } from "./dialogs.js";

const isRecord = (text: string): boolean => isJsonObject(text) && /"events"\s{0,9}:/.test(text);

/** Adds pasted shots to the notes, or replaces the notes. Saved notes and links bring their own rules, so they open as another game. */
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

  const [adding, setAdding] = useState(true);
  const hasSameRules = (pasted: Position): boolean => JSON.stringify(pasted.rules) === JSON.stringify(rules);
  const canAdd = (pasted: Position): boolean => !isEmpty(position) && !pasted.grid && hasSameRules(pasted);
  const outcomeOf = (pasted: Position): Position =>
    adding && canAdd(pasted) ? withNewTurns(position, pasted.turns) : pasted;

  const preview = (text: string): Preview => {
    if (isRecord(text))
      return { remarks: remarksOnJson(text), shown: pictureOf(replayNotes(parseJson(text)).position) };
    const { settled } = reading(text);
    const chosen = previewOrRefusal(() => read(text));
    const plain = previewOrRefusal(() => read(text, { settled }));
    const pasted = chosen.position;
    const result = pasted && previewOrRefusal(() => ({ shown: pictureOf(outcomeOf(pasted)) }));
    const shown = (
      <ReadingChoices
        kind="position"
        {...{ plain, chosen }}
        value={reading(text)}
        onChange={(choices) => choose(text, choices)}
        picture={
          <>
            {pasted && canAdd(pasted) && (
              <Segmented
                label={t(pasteWords.addOrReplace)}
                hideLabel
                value={adding}
                onChange={setAdding}
                options={[true, false].map((value) => ({ value, label: t(pasteWords[value ? "add" : "replace"]) }))}
              />
            )}
            {result?.shown}
          </>
        }
      />
    );
    return { ...chosen, ...result, shown, isAsking: hasCode(chosen.refusal, "unclear-line") };
  };
  const take = (text: string): void => {
    const saved = isRecord(text) ? replayNotes(parseJson(text)) : null;
    const pasted = saved?.position ?? read(text).position;
    if (saved || !hasSameRules(pasted))
      navigate(href(`adviser/${keepOnce(recordOfNotes(pasted, saved?.details ?? {}))}`));
    else if (isEmpty(pasted)) throw new KletkaError("nothing-pasted");
    else notes.change(outcomeOf(pasted));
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

const isEmpty = ({ grid, turns }: Position): boolean => !grid && turns.length === 0;

const pictureOf = (position: Position): VNode => (
  <SeaPicture {...positionDrawing(position)} label={t(pasteWords.boardRead)} large />
);

function exampleFor({ salvo, tellEachShot }: Rules): "shotsExample" | "eachExample" | "salvoExample" {
  return salvo === 1 ? "shotsExample" : tellEachShot ? "eachExample" : "salvoExample";
}
