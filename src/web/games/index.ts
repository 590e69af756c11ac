import type { VNode } from "preact";
import type { Message } from "../../i18n/translate.js";
import { homeWords } from "../../i18n/web/home.js";
import { shell } from "../../i18n/web/shell.js";
import { puzzleListWords } from "../../i18n/web/solitaire-list.js";
import type { SavedKind } from "../kit/saved/summary.js";
import type { IconName } from "../kit/ui/icon.js";
import { HuntArt } from "./hunt/art.js";
import { describeChosenHunt, startChosenHunt } from "./hunt/choices.js";
import { SAVED_HUNTS } from "./hunt/saved.js";
import { SeaArt } from "./sea/art.js";
import { describeChosenBattle, startChosenBattle } from "./sea/choices.js";
import { SAVED_BATTLES } from "./sea/saved.js";
import { SAVED_NOTES } from "./sea/saved-notes.js";
import { PuzzleArt } from "./solitaire/art.js";
import { describeChosenPuzzle, startChosenPuzzle } from "./solitaire/choices.js";
import { SAVED_PUZZLES } from "./solitaire/saved.js";

/** All that the rest of the page knows of a game. It loads with the first screen, so keep its imports small. */
export interface ListedGame {
  /** The screen that starts it, at `#/SCREEN`. */
  readonly screen: string;
  readonly name: Message;
  readonly about: Message;
  /** For the menu. The default is a grid. */
  readonly icon?: IconName;
  /** A square picture for its card. */
  readonly Art: () => VNode;
  readonly saved: readonly SavedKind[];
  /** Starts a game in one tap, with the settings that were chosen last. */
  readonly quick?: { readonly start: () => void; readonly describe: () => readonly string[] };
}

/** The header, the menu, the home page and "My games" all follow this list. */
export const GAMES: readonly ListedGame[] = [
  {
    screen: "sea",
    name: shell.sea,
    about: homeWords.sea,
    icon: "target",
    Art: SeaArt,
    saved: [SAVED_BATTLES, SAVED_NOTES],
    quick: { start: startChosenBattle, describe: describeChosenBattle },
  },
  {
    screen: "hunt",
    name: shell.hunt,
    about: homeWords.hunt,
    icon: "flag",
    Art: HuntArt,
    saved: [SAVED_HUNTS],
    quick: { start: startChosenHunt, describe: describeChosenHunt },
  },
  {
    screen: "solitaire",
    name: puzzleListWords.name,
    about: puzzleListWords.about,
    Art: PuzzleArt,
    saved: [SAVED_PUZZLES],
    quick: { start: startChosenPuzzle, describe: describeChosenPuzzle },
  },
];

export const SAVED_KINDS: readonly SavedKind[] = GAMES.flatMap(({ saved }) => saved);
