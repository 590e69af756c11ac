import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { PuzzleMarks } from "../../../solitaire/marks.js";
import { NO_STEPS, type Steps, type Undoable, undoable } from "../../kit/undo/steps.js";

/** The past of a game whose record holds its strokes. */
export interface OwnPast {
  /** The board before each stroke, oldest first. */
  earlier(): readonly PuzzleMarks[];
  undo(): void;
}

/** Undo and redo for a puzzle's marks. With no past of its own, it remembers for as long as the page is open. */
export function useStrokes(
  marks: PuzzleMarks,
  onMarks: (marks: PuzzleMarks) => void,
  own?: OwnPast,
): Undoable<PuzzleMarks> & Pick<OwnPast, "earlier"> {
  const taken = useSignal<Steps<PuzzleMarks>>(NO_STEPS);
  const recorded = useMemo(() => own?.earlier().toReversed(), [marks]);
  const lastSet = useRef(marks);
  const steps = {
    get value(): Steps<PuzzleMarks> {
      // A board that was changed by other means, such as Restart, has left its future behind.
      return { past: recorded ?? taken.value.past, future: lastSet.current === marks ? taken.value.future : [] };
    },
    set value(next) {
      taken.value = next;
    },
  };
  const set = (next: PuzzleMarks, isUndo: boolean): void => {
    lastSet.current = next;
    if (own && isUndo) own.undo();
    else onMarks(next);
  };
  return {
    ...undoable({ steps, now: () => marks, set, most: Number.POSITIVE_INFINITY }),
    earlier: () => steps.value.past.toReversed(),
  };
}
