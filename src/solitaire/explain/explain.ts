import { checkChoice } from "../../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import type { Cell } from "../../sea/cells.js";
import { GRADES, type Grade, type Puzzle, type SolvedGrid } from "../puzzle.js";
import { checkedPuzzle } from "../puzzle-file.js";
import { oneOrTwoSolutions, refuseSeveral } from "../solver/solve.js";
import { settle } from "./chain.js";
import { gradeOf, meterAfterProof, routeFrom } from "./route.js";
import { Sheet } from "./sheet.js";
import type { PuzzleStep } from "./step.js";

export interface ExplainPuzzleOptions extends BudgetOptions {
  /** Takes a trial wherever a technique above this grade would be needed. Trials may use any up to `hard` inside. */
  readonly upTo?: Grade;
  /** Explains what is forced in a puzzle with several solutions, where it would otherwise throw. */
  readonly allowSeveral?: boolean;
}

export interface PuzzleExplanation {
  /** That of the hardest technique used. */
  readonly grade: Grade;
  /** With the clues, they settle every cell but those of the `choice`. */
  readonly steps: readonly PuzzleStep[];
  /** What is left of a puzzle with several solutions. */
  readonly choice?: PuzzleChoice;
}

export interface PuzzleChoice {
  /** Each is a ship in one solution and water in another. */
  readonly cells: readonly Cell[];
  /** Two of the solutions. */
  readonly grids: readonly [SolvedGrid, SolvedGrid];
}

/** Solves a puzzle as a person would. It throws `no-solution`, or `several-solutions` unless they are allowed. */
export function explainPuzzle(puzzle: Puzzle, options: ExplainPuzzleOptions = {}): PuzzleExplanation {
  const sound = checkedPuzzle(puzzle);
  const meter = new Meter(options, SEARCH_BUDGET);
  const { upTo = "expert", allowSeveral = false } = options;
  checkChoice("upTo", GRADES, upTo);
  checkChoice("allowSeveral", [true, false], allowSeveral);
  // Only the verdict is wanted: the steps are found without the solution.
  const [first, second] = oneOrTwoSolutions(sound, meter);
  if (second && !allowSeveral) refuseSeveral(sound, first, second);
  const sheet = Sheet.of(sound);
  const steps = routeFrom(sheet, upTo, second ? meter : meterAfterProof(options, meter));
  for (const step of steps) settle(sheet, step);
  const choice = second && { cells: sheet.cellsOf(sheet.blanks), grids: [first, second] as const };
  return { grade: gradeOf(steps), steps, ...(choice && { choice }) };
}
