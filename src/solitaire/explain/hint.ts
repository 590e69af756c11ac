import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { allCells, type Cell, rowOf } from "../../sea/cells.js";
import { checkedMarks, type PuzzleMarks, withMark } from "../marks.js";
import type { Puzzle } from "../puzzle.js";
import { checkedPuzzle } from "../puzzle-file.js";
import { onlySolution } from "../solver/solve.js";
import { nextLeg } from "./route.js";
import { Sheet } from "./sheet.js";
import type { PuzzleStep } from "./step.js";
import { trialAmong } from "./trial.js";

export interface StepHint {
  readonly kind: "step";
  readonly step: PuzzleStep;
}

export interface MistakeHint {
  readonly kind: "mistake";
  /** Every cell that is marked wrongly. */
  readonly cells: readonly Cell[];
  /** The row, from 0, of the one to look for first. */
  readonly row: number;
  /** Refutes that one from the marks that are right. Null if it takes more than a plain trial. */
  readonly trial: PuzzleStep | null;
}

export type PuzzleHint = StepHint | MistakeHint;

/** Of many mistakes, only so many are tried for the shortest refutation. */
const MOST_SUSPECTS = 24;

/**
 * A mistake on the player's board, or else the simplest step from it. Null when every cell is settled. The solution is
 * used only to find mistakes. It throws `no-solution` or `several-solutions` unless there is just one.
 */
export function hintFor(puzzle: Puzzle, marks: PuzzleMarks = "", options: BudgetOptions = {}): PuzzleHint | null {
  const sound = checkedPuzzle(puzzle);
  const own = checkedMarks(sound, marks);
  const meter = new Meter(options, SEARCH_BUDGET);
  const solution = onlySolution(sound, meter).join("").replaceAll(".", "~");
  const cells = allCells(sound).filter((cell) => own[cell] !== "." && own[cell] !== solution[cell]);
  const sheet = Sheet.of(sound, withMark(sound, own, cells, "."));
  if (cells.length === 0) return sheet.blankCount() === 0 ? null : { kind: "step", step: nextLeg(sheet, meter).step };
  const suspects = cells.slice(0, MOST_SUSPECTS).map((cell) => ({ cell, isShip: own[cell] === "#" }));
  const trial = trialAmong(sheet, suspects, meter);
  return { kind: "mistake", cells, row: rowOf(sound, trial?.focus[0] ?? cells[0]!), trial };
}
