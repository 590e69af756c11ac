// Texts by key, read and written at once. A write goes to localStorage, so a reload straight after it loses nothing.
// Old games move on to the archive, as does whatever localStorage refuses. Where both have a key, localStorage's is
// the later, so a move that is cut short does no harm.
import { batch, type Signal, signal } from "@preact/signals";
import { changeRows, readAllRows, readRows } from "./archive.js";
import {
  hasBellRung,
  listenToOtherTabs,
  localKeys,
  mayHaveArchive,
  type Refusal,
  readLocal,
  ringBell,
  writeLocal,
} from "./local.js";
import { CARD, COMMON_ROW, gameOf, type Row, rowOf } from "./rows.js";

/** Why something is not kept, or cannot be read. The layout shows it. */
export const storageTrouble = signal<Refusal | "unreadable" | null>(null);

/** Changes that the browser has yet to take. They last until the tab closes, so that a game can still go on. */
const unsaved = new Map<string, string | null>();
/** The rows of the archive that have been read. They are kept up to date. */
const rows = new Map([[COMMON_ROW, new Map<string, string>()]]);

const revisions = new Map<string, Signal<number>>();
const anyRevision = signal(0);

/** Makes whatever reads these keys read them again. */
export function changed(keys: Iterable<string>): void {
  batch(() => {
    for (const revision of [...[...keys].map((key) => revisions.get(key)), anyRevision]) {
      if (revision) revision.value = revision.peek() + 1;
    }
  });
}

/** A component that reads a key is drawn again when this tab or another writes it. */
export function readText(key: string): string | null {
  if (!revisions.has(key)) revisions.set(key, signal(0));
  revisions.get(key)!.value;
  return peekText(key);
}

export function peekText(key: string): string | null {
  return unsaved.has(key) ? unsaved.get(key)! : (readLocal(key) ?? rows.get(rowOf(key))?.get(key) ?? null);
}

/** Like `readText` for every key with this prefix. Of the games in the archive it has only those that are loaded. */
export function textsUnder(prefix: string): Map<string, string> {
  anyRevision.value;
  const texts = new Map<string, string>();
  for (const row of gameOf(prefix) === undefined ? [rows.get(COMMON_ROW)!] : rows.values()) {
    for (const [key, text] of row) if (key.startsWith(prefix)) texts.set(key, text);
  }
  for (const key of [...localKeys(), ...unsaved.keys()].filter((each) => each.startsWith(prefix))) {
    const text = peekText(key);
    if (text === null) texts.delete(key);
    else texts.set(key, text);
  }
  return texts;
}

export const keysUnder = (prefix: string): string[] => [...textsUnder(prefix).keys()];

export const writeText = (key: string, text: string): void => void writeTexts(new Map([[key, text]]));

export const removeKey = (key: string): void => void writeTexts(new Map([[key, null]]));

/** Null deletes. The changes can be read at once, and the promise tells whether the browser has kept them. */
export async function writeTexts(changes: ReadonlyMap<string, string | null>): Promise<boolean> {
  for (const [key, text] of changes) unsaved.set(key, text);
  let refusal: Refusal | undefined;
  // Earlier ones are tried again too, since deleting a game may have made room.
  for (const [key, text] of [...unsaved].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null))) {
    const refused = writeLocal(key, text);
    refusal ??= refused;
    if (text === null ? !mayBeArchived(key) : !refused) unsaved.delete(key);
  }
  changed(changes.keys());
  const isKept = unsaved.size === 0 || (await inTurn(overflow));
  if (!isKept || storageTrouble.peek() !== "unreadable") storageTrouble.value = isKept ? null : (refusal ?? "denied");
  return isKept;
}

/** The keys that are on their way to the archive. */
let moving: ReadonlyMap<string, unknown> = new Map();

function mayBeArchived(key: string): boolean {
  const row = rows.get(rowOf(key));
  return moving.has(key) || (row ? row.has(key) : rows.get(COMMON_ROW)!.has(CARD + gameOf(key)));
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** This tab does one thing at a time with the archive. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

async function overflow(): Promise<boolean> {
  const written = [...unsaved].flatMap(([key, text]) => (text === null ? [] : key));
  // A game's row is read as a whole, so it goes as a whole.
  const games = new Set(written.flatMap((key) => gameOf(key) ?? []));
  return archive(new Map([...localTexts((key) => games.has(gameOf(key)!)), ...unsaved]));
}

const localTexts = (isWanted: (key: string) => boolean): Map<string, string | null> =>
  new Map(localKeys().flatMap((key) => (isWanted(key) ? [[key, readLocal(key)]] : [])));

/** Writes to the archive, and only then drops the copies in localStorage, unless they have changed meanwhile. */
async function archive(changes: ReadonlyMap<string, string | null>): Promise<boolean> {
  if (changes.size === 0) return true;
  const replaced = localTexts((key) => changes.has(key));
  moving = changes;
  const written = await changeRows(changes).catch(() => null);
  moving = new Map();
  if (!written) return false;
  ringBell();
  for (const [key, text] of replaced) if (readLocal(key) === text) writeLocal(key, null);
  for (const [key, text] of unsaved) if (changes.get(key) === text) unsaved.delete(key);
  // Storage that was full has room for it only now.
  ringBell();
  takeRows(new Map([...written].filter(([name]) => rows.has(name))));
  return true;
}

/** Moves these keys out of localStorage, with `added` beside them. False if the archive cannot take them. */
export const moveToArchive = (
  isMoved: (key: string) => boolean,
  added: ReadonlyMap<string, string>,
): Promise<boolean> => inTurn(() => archive(new Map([...localTexts(isMoved), ...added])));

function takeRows(fresh: ReadonlyMap<string, Row>): void {
  for (const [name, row] of fresh) rows.set(name, row);
  changed([...revisions.keys()].filter((key) => fresh.has(rowOf(key))));
}

let readsUnderWay = 0;

async function readArchive(names: () => readonly string[], isWanted = (_: Row): boolean => true): Promise<void> {
  readsUnderWay++;
  await inTurn(async () => {
    const found = await readRows(names());
    takeRows(new Map([...found].filter(([, row]) => isWanted(row))));
  }).catch(() => {
    if (hasBellRung() && !storageTrouble.peek()) storageTrouble.value = "unreadable";
  });
  readsUnderWay--;
}

const refresh = (): Promise<void> => readArchive(() => [...rows.keys()]);

/** Whether all that belongs to a game can be read at once. From then on it stays so. */
export function isLoaded(gameKey: string): boolean {
  readText(gameKey);
  if (!rows.has(gameKey) && !mayBeArchived(gameKey)) rows.set(gameKey, new Map());
  return rows.has(gameKey);
}

/** Reads games from the archive, or only those of them that pass a test. */
export const loadRows = (gameKeys: readonly string[], isWanted?: (row: Row) => boolean): Promise<void> =>
  readArchive(() => gameKeys.filter((key) => !rows.has(key)), isWanted);

/** Everything, for a backup. Fails if there is an archive that cannot be read. */
export async function allTexts(): Promise<Map<string, string>> {
  const archived = await inTurn(readAllRows).catch((error) => (hasBellRung() ? Promise.reject(error) : []));
  const texts = new Map(archived.flatMap((row) => [...row].filter(([key]) => !key.startsWith(CARD))));
  for (const [key, text] of [...localTexts(() => true), ...unsaved]) {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
  }
  return texts;
}

/** Resolves once anything can be read, but for the games in the archive. Most browsers have none, and do not wait. */
export async function openStorage(): Promise<void> {
  const waits = mayHaveArchive();
  const reading = refresh();
  if (waits) await reading;
}

listenToOtherTabs({
  onChange(key, oldText, isDeleted) {
    // The bell rings before a moved key is deleted, so its text is still wanted until the archive has been read.
    const row = rows.get(rowOf(key));
    if (isDeleted && readsUnderWay > 0 && oldText !== null) row?.set(key, oldText);
    changed([key]);
  },
  onArchiveChange: () => void refresh(),
  onReset() {
    changed(revisions.keys());
    void refresh();
  },
});
