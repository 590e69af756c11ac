import { batch } from "@preact/signals";
import { parseJson } from "../../../core/json.js";
import { openRecord } from "../../../core/record.js";
import type { GameProgress } from "../../games/module.js";
import { type FreshResult, recordResult, withoutResults } from "../../kit/history/results.js";
import { loadGames, type StoredGame, storedGames } from "../../kit/store/games.js";

type Games = ReadonlyMap<string, GameProgress>;

/** Enters the finished games that have no result yet, such as those kept by an earlier release. */
export async function catchUp(games: Games): Promise<void> {
  // A game in the archive is known to be finished or not, and a recent one has to be replayed.
  const open = (): StoredGame[] =>
    withoutResults(storedGames().filter((game) => game.withComputer && (game.finished || game.text !== undefined)));
  await loadGames(open());
  batch(() => {
    for (const game of open()) recordResult(game.id, resultIn(game, games), game.updated);
  });
}

function resultIn({ id, text = "" }: StoredGame, games: Games): FreshResult | null {
  try {
    const record = openRecord(parseJson(text));
    if (!record.players?.some(({ level }) => level)) return null;
    return games.get(record.game)?.matches?.resultOf(id, record) ?? null;
  } catch {
    // "My games" reports a damaged record.
    return null;
  }
}
