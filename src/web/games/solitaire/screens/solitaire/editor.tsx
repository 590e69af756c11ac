import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Remark } from "../../../../../core/remarks.js";
import { describeRemark } from "../../../../../i18n/describe-remark.js";
import { gradeNames } from "../../../../../i18n/solitaire-grades.js";
import { backupWords } from "../../../../../i18n/web/backup.js";
import { gamesWords } from "../../../../../i18n/web/games.js";
import { shell } from "../../../../../i18n/web/shell.js";
import {
  choosingWords,
  signNames,
  solvingWords,
  puzzleEditorWords as words,
} from "../../../../../i18n/web/solitaire.js";
import { cellsIn } from "../../../../../solitaire/lines.js";
import { draftCode, draftFromCode } from "../../../../../solitaire/notation/code.js";
import { onlyPuzzle, readFiles } from "../../../../../solitaire/notation/read.js";
import { PUZZLE_SIGNS, type PuzzleSign } from "../../../../../solitaire/parts.js";
import { type Puzzle, totalOf } from "../../../../../solitaire/puzzle.js";
import { draftPuzzle } from "../../../../../solitaire/puzzle-file.js";
import { signFor } from "../../../../../solitaire/signs.js";
import { navigate } from "../../../../kit/router.js";
import { language, letters, t } from "../../../../kit/settings.js";
import { BoardLayout } from "../../../../kit/ui/board-layout.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { Progress, useAnnouncement } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { PasteBox } from "../../../../kit/ui/paste-box.js";
import { UndoButtons } from "../../../../kit/undo/buttons.js";
import { NO_STEPS, type Steps, undoable } from "../../../../kit/undo/steps.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { puzzleParts, type Spot } from "../../board/board.js";
import { SignIcon } from "../../board/fleet-list.js";
import { puzzleEngine } from "../../engine.js";
import { puzzleHref, subjectHref } from "../../links.js";
import { SharePuzzle } from "../../share.js";
import { typedPuzzles } from "../../stored.js";
import { BLANK_DRAFT, isBlank, resized, withClue, withTotal } from "./draft.js";
import { EditorFields } from "./editor-fields.js";
import { Unsound } from "./unsound.js";

const EXAMPLE = "Fleet: 3 2 1\n< . . .  3\n. . . .  0\n. . . .  2\n. . . .  1\n2 1 2 1";

const ownCode = typedPuzzles.at("");

/** With no `code` it holds the user's own draft. A linked puzzle is edited in the address, and leaves that draft alone. */
export function Editor({ code }: { readonly code: string | null }): VNode {
  const current = code ?? ownCode.value ?? draftCode(BLANK_DRAFT);
  const draft = useMemo(() => ({ ...draftFromCode(current), grade: undefined }), [current]);
  const [sign, setSign] = useState<PuzzleSign>("~");
  const [pasting, setPasting] = useState(false);
  const [remarks, setRemarks] = useState<readonly Remark[]>([]);

  const edits = undoable({
    steps: useSignal<Steps<string>>(NO_STEPS),
    most: Number.POSITIVE_INFINITY,
    now: () => current,
    set(next) {
      setRemarks([]);
      if (code === null) ownCode.value = next;
      else navigate(puzzleHref(draftFromCode(next), "edit"), { replace: true });
    },
  });
  const change = (next: Puzzle): void => edits.change(draftCode(next));
  const paste = (text: string): void => {
    const written = readFiles(text, draftPuzzle);
    change(onlyPuzzle(written));
    setRemarks(written.remarks);
    setPasting(false);
  };
  const onSpot = ({ cell, line }: Spot): void => {
    if (cell !== undefined) change(withClue(draft, cell, draft.clues.join("")[cell] === sign ? "." : sign));
    else {
      const next = (totalOf(draft, line) ?? -1) + 1;
      change(withTotal(draft, line, next > cellsIn(draft, line).length ? null : next));
    }
  };
  const onKey = ({ key }: KeyboardEvent, { cell, line }: Spot): boolean => {
    const erases = key === "Delete" || key === "Backspace";
    if (cell !== undefined && (erases || signFor(key))) change(withClue(draft, cell, signFor(key) ?? "."));
    else if (line !== undefined && (erases || /^[\d?]$/.test(key)))
      change(withTotal(draft, line, /\d/.test(key) ? Number(key) : null));
    else return false;
    return true;
  };

  return (
    <Page title={t(choosingWords.own)} board>
      <BoardLayout
        {...puzzleParts({ puzzle: draft, onSpot, onKey })}
        expects="text"
        actions={
          <>
            <fieldset class="puzzle-signs">
              <legend class="sr-only">{t(words.clue)}</legend>
              {PUZZLE_SIGNS.map((each) => (
                <Button key={each} label={t(signNames[each])} pressed={each === sign} onClick={() => setSign(each)}>
                  <SignIcon sign={each} />
                </Button>
              ))}
            </fieldset>
            <Button icon="upload" onClick={() => setPasting(true)}>
              {t(words.paste)}
            </Button>
            <UndoButtons {...edits} />
            <Button
              once
              icon="trash"
              label={t(solvingWords.restart)}
              onClick={() => change(resized({ ...BLANK_DRAFT, fleet: draft.fleet }, draft.width, draft.height))}
            />
          </>
        }
        answer={
          <>
            {remarks.map((remark, index) => (
              <p key={index} class="note warning">
                {describeRemark(remark, language.value, letters.value)}
              </p>
            ))}
            {isBlank(draft) ? <p class="note">{t(words.about)}</p> : <Verdict draft={draft} />}
          </>
        }
      >
        <EditorFields draft={draft} onChange={change} />
        {code === null && <Restored />}
      </BoardLayout>
      {pasting && (
        <Dialog title={t(words.paste)} onClose={() => setPasting(false)}>
          <PasteBox label={t(words.pasteLabel)} action={t(words.read)} placeholder={EXAMPLE} onText={paste} />
        </Dialog>
      )}
    </Page>
  );
}

/** Puzzles that were typed in on other devices. */
function Restored(): VNode {
  const others = [...typedPuzzles.all()].filter(([id, code]) => id && !isBlank(draftFromCode(code)));
  return (
    <>
      {others.map(([id, code]) => (
        <p key={id} class="row">
          <a href={puzzleHref(draftFromCode(code), "edit")}>{t(backupWords.typedPuzzle)}</a>
          <Button kind="quiet" icon="trash" once label={t(gamesWords.delete)} onClick={() => typedPuzzles.remove(id)} />
        </p>
      ))}
    </>
  );
}

/** The grade comes after the count, since it can take much longer. */
function Verdict({ draft }: { readonly draft: Puzzle }): VNode {
  const { value, error, busy } = useAnswer(puzzleEngine, "solution", [draft]);
  const grade = useAnswer(puzzleEngine, "explain", value ? [draft] : null).value?.grade;
  useAnnouncement(value && t(words.unique));
  if (busy) return <Progress label={t(words.checking)} />;
  if (!value) return <Unsound puzzle={draft} error={error} />;
  const puzzle = { ...draft, grade };
  return (
    <>
      <p class="note good">
        {t(words.unique)} {grade && t(words.graded, { grade: t(gradeNames[grade]).toLowerCase() })}
      </p>
      <div class="row puzzle-links">
        <LinkButton kind="primary" href={puzzleHref(puzzle)}>
          {t(words.solve)}
        </LinkButton>
        <LinkButton kind="quiet" icon="show" href={puzzleHref(puzzle, "solution")}>
          {t(solvingWords.solution)}
        </LinkButton>
        <SharePuzzle puzzle={puzzle} hints />
        <LinkButton kind="quiet" icon="plus" href={subjectHref("sets/new", puzzle)}>
          {t(shell.makeProblem)}
        </LinkButton>
      </div>
    </>
  );
}
