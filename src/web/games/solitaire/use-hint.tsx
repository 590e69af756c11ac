import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playWords } from "../../../i18n/web/play.js";
import { shell } from "../../../i18n/web/shell.js";
import { solvingWords } from "../../../i18n/web/solitaire.js";
import type { PuzzleDrawing } from "../../../pictures/solitaire/picture.js";
import type { PuzzleHint } from "../../../solitaire/explain/hint.js";
import { cellsIn } from "../../../solitaire/lines.js";
import { type PuzzleMarks, withMark, withSettled } from "../../../solitaire/marks.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { InView } from "../../kit/ui/in-view.js";
import { ErrorText, Progress, useAnnouncement } from "../../kit/ui/notices.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { Reasons } from "../../problems/reasons.js";
import { focusBoard } from "../sea/board/focus.js";
import { puzzleEngine } from "./engine.js";
import { narratorFor } from "./reasons.js";

const [WHERE, WHY, CELLS] = [0, 1, 2];

interface Hinting {
  /** Asks for a hint, or for its next part. */
  more(): void;
  readonly layers: Omit<PuzzleDrawing, "puzzle">;
  readonly note: VNode;
}

/** A hint lasts while the player marks its cells one by one, and goes at any other change. */
function isFollowed(hint: PuzzleHint | null | undefined, asked: PuzzleMarks, marks: PuzzleMarks): boolean {
  if (asked === marks) return true;
  if (hint?.kind !== "step") return false;
  const { water, ship } = hint.step;
  const own = [...water, ...ship];
  const isDone = water.every((cell) => marks[cell] === "~") && ship.every((cell) => marks[cell] === "#");
  return !isDone && [...marks].every((mark, cell) => mark === asked[cell] || own.includes(cell));
}

function layersOf(puzzle: Puzzle, hint: PuzzleHint, part: number): Hinting["layers"] {
  if (hint.kind === "mistake") {
    const clash = part === WHY && hint.trial?.refutation?.clash.focus;
    return part === CELLS ? { wrong: hint.cells } : { focus: clash || cellsIn(puzzle, hint.row) };
  }
  const { focus, water, ship, params } = hint.step;
  // The places of a ship are for the player to find first.
  const tellsAll = part === WHERE && (params.sizes || (params.size && params.count));
  return { focus: tellsAll ? [] : focus, hints: part === CELLS ? [...water, ...ship] : [] };
}

/** A hint in three parts: where to look, why, and the cells. `onHint` hears of each one that is shown. */
export function useHint(
  puzzle: Puzzle,
  marks: PuzzleMarks,
  onMarks: (marks: PuzzleMarks) => void,
  onHint?: () => void,
): Hinting {
  const [asked, setAsked] = useState<{ readonly marks: PuzzleMarks; readonly part: number } | null>(null);
  const answer = useAnswer(puzzleEngine, "hint", asked && [puzzle, asked.marks]);
  const isLive = asked !== null && isFollowed(answer.value, asked.marks, marks);
  const hint = isLive ? answer.value : undefined;
  const part = asked?.part ?? WHERE;
  useLayoutEffect(() => (isLive ? undefined : setAsked(null)), [isLive]);
  useEffect(() => (hint ? onHint?.() : undefined), [Boolean(hint)]);
  const lines = hint ? narratorFor(puzzle).hint(hint)[part]! : [];
  useAnnouncement(lines.map(({ text }) => text).join(" "));

  const box = useRef<HTMLDivElement>(null);
  const close = (): void => {
    if (box.current?.contains(document.activeElement)) focusBoard();
    setAsked(null);
  };
  const more = (): void => {
    if (!isLive) setAsked({ marks, part: WHERE });
    else if (hint && part < CELLS) setAsked({ ...asked, part: part + 1 });
    else if (hint) {
      close();
      onMarks(hint.kind === "step" ? withSettled(puzzle, marks, hint.step) : withMark(puzzle, marks, hint.cells, "."));
    }
  };
  const action = [
    solvingWords.why,
    solvingWords.showCells,
    hint?.kind === "step" ? solvingWords.markThem : solvingWords.eraseThem,
  ];
  const note = (
    <InView news={isLive && !answer.busy && `${asked.marks} ${part}`}>
      {isLive && answer.busy && <Progress label={t(playWords.thinking)} onCancel={close} />}
      {isLive && <ErrorText error={answer.error} />}
      {hint && (
        <div ref={box} class={hint.kind === "step" ? "note puzzle-hint" : "note warning puzzle-hint"}>
          <Reasons steps={lines} />
          <div class="row">
            <Button kind="primary" once={false} onClick={more}>
              {t(action[part]!)}
            </Button>
            <Button kind="quiet" icon="close" label={t(shell.close)} onClick={close} />
          </div>
        </div>
      )}
    </InView>
  );
  return { more, layers: hint ? layersOf(puzzle, hint, part) : {}, note };
}
