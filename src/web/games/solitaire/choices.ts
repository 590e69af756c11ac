import { LIMITS } from "../../../core/limits.js";
import { checked, fields, list, whole } from "../../../core/schema.js";
import { gradeNames } from "../../../i18n/solitaire-grades.js";
import { PUZZLE_SIZES } from "../../../solitaire/fleets.js";
import type { MakePuzzleOptions } from "../../../solitaire/make.js";
import { GRADES } from "../../../solitaire/puzzle.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keptChoice, keptSetting } from "../../kit/store/kept.js";

const side = whole(1, LIMITS.puzzleSide);
const ownBoard = fields({ width: side, height: side, fleet: list(side, 1, LIMITS.puzzleShips) });

// What was last chosen for a new puzzle.
export const chosenGrade = keptChoice("puzzle-grade", GRADES);
export const chosenSize = keptChoice("puzzle-size", [8, ...PUZZLE_SIZES]);
/** A board and fleet of the player's own, which take the place of that size. */
export const chosenBoard = keptSetting("puzzle-board", (stored) => (stored ? checked(ownBoard, stored) : null));

export function chosenPuzzle(): MakePuzzleOptions {
  return { grade: chosenGrade.value, ...(chosenBoard.value ?? { width: chosenSize.value, height: chosenSize.value }) };
}

export const startChosenPuzzle = (): void => navigate(href("solitaire/new"));

export function describeChosenPuzzle(): string[] {
  const { width, height } = chosenPuzzle();
  return [t(gradeNames[chosenGrade.value]), `${width}×${height}`];
}
