import { type StoredGame, stampOf, storedGames } from "../store/games.js";
import { cardOf, GAME, gameOf } from "../store/rows.js";
import { moveToArchive } from "../store/storage.js";
import { entryOf } from "./list.js";
import type { SavedKind } from "./summary.js";

/** These stay in localStorage, where a list has them at once. */
const RECENT_GAMES = 25;
const RESULT = "result:";
const REPLAYS_BETWEEN_PAUSES = 10;

/** Finds which games are finished, so that no list has to read them to know. The page stays alive meanwhile. */
async function stampsFor(games: readonly StoredGame[], kinds: readonly SavedKind[]): Promise<Map<string, string>> {
  const stamps = new Map<string, string>();
  for (const [index, game] of games.filter(({ finished }) => !finished).entries()) {
    if (entryOf(game, kinds).summary?.finished) stamps.set(...stampOf(game));
    // Unlike a timer, a message is not slowed in a tab that is out of sight.
    if (index % REPLAYS_BETWEEN_PAUSES === 0) await nextTask();
  }
  return stamps;
}

const nextTask = (): Promise<unknown> =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(null);
  });

/** Moves all but the latest games to the archive, with their results. */
export async function putAwayOldGames(kinds: readonly SavedKind[]): Promise<void> {
  const old = (): readonly StoredGame[] => storedGames().slice(RECENT_GAMES);
  const stamps = await stampsFor(old(), kinds);
  const [all, moved] = [storedGames(), old()].map((games) => new Set(games.map(({ id }) => id)));
  const isMoved = (key: string): boolean => {
    if (!key.startsWith(RESULT)) return moved!.has(gameOf(key)!);
    const id = key.slice(RESULT.length);
    return moved!.has(id) || !all!.has(id);
  };
  await moveToArchive(isMoved, new Map([...stamps].filter(([key]) => isMoved(key))));
}

export const goesToArchive = (key: string): boolean => gameOf(key) !== undefined || key.startsWith(RESULT);

/** Writes many games and results straight to the archive, all or none. Tells whether it took them. */
export async function putAway(texts: ReadonlyMap<string, string>, kinds: readonly SavedKind[]): Promise<boolean> {
  const games = [...texts].flatMap(([key, text]) => {
    const id = key.slice(GAME.length);
    return key.startsWith(GAME) ? [{ ...cardOf(id, text, (beside) => texts.get(beside)), id, text }] : [];
  });
  const ids = new Set([...texts.keys()].flatMap((key) => gameOf(key) ?? []));
  return moveToArchive((key) => ids.has(gameOf(key)!), new Map([...texts, ...(await stampsFor(games, kinds))]));
}
