import { fingerprint } from "../share/digest.js";
// The archive keeps texts in rows: one for each game, read when it is wanted, and one that is read at the start.

/** Texts by their keys. */
export type Row = Map<string, string>;

/** The name of the row that is read at the start. A game's row is named by its key. */
export const COMMON_ROW = "common";
export const GAME = "game:";
export const CARD = "card:";

/** The id of the game that a key holds or belongs to. */
export const gameOf = (key: string): string | undefined => /^(?:game|beside):([^:]*)/.exec(key)?.[1];

export function rowOf(key: string): string {
  const id = gameOf(key);
  return id === undefined ? COMMON_ROW : GAME + id;
}

/** What is known of a game without reading it. The common row has one for each game in the archive. */
export interface Card {
  /** The kind of its record. */
  readonly kind: string;
  /** Milliseconds since 1970. */
  readonly updated: number;
  /** False until it has been replayed and found so. */
  readonly finished: boolean;
  readonly withComputer: boolean;
  /** Of its text. Only a card in the archive has one. */
  readonly digest?: string;
}

/** Replaying every game would slow the lists, so one found finished has this beside it. Any change outdates it. */
export const finishedStamp = (text: string, updated: number): string => `${text.length}@${updated}`;

export function cardOf(id: string, text: string, textAt: (key: string) => string | null | undefined): Card {
  const updated = Number(textAt(`beside:${id}:updated`)) || 0;
  return {
    kind: /"game": *"([^"]*)"/.exec(text)?.[1] ?? "",
    updated,
    finished: textAt(`beside:${id}:finished`) === finishedStamp(text, updated),
    withComputer: text.includes('"level"'),
  };
}

export function cardText(id: string, row: Row): string | undefined {
  const text = row.get(GAME + id);
  return text === undefined
    ? text
    : JSON.stringify({ ...cardOf(id, text, (key) => row.get(key)), digest: fingerprint(text) });
}
