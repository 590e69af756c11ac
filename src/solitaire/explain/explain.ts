import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { GRADES, type Grade, type Puzzle } from "../puzzle.js";
import { checkedPuzzle } from "../puzzle-file.js";
import { onlySolution } from "../solver/solve.js";
import { nextLink, settle, stepOf } from "./chain.js";
import { Sheet } from "./sheet.js";
import { type PuzzleStep, TECHNIQUES } from "./step.js";
import { shortestTrial } from "./trial.js";

export interface PuzzleExplanation {
  /** That of the hardest technique used. */
  readonly grade: Grade;
  /** With the clues, they settle every cell. */
  readonly steps: readonly PuzzleStep[];
}

/** The simplest step from this sheet, which must be unfinished and have just one solution. */
export function nextStep(sheet: Sheet, meter: Meter): PuzzleStep {
  const link = nextLink(sheet, "expert", meter);
  return link ? stepOf(link) : shortestTrial(sheet, meter)!;
}

/** Solves a puzzle as a person would. It throws `no-solution` or `several-solutions` unless there is just one. */
export function explainPuzzle(puzzle: Puzzle, options: BudgetOptions = {}): PuzzleExplanation {
  const sound = checkedPuzzle(puzzle);
  const meter = new Meter(options, SEARCH_BUDGET);
  // Only the verdict is wanted: the steps are found without the solution.
  onlySolution(sound, meter);
  const sheet = Sheet.of(sound);
  const steps: PuzzleStep[] = [];
  while (sheet.blankCount() > 0) {
    const step = nextStep(sheet, meter);
    steps.push(step);
    settle(sheet, step);
  }
  const grade = GRADES.findLast((grade) => steps.some(({ technique }) => TECHNIQUES[technique] === grade));
  return { grade: grade ?? "easy", steps };
}
