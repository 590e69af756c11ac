import { batch } from "@preact/signals";
import { parseJson } from "../../../core/json.js";
import { openRecord } from "../../../core/record.js";
import { huntResult } from "../../games/hunt/result.js";
import { openHunt } from "../../games/hunt/seated.js";
import { battleResult } from "../../games/sea/result.js";
import { openBattle } from "../../games/sea/seated.js";
import { type FreshResult, recordResult, resultOf } from "../../kit/history/results.js";
import { type StoredGame, storedGames } from "../../kit/store/games.js";

/** Enters the finished games that have no result yet, such as those kept by an earlier release. */
export function catchUp(): void {
  batch(() => {
    for (const game of storedGames()) if (!resultOf(game.id)) recordResult(game.id, resultIn(game), game.updated);
  });
}

function resultIn({ id, text }: StoredGame): FreshResult | null {
  try {
    const record = openRecord(parseJson(text));
    if (!record.players?.some(({ level }) => level)) return null;
    return record.game === "sea" ? battleResult(id, openBattle(record)) : huntResult(id, openHunt(record));
  } catch {
    // "My games" reports a damaged record.
    return null;
  }
}
