import type { GameRecord } from "../../../core/record.js";
import { sumOf } from "../../../core/sum.js";
import { gradeNames } from "../../../i18n/solitaire-grades.js";
import { puzzleListWords } from "../../../i18n/web/solitaire-list.js";
import { fromRecord, type PuzzleGame } from "../../../solitaire/game.js";
import { progressOf } from "../../../solitaire/progress.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import type { Gist, SavedKind } from "../../kit/saved/summary.js";
import { language, t } from "../../kit/settings.js";

export const SAVED_PUZZLES: SavedKind = { kind: "solitaire", screen: "solitaire", gist };

export function titleOf({ day }: PuzzleGame): string {
  if (!day) return t(puzzleListWords.title);
  const date = new Date(day).toLocaleDateString(language.value, { day: "numeric", month: "long", timeZone: "UTC" });
  return t(puzzleListWords.daily, { day: date });
}

export function factsOf({ width, height, grade }: Puzzle): string[] {
  return [...(grade ? [t(gradeNames[grade])] : []), `${width}×${height}`];
}

function gist(record: GameRecord): Gist {
  const game = fromRecord(record);
  const { solved, fleet } = progressOf(game.puzzle, game.marks);
  const found = sumOf(fleet.map((ships) => Math.min(ships.found, ships.count)));
  const state = t(solved ? puzzleListWords.solved : puzzleListWords.found, { found, count: game.puzzle.fleet.length });
  return { title: titleOf(game), facts: [...factsOf(game.puzzle), state], finished: solved, reviewable: false };
}
