// The part of the store that is in IndexedDB, which has room for anything but answers late.
import { type DBSchema, type IDBPTransaction, openDB } from "idb";
import { CARD, COMMON_ROW, cardText, GAME, type Row, rowOf } from "./rows.js";

interface Schema extends DBSchema {
  rows: { key: string; value: Row };
}

type Rows<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ["rows"], Mode>["store"];

/** A connection lasts for one transaction, since Safari drops those of a tab that sleeps. */
async function transact<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (rows: Rows<Mode>) => Promise<T>,
): Promise<T> {
  const database = await openDB<Schema>("kletka", 1, { upgrade: (fresh) => void fresh.createObjectStore("rows") });
  try {
    // The other copy is deleted next, so this one must be on the disk.
    const transaction = database.transaction("rows", mode, { durability: "strict" });
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  } finally {
    database.close();
  }
}

async function rowsNamed(rows: Rows<IDBTransactionMode>, names: readonly string[]): Promise<Map<string, Row>> {
  return new Map(await Promise.all(names.map(async (name) => [name, (await rows.get(name)) ?? new Map()] as const)));
}

export const readRows = (names: readonly string[]): Promise<Map<string, Row>> =>
  transact("readonly", (rows) => rowsNamed(rows, names));

export const readAllRows = (): Promise<Row[]> => transact("readonly", (rows) => rows.getAll());

/** Makes all these changes or none, and returns the rows as they now are. Null deletes a key, and a game's whole row. */
export function changeRows(changes: ReadonlyMap<string, string | null>): Promise<Map<string, Row>> {
  return transact("readwrite", async (rows) => {
    const names = new Set([COMMON_ROW, ...[...changes.keys()].map(rowOf)]);
    const isDeleted = (name: string): boolean => changes.get(name) === null;
    // Asking for each of thousands of rows that are not there would take most of a restore's time.
    const present = new Set(await rows.getAllKeys());
    const old = await rowsNamed(
      rows,
      [...names].filter((name) => present.has(name) && !isDeleted(name)),
    );
    const changed = new Map([...names].map((name) => [name, old.get(name) ?? (new Map() as Row)]));
    const set = (key: string, text: string | null | undefined): void => {
      const row = changed.get(rowOf(key))!;
      if (typeof text === "string" && !isDeleted(rowOf(key))) row.set(key, text);
      else row.delete(key);
    };
    for (const [key, text] of changes) set(key, text);
    for (const [name, row] of changed) {
      const id = name.slice(GAME.length);
      if (name !== COMMON_ROW) set(CARD + id, cardText(id, row));
    }
    await Promise.all([...changed].map(([name, row]) => (row.size > 0 ? rows.put(row, name) : rows.delete(name))));
    return changed;
  });
}
