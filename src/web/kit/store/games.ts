import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { parseJson } from "../../../core/json.js";
import { formatRecord, type GameRecord } from "../../../core/record.js";
import { KEEP_BOTH, storedTexts } from "./kinds.js";
import { askToPersist } from "./persistence.js";
import { changed, keysUnder, readText, writeText } from "./storage.js";

const GAME = "game:";
/** By then a game is more than a look at the page. */
const EVENTS_WORTH_KEEPING = 10;

const games = storedTexts({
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

export interface StoredGame {
  readonly id: string;
  /** The record exactly as it is stored, which may be damaged. */
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly updated: number;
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
  return storedGames().find((game) => game.text === text)?.id ?? addGame(record);
}

function write(id: string, text: string): void {
  writeText(GAME + id, text);
  writeText(besideGame(id, "updated"), String(Date.now()));
}

export const deleteGame = games.remove;

/** Every game, the latest first. */
export function storedGames(): StoredGame[] {
  return keysUnder(GAME)
    .map((key) => key.slice(GAME.length))
    .map((id) => ({ id, text: readText(GAME + id) ?? "", updated: Number(readText(besideGame(id, "updated"))) || 0 }))
    .sort((a, b) => b.updated - a.updated);
}

/** The record exactly as it is stored, which may be damaged. */
export const gameText = (id: string): string | null => readText(GAME + id);

/** Counts the moves refused because another tab had moved first. The layout reports each. */
export const refusedSaves = signal(0);

export type OpenGame<T> =
  | { readonly status: "missing" }
  | { readonly status: "damaged"; readonly error: unknown }
  | {
      readonly status: "open";
      readonly value: T;
      /** False, with nothing written, if the game has changed since `value` was read, as by another tab. */
      readonly save: (record: GameRecord) => boolean;
    };

/** A stored game, rebuilt by `replay` whenever any tab changes it. One that `replay` refuses cannot be saved over. */
export function useGame<T>(id: string, replay: (record: unknown) => T): OpenGame<T> {
  const text = readText(GAME + id);
  return useMemo((): OpenGame<T> => {
    if (text === null) return { status: "missing" };
    let known = text;
    const save = (record: GameRecord): boolean => {
      if (readText(GAME + id) !== known) {
        refusedSaves.value++;
        changed(GAME + id);
        return false;
      }
      known = formatRecord(record);
      write(id, known);
      if (record.events.length >= EVENTS_WORTH_KEEPING) askToPersist();
      return true;
    };
    try {
      return { status: "open", value: replay(parseJson(text)), save };
    } catch (error) {
      return { status: "damaged", error };
    }
  }, [id, text]);
}
