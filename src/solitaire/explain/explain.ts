import { checkChoice } from "../../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { GRADES, type Grade, type Puzzle } from "../puzzle.js";
import { checkedPuzzle } from "../puzzle-file.js";
import { onlySolution } from "../solver/solve.js";
import { gradeOf, routeFrom } from "./route.js";
import { Sheet } from "./sheet.js";
import type { PuzzleStep } from "./step.js";

export interface ExplainPuzzleOptions extends BudgetOptions {
  /** Takes a trial wherever a technique above this grade would be needed. Trials may use any up to `hard` inside. */
  readonly upTo?: Grade;
}

export interface PuzzleExplanation {
  /** That of the hardest technique used. */
  readonly grade: Grade;
  /** With the clues, they settle every cell. */
  readonly steps: readonly PuzzleStep[];
}

/** Solves a puzzle as a person would. It throws `no-solution` or `several-solutions` unless there is just one. */
export function explainPuzzle(puzzle: Puzzle, options: ExplainPuzzleOptions = {}): PuzzleExplanation {
  const sound = checkedPuzzle(puzzle);
  const meter = new Meter(options, SEARCH_BUDGET);
  const { upTo = "expert" } = options;
  checkChoice("upTo", GRADES, upTo);
  // Only the verdict is wanted: the steps are found without the solution.
  onlySolution(sound, meter);
  const steps = routeFrom(Sheet.of(sound), upTo, meter);
  return { grade: gradeOf(steps), steps };
}
