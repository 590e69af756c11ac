import { gradeNames } from "../../../i18n/solitaire-grades.js";
import { PUZZLE_SIZES } from "../../../solitaire/fleets.js";
import { GRADES } from "../../../solitaire/puzzle.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keptChoice } from "../../kit/store/kept.js";

// What was last chosen for a new puzzle.
export const chosenGrade = keptChoice("puzzle-grade", GRADES);
export const chosenSize = keptChoice("puzzle-size", [8, ...PUZZLE_SIZES]);

export const startChosenPuzzle = (): void => navigate(href("solitaire/new"));

export function describeChosenPuzzle(): string[] {
  return [t(gradeNames[chosenGrade.value]), `${chosenSize.value}×${chosenSize.value}`];
}
