import type { Cell } from "../../../../sea/cells.js";
import type { PuzzleStep } from "../../../../solitaire/explain/step.js";
import type { PuzzleMarks } from "../../../../solitaire/marks.js";
import type { Puzzle } from "../../../../solitaire/puzzle.js";

/** A few steps cut out of a puzzle's explanation. */
export interface Drill {
  readonly puzzle: Puzzle;
  /** The board before them. */
  readonly start: PuzzleMarks;
  /** The steps that the learner is to make. */
  readonly steps: readonly PuzzleStep[];
  readonly solution: PuzzleMarks;
  /** Where the learner is told to look. */
  readonly focus?: readonly Cell[];
}

/** The cells of these steps that do not yet have the marks which the steps give them. */
export const unmarked = (steps: readonly PuzzleStep[], marks: PuzzleMarks): Cell[] =>
  steps.flatMap(({ water, ship }) => [
    ...water.filter((cell) => marks[cell] !== "~"),
    ...ship.filter((cell) => marks[cell] !== "#"),
  ]);

export const wrongMarks = ({ solution }: Drill, marks: PuzzleMarks): Cell[] =>
  [...marks].flatMap((mark, cell) => (mark !== "." && mark !== solution[cell] ? cell : []));

/** The cell that a trial supposes something of, and the mark that it supposes. */
export function suppositionOf({ water, ship }: PuzzleStep): { readonly cell: Cell; readonly mark: "#" | "~" } {
  return water.length > 0 ? { cell: water[0]!, mark: "#" } : { cell: ship[0]!, mark: "~" };
}
