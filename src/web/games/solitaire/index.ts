import { gamePlaceHints } from "../../../i18n/web/doors.js";
import { puzzleListWords } from "../../../i18n/web/solitaire-list.js";
import type { GameModule } from "../module.js";
import { PuzzleArt } from "./art.js";
import { describeChosenPuzzle, startChosenPuzzle } from "./choices.js";
import { daily } from "./daily-part.js";
import { SAVED_PUZZLES } from "./saved.js";

export const solitaireModule: GameModule = {
  id: "solitaire",
  name: puzzleListWords.name,
  about: puzzleListWords.about,
  icon: "grid",
  Art: PuzzleArt,
  quick: { start: startChosenPuzzle, describe: describeChosenPuzzle },
  places: [{ door: "teach", screen: "book", name: puzzleListWords.book, about: gamePlaceHints.book }],
  saved: [SAVED_PUZZLES],
  progress: () => import("./progress.js"),
  daily,
};
