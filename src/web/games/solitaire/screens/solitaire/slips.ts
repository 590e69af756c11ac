import type { Cell } from "../../../../../sea/cells.js";
import type { PuzzleMarks } from "../../../../../solitaire/marks.js";

interface Slips {
  /** How many cells the player marked. */
  readonly marked: number;
  /** Those that had a wrong mark while work went on elsewhere, the earliest first. */
  readonly wrong: readonly Cell[];
}

/** `boards` run from the fresh one to the solved one. A tap passes through water on its way to a ship, and that is no slip. */
export function slipsIn(boards: readonly PuzzleMarks[]): Slips {
  const [fresh, solved] = [boards[0]!, boards.at(-1)!];
  const [marked, wrong] = [new Set<Cell>(), new Set<Cell>()];
  for (const [stroke, board] of boards.entries()) {
    for (const [cell, mark] of [...board].entries()) {
      if (mark === fresh[cell] || mark === ".") continue;
      marked.add(cell);
      if ((mark === "#") !== (solved[cell] === "#") && boards[stroke + 1]?.[cell] === mark) wrong.add(cell);
    }
  }
  return { marked: marked.size, wrong: [...wrong] };
}
