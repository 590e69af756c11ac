import { computed, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { parseJson } from "../../../core/json.js";
import { formatRecord, type GameRecord } from "../../../core/record.js";
import { fingerprint } from "../share/digest.js";
import { KEEP_BOTH, storedTexts } from "./kinds.js";
import { askToPersist } from "./persistence.js";
import { CARD, type Card, cardOf, finishedStamp, GAME, gameOf } from "./rows.js";
import { changed, isLoaded, keysUnder, loadRows, peekText, readText, textsUnder, writeTexts } from "./storage.js";

/** By then a game is more than a look at the page. */
const EVENTS_WORTH_KEEPING = 10;

storedTexts({
  key: `${GAME}*`,
  companions: ["beside:"],
  merge: (mine, theirs) => (continues(mine, theirs) ? mine : continues(theirs, mine) ? theirs : KEEP_BOTH),
});

/** Whether one record is another with more moves. Events come last in a record, so its text says so. */
function continues(later: string, earlier: string): boolean {
  return earlier.includes('"events"') && later.startsWith(earlier.replace(/\s*\]\s*\}\s*$/, ""));
}

/** The key for something that belongs to a game but not to its record. It is deleted with the game. */
export const besideGame = (id: string, name: string): string => `beside:${id}:${name}`;

export interface StoredGame extends Card {
  readonly id: string;
  /** The record exactly as it is stored, which may be damaged. An old game has none until `loadGames` has read it. */
  readonly text?: string;
}

/** Keeps a new game in this browser, and returns its id. */
export function addGame(record: GameRecord): string {
  const id = freshId();
  write(id, formatRecord(record));
  return id;
}

export const freshId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 36).toString(36)).join("");

/** The id of this very record, which is added unless the browser already has it. */
export function keepOnce(record: GameRecord): string {
  const text = formatRecord(record);
  const digest = fingerprint(text);
  const isSame = (game: StoredGame): boolean => (game.text === undefined ? game.digest === digest : game.text === text);
  return storedGames().find(isSame)?.id ?? addGame(record);
}

function write(id: string, text: string): void {
  void writeTexts(
    new Map([
      [GAME + id, text],
      [besideGame(id, "updated"), String(Date.now())],
    ]),
  );
}

/** Tells whether they are gone for good. */
export function deleteGames(ids: readonly string[]): Promise<boolean> {
  const doomed = new Set(ids);
  const beside = keysUnder("beside:").filter((key) => doomed.has(gameOf(key)!));
  const keys = [...ids.flatMap((id) => [GAME + id, CARD + id]), ...beside];
  return writeTexts(new Map(keys.map((key) => [key, null])));
}

/** The same card is read once, since there may be thousands. */
const cards = new Map<string, { readonly card: string; readonly game: StoredGame }>();

const listed = computed((): readonly StoredGame[] => {
  const games = new Map<string, StoredGame>();
  for (const [key, card] of textsUnder(CARD)) {
    if (cards.get(key)?.card !== card)
      cards.set(key, { card, game: { ...JSON.parse(card), id: key.slice(CARD.length) } });
    const { game } = cards.get(key)!;
    games.set(game.id, game);
  }
  for (const [key, text] of textsUnder(GAME)) {
    const id = key.slice(GAME.length);
    games.set(id, { ...cardOf(id, text, peekText), id, text });
  }
  return [...games.values()].sort((a, b) => b.updated - a.updated);
});

/** Every game, the latest first. */
export const storedGames = (): readonly StoredGame[] => listed.value;

/** Reads those of these games that are in the archive. With `holding`, only those whose record has that text. */
export async function loadGames(games: readonly Pick<StoredGame, "id">[], holding = ""): Promise<void> {
  const keys = games.map(({ id }) => GAME + id).filter((key) => !isLoaded(key));
  if (keys.length > 0)
    await loadRows(keys, (row) => !holding || [...row.values()].some((text) => text.includes(holding)));
}

/** Like `loadGames`, in a component. It is true once they have been read. */
export function useLoaded(games: readonly StoredGame[], holding?: string): boolean {
  const wanted = games.filter(({ text }) => text === undefined);
  const request = `${holding} ${wanted.map(({ id }) => id)}`;
  const [answered, setAnswered] = useState("");
  useEffect(() => void loadGames(wanted, holding).then(() => setAnswered(request)), [request]);
  return wanted.length === 0 || answered === request;
}

/** What notes that a game has been replayed and found finished. */
export const stampOf = ({ id, text = "", updated }: StoredGame): [string, string] => [
  besideGame(id, "finished"),
  finishedStamp(text, updated),
];

/** The record exactly as it is stored, which may be damaged. */
export const gameText = (id: string): string | null => readText(GAME + id);

/** Counts the moves refused because another tab had moved first. The layout reports each. */
export const refusedSaves = signal(0);

export type OpenGame<T> =
  | { readonly status: "loading" | "missing" }
  | { readonly status: "damaged"; readonly error: unknown }
  | {
      readonly status: "open";
      readonly value: T;
      /** False, with nothing written, if the game has changed since `value` was read, here or in another tab. */
      readonly save: (record: GameRecord) => boolean;
    };

/** A stored game, rebuilt by `replay` whenever any tab changes it. One that `replay` refuses cannot be saved over. */
export function useGame<T>(id: string, replay: (record: unknown) => T): OpenGame<T> {
  const text = readText(GAME + id);
  const loaded = isLoaded(GAME + id);
  useEffect(() => void loadGames([{ id }]), [id]);
  return useMemo((): OpenGame<T> => {
    if (!loaded) return { status: "loading" };
    if (text === null) return { status: "missing" };
    let saved = text;
    const save = (record: GameRecord): boolean => {
      const stored = readText(GAME + id);
      if (stored !== text) {
        // The player and the computer may both act on one position. The first stands, and no other tab is to blame.
        if (stored !== saved) refusedSaves.value++;
        changed([GAME + id]);
        return false;
      }
      saved = formatRecord(record);
      write(id, saved);
      if (record.events.length >= EVENTS_WORTH_KEEPING) askToPersist();
      return true;
    };
    try {
      return { status: "open", value: replay(parseJson(text)), save };
    } catch (error) {
      return { status: "damaged", error };
    }
  }, [id, text, loaded]);
}
