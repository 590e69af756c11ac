import type { GameRecord } from "../../../core/record.js";
import { gamesWords } from "../../../i18n/web/games.js";
import { shell } from "../../../i18n/web/shell.js";
import type { Gist, SavedKind } from "../../kit/saved/summary.js";
import { t } from "../../kit/settings.js";
import { rulesName } from "./rules/choices.js";
import { openBattle, playersText, winnerText } from "./seated.js";

export const SAVED_BATTLES: SavedKind = { kind: "sea", screen: "sea", gist };

function gist(record: GameRecord): Gist {
  const { game, details } = openBattle(record);
  const turns = game.turns[0].length + game.turns[1].length;
  const { winner } = game;
  const progress = game.phase === "placing" ? t(gamesWords.placing) : t(gamesWords.moves, { count: turns });
  const result = winner === null ? progress : winnerText(details, winner);
  return {
    title: `${t(shell.sea)}: ${rulesName(game.rules)}`,
    facts: [playersText(details), result],
    finished: winner !== null,
    reviewable: winner !== null && turns > 0,
  };
}
