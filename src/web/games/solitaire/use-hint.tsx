import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { puzzleWords } from "../../../i18n/solitaire.js";
import type { Message } from "../../../i18n/translate.js";
import { playWords } from "../../../i18n/web/play.js";
import { shell } from "../../../i18n/web/shell.js";
import { solvingWords } from "../../../i18n/web/solitaire.js";
import { allCells } from "../../../sea/cells.js";
import type { PuzzleHint } from "../../../solitaire/explain/hint.js";
import { hintScenes, type Scene } from "../../../solitaire/explain/scenes.js";
import { type PuzzleMarks, withMark, withSettled } from "../../../solitaire/marks.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { InView } from "../../kit/ui/in-view.js";
import { ErrorText, Progress, useAnnouncement } from "../../kit/ui/notices.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { focusBoard } from "../sea/board/focus.js";
import { puzzleEngine } from "./engine.js";
import { narratorFor } from "./reasons.js";

interface HintProps {
  readonly puzzle: Puzzle;
  readonly marks: PuzzleMarks;
  /** The board before each stroke, oldest first. */
  earlier(): readonly PuzzleMarks[];
  onMarks(marks: PuzzleMarks): void;
  /** Hears of each hint that is shown. */
  readonly onHint?: () => void;
}

interface Hinting {
  /** Asks for a hint, or for its next part. */
  more(): void;
  close(): void;
  /** What the board must show while the hint is read. In a supposition its marks are not the player's. */
  readonly scene: Scene | undefined;
  readonly note: VNode;
}

interface Question {
  readonly marks: PuzzleMarks;
  readonly earlier: readonly PuzzleMarks[];
  readonly part: number;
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

/** What the player has marked since asking is no part of the reason, and is drawn in pencil. */
function followed(puzzle: Puzzle, scene: Scene, marks: PuzzleMarks): Scene {
  const pencilled = allCells(puzzle).filter((cell) => marks[cell] !== scene.marks[cell]);
  return pencilled.length > 0 ? { ...scene, marks, pencilled } : scene;
}

function actionAfter(hint: PuzzleHint, part: number, count: number): Message {
  if (part === count - 1) return hint.kind === "step" ? solvingWords.markThem : solvingWords.eraseThem;
  return part === 0 ? solvingWords.why : part === count - 2 ? solvingWords.showCells : solvingWords.thenWhat;
}

/** A hint, a part at a time: where to look, why, and the cells. */
export function useHint({ puzzle, marks, earlier, onMarks, onHint }: HintProps): Hinting {
  const [asked, setAsked] = useState<Question | null>(null);
  const answer = useAnswer(puzzleEngine, "hint", asked && [puzzle, asked.marks, asked.earlier]);
  const isLive = asked !== null && isFollowed(answer.value, asked.marks, marks);
  const hint = isLive ? answer.value : undefined;
  const scenes = useMemo(() => (hint ? hintScenes(puzzle, asked!.marks, hint) : []), [hint]);
  const part = asked?.part ?? 0;
  const scene = scenes[part];
  useLayoutEffect(() => (isLive ? undefined : setAsked(null)), [isLive]);
  useEffect(() => (hint ? onHint?.() : undefined), [Boolean(hint)]);
  const text = scene && narratorFor(puzzle).say(scene.saying);
  useAnnouncement(text);

  const box = useRef<HTMLDivElement>(null);
  const close = (): void => {
    if (box.current?.contains(document.activeElement)) focusBoard();
    setAsked(null);
  };
  const finish = (next: PuzzleMarks): void => {
    close();
    onMarks(next);
  };
  const more = (): void => {
    if (!isLive) setAsked({ marks, earlier: earlier(), part: 0 });
    else if (part < scenes.length - 1) setAsked({ ...asked, part: part + 1 });
    else if (hint?.kind === "step") finish(withSettled(puzzle, marks, hint.step));
    else if (hint) finish(withMark(puzzle, marks, hint.cells, "."));
  };
  const lastSound = hint?.kind === "mistake" && (part === 0 || part === scenes.length - 1) && hint.lastSound;
  const note = (
    <InView news={isLive && (answer.error ?? text)}>
      {isLive && answer.busy && <Progress label={t(playWords.thinking)} onCancel={close} />}
      {isLive && <ErrorText error={answer.error} />}
      {hint && (
        <div ref={box} class={hint.kind === "step" ? "note puzzle-hint" : "note warning puzzle-hint"}>
          <div class="row">
            <Button
              kind="quiet"
              icon="back"
              label={t(solvingWords.stepBack)}
              aria-disabled={part === 0}
              onClick={() => setAsked({ ...asked!, part: Math.max(part - 1, 0) })}
            />
            <Button kind="primary" once={false} onClick={more}>
              {t(actionAfter(hint, part, scenes.length))}
            </Button>
            <Button kind="quiet" icon="close" label={t(shell.close)} onClick={close} />
          </div>

          <p>{text}</p>
          {lastSound && (
            <p class="puzzle-rewind">
              {t(puzzleWords.lastSound, { strokes: lastSound.strokes })}
              <Button once onClick={() => finish(lastSound.marks)}>
                {t(solvingWords.goBack)}
              </Button>
            </p>
          )}
        </div>
      )}
    </InView>
  );
  return { more, close, note, scene: scene?.marks === asked?.marks ? scene && followed(puzzle, scene, marks) : scene };
}
