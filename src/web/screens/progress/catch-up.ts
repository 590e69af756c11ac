import { batch } from "@preact/signals";
import { parseJson } from "../../../core/json.js";
import { openRecord } from "../../../core/record.js";
import type { GameProgress } from "../../games/module.js";
import { type FreshResult, recordResult, resultOf } from "../../kit/history/results.js";
import { type StoredGame, storedGames } from "../../kit/store/games.js";

type Games = ReadonlyMap<string, GameProgress>;

/** Enters the finished games that have no result yet, such as those kept by an earlier release. */
export function catchUp(games: Games): void {
  batch(() => {
    for (const game of storedGames())
      if (!resultOf(game.id)) recordResult(game.id, resultIn(game, games), game.updated);
  });
}

function resultIn({ id, text }: StoredGame, games: Games): FreshResult | null {
  try {
    const record = openRecord(parseJson(text));
    if (!record.players?.some(({ level }) => level)) return null;
    return games.get(record.game)?.matches?.resultOf(id, record) ?? null;
  } catch {
    // "My games" reports a damaged record.
    return null;
  }
}
