import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { playWords } from "../../../i18n/web/play.js";
import { solvingWords } from "../../../i18n/web/solitaire.js";
import { allCells, type Cell } from "../../../sea/cells.js";
import { cellsIn } from "../../../solitaire/lines.js";
import { checkedMarks, type PuzzleMark, type PuzzleMarks, withMark } from "../../../solitaire/marks.js";
import { progressOf } from "../../../solitaire/progress.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { t } from "../../kit/settings.js";
import { Button, Segmented } from "../../kit/ui/controls.js";
import { announce } from "../../kit/ui/notices.js";
import { usePageKeys } from "../../kit/ui/use-page-keys.js";
import { UndoButtons } from "../../kit/undo/buttons.js";
import type { Drag } from "../sea/board/pointer.js";
import { puzzleParts, type Spot, spotDescriber } from "./board/board.js";
import { useHint } from "./use-hint.js";
import { type OwnPast, useStrokes } from "./use-strokes.js";
import "./solving.css";

const tool = signal<PuzzleMark>("~");

/** By the key's place, so that they work in any layout. */
const KEY_MARKS: Readonly<Record<string, PuzzleMark>> = { KeyW: "~", KeyS: "#", Delete: ".", Backspace: "." };

interface SolvingProps {
  readonly puzzle: Puzzle;
  /** They may come from a link. Any that do not fit the puzzle count as a fresh board. */
  readonly marks: string;
  /** Hears of each whole stroke. */
  readonly onMarks: (marks: PuzzleMarks) => void;
  readonly hints: boolean;
  readonly onHint?: () => void;
  /** For a game that keeps its own history. Otherwise strokes can be undone for as long as the page is open. */
  readonly history?: OwnPast;
  /** The board before a guess. Whatever has been marked since is drawn in pencil. */
  readonly checkpoint?: PuzzleMarks;
  /** Cells to highlight while no hint is shown. */
  readonly focus?: readonly Cell[];
}

export interface Solving {
  readonly parts: ReturnType<typeof puzzleParts>;
  readonly tools: VNode;
  readonly hint: VNode;
  readonly isHinting: boolean;
  readonly marks: PuzzleMarks;
  readonly solved: boolean;
}

function readMarks(puzzle: Puzzle, text: string): PuzzleMarks {
  return checkedMarks(puzzle, text.length === puzzle.width * puzzle.height && /^[.~#]*$/.test(text) ? text : "");
}

/** All that it takes to solve a puzzle, for a game, a lesson or a teacher's problem to lay out. It stores nothing. */
export function useSolving({ puzzle, onMarks, hints, onHint, focus, checkpoint, ...props }: SolvingProps): Solving {
  const marks = readMarks(puzzle, props.marks);
  const strokes = useStrokes(marks, onMarks, props.history);
  const commit = (next: PuzzleMarks): void => {
    if (next === marks) return;
    strokes.change(next);
    const changed = allCells(puzzle).filter((cell) => next[cell] !== marks[cell]);
    const describe = spotDescriber({ puzzle, marks: next });
    announce(
      changed
        .slice(0, 12)
        .map((cell) => describe({ cell }))
        .join("; "),
    );
  };
  const hint = useHint({ puzzle, marks, earlier: strokes.earlier, onMarks: commit, onHint });
  const { painted, onDrag } = usePainting(puzzle, marks, commit);
  const { solved } = progressOf(puzzle, marks);
  const offersHint = hints && !solved;

  const set = (cell: Cell, mark: PuzzleMark): void =>
    commit(withMark(puzzle, marks, [cell], marks[cell] === mark ? "." : mark));
  const onSpot = ({ cell, line }: Spot): void => {
    if (cell === undefined)
      commit(
        withMark(
          puzzle,
          marks,
          cellsIn(puzzle, line).filter((each) => marks[each] === "."),
          "~",
        ),
      );
    else {
      const cycle: PuzzleMark[] = tool.value === "." ? ["."] : tool.value === "~" ? ["~", "#", "."] : ["#", "~", "."];
      set(cell, cycle[(cycle.indexOf(marks[cell] as PuzzleMark) + 1) % cycle.length]!);
    }
  };
  const onKey = ({ code }: KeyboardEvent, { cell }: Spot): boolean => {
    const mark = KEY_MARKS[code];
    if (mark && cell !== undefined) set(cell, mark);
    return mark !== undefined;
  };
  usePageKeys(({ code }) => {
    if (code === "KeyH" && offersHint) hint.more();
    else if (code === "KeyZ") strokes.undo();
    else return false;
    return true;
  });

  const { scene } = hint;
  // A supposed board is not the player's to mark, so a tap on it only brings their own back.
  const isSupposed = scene !== undefined && scene.marks !== marks;
  const handlers = isSupposed
    ? { onSpot: hint.close }
    : !solved && { onSpot, onKey, onDrag, onAltCell: (cell: Cell) => set(cell, "#") };
  const shown = solved ? marks.replaceAll(".", "~") : (painted ?? scene?.marks ?? marks);
  const pencilled = checkpoint && !solved ? allCells(puzzle).filter((cell) => shown[cell] !== checkpoint[cell]) : [];
  const parts = puzzleParts({ puzzle, ...(scene ?? { focus, pencilled }), marks: shown, ...handlers });
  const tools = (
    <div class="row puzzle-tools">
      <Segmented<PuzzleMark>
        label={t(solvingWords.tool)}
        hideLabel
        value={tool.value}
        onChange={(value) => (tool.value = value)}
        options={[
          { value: "~", label: t(solvingWords.water) },
          { value: "#", label: t(solvingWords.ship) },
          { value: ".", label: t(solvingWords.erase) },
        ]}
      />
      <UndoButtons {...strokes} />
      {hints && (
        <Button
          once
          icon="hint"
          label={t(playWords.hint)}
          aria-disabled={solved}
          onClick={() => offersHint && hint.more()}
        />
      )}
    </div>
  );
  return { parts, tools, hint: hint.note, isHinting: scene !== undefined, marks, solved };
}

/** A drag marks the blanks that it crosses, or erases, and counts as one stroke. One that turns into a scroll marks nothing. */
function usePainting(
  puzzle: Puzzle,
  marks: PuzzleMarks,
  commit: (marks: PuzzleMarks) => void,
): { painted: PuzzleMarks | null; onDrag(phase: Drag["phase"], cell: Cell | null): void } {
  // Several moves may come before the next drawing.
  const stroke = useRef<{ marks: PuzzleMarks; mark: PuzzleMark } | null>(null);
  const [painted, setPainted] = useState<PuzzleMarks | null>(null);
  const onDrag = (phase: Drag["phase"], cell: Cell | null): void => {
    // A drag that starts on a mark carries that mark on.
    const under = cell === null || tool.value === "." ? "." : (marks[cell] as PuzzleMark);
    if (phase === "start") stroke.current = { marks, mark: under === "." ? tool.value : under };
    const held = stroke.current;
    if (!held) return;
    if (cell !== null && (held.mark === "." || held.marks[cell] === "."))
      held.marks = withMark(puzzle, held.marks, [cell], held.mark);
    const isOver = phase !== "start" && phase !== "move";
    setPainted(isOver ? null : held.marks);
    if (!isOver) return;
    stroke.current = null;
    if (phase !== "cancel") commit(held.marks);
  };
  return { painted, onDrag };
}
