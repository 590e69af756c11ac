// The worker's solved boards. A large table is kept in IndexedDB, and is safe to lose or to damage.
import { type IDBPDatabase, openDB } from "idb";
import type { Game } from "../../../hunt/game.js";
import type { Rules } from "../../../hunt/rules.js";
import type { Solution } from "../../../hunt/solver/solution.js";
import { keptName, keptSolution, solve } from "../../../hunt/solver/solve.js";
import { type Api, reportProgress } from "../../kit/worker/serve.js";

const STORE = "tables";

/** Only the latest board is held, since one table can take hundreds of megabytes. */
let latest: { readonly key: string; readonly solution: Solution } | null = null;

async function inDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const database = await openDB("kletka-tables", 1, { upgrade: (fresh) => fresh.createObjectStore(STORE) });
    return await use(database).finally(() => database.close());
  } catch (error) {
    // Storage may be full, or barred in a private window. The board is then solved again next time.
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}

let saving: Promise<unknown> = Promise.resolve();

/** Keeps this table in place of any other. */
function write(name: string, bytes: Uint8Array): void {
  saving = inDatabase(async (database) => {
    await database.clear(STORE);
    await database.put(STORE, bytes, name);
  });
}

export const isSolved = (rules: Rules): boolean => latest?.key === JSON.stringify(rules);

export function solved(rules: Rules): Solution {
  if (!isSolved(rules)) {
    latest = null;
    const solution = solve(rules, { onProgress: reportProgress, cache: { read: () => undefined, write } });
    latest = { key: JSON.stringify(rules), solution };
  }
  return latest!.solution;
}

async function openKept(rules: Rules): Promise<void> {
  const name = isSolved(rules) ? null : keptName(rules);
  const bytes = name && (await inDatabase((database) => database.get(STORE, name)));
  const solution = bytes instanceof Uint8Array && keptSolution(rules, { read: () => bytes, write });
  if (solution) latest = { key: JSON.stringify(rules), solution };
}

/** For functions whose first argument is a game or its rules. Each first opens the kept table, since the worker may be new. */
export function withKeptTables(api: Api): Api {
  const wrap =
    (work: Api[string]) =>
    async (...args: never[]): Promise<unknown> => {
      const first = args[0]! as Rules | Game;
      await openKept("rules" in first ? first.rules : first);
      const result = work(...args);
      await saving;
      return result;
    };
  return Object.fromEntries(Object.entries(api).map(([name, work]) => [name, wrap(work)]));
}
