import { PuzzleNarrator } from "../../../i18n/solitaire-reasons.js";
import type { PuzzleStep } from "../../../solitaire/explain/step.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { letters, translate } from "../../kit/settings.js";
import type { ReasonStep } from "../../problems/reasons.js";

export const narratorFor = ({ width }: Puzzle): PuzzleNarrator =>
  new PuzzleNarrator(translate.value, letters.value, width);

/** An explanation in the reader's words. */
export function puzzleSteps(puzzle: Puzzle, steps: readonly PuzzleStep[]): ReasonStep[] {
  return steps.flatMap((step) => narratorFor(puzzle).step(step));
}
