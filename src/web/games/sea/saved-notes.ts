import type { GameRecord } from "../../../core/record.js";
import { gamesWords } from "../../../i18n/web/games.js";
import { shell } from "../../../i18n/web/shell.js";
import { replayNotes } from "../../../sea/advice/notes.js";
import { isSunk } from "../../../sea/game.js";
import type { Gist, SavedKind } from "../../kit/saved/summary.js";
import { t } from "../../kit/settings.js";
import { rulesName } from "./rules/choices.js";

export const SAVED_NOTES: SavedKind = { kind: "sea-notes", screen: "adviser", gist };

function gist(record: GameRecord): Gist {
  const { rules, turns } = replayNotes(record).position;
  return {
    title: `${t(shell.adviser)}: ${rulesName(rules)}`,
    facts: [t(gamesWords.moves, { count: turns.length })],
    finished: isSunk({ rules, turns }),
    reviewable: turns.length > 0,
  };
}
