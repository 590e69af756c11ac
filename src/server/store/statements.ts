import { setTimeout as sleep } from "node:timers/promises";
import { KletkaError } from "../../core/errors.js";
import { type OpenDatabase, openDatabase, transact } from "./database.js";
import { failureCode, type Statement } from "./driver.js";

interface Write {
  run(): void;
  resolve(): void;
  reject(error: KletkaError): void;
}

/** A busy server that synced after every move would spend a third of its time on it. A quiet one never waits. */
const COMMIT_GAP_MS = { byWrite: 2, most: 20 };

/** Named statements on the open database. Writes that arrive close together share a transaction, and one wait for the disk. */
export class Statements<Query extends string> {
  onCommit: (isSaved: boolean) => void = () => {};
  /** Resolves when the gap after the last commit is over. */
  ready: Promise<void> = Promise.resolve();
  readonly #open: OpenDatabase;
  readonly #queries: Readonly<Record<Query, string>>;
  readonly #prepared = new Map<Query, Statement>();
  #waiting: Write[] = [];

  constructor(folder: string, queries: Readonly<Record<Query, string>>) {
    this.#open = openDatabase(folder);
    this.#queries = queries;
  }

  read<Row>(query: Query, ...values: unknown[]): Row[] {
    try {
      return this.#statement(query).all(...values) as Row[];
    } catch (error) {
      throw new KletkaError("cannot-open-data", { reason: failureCode(error) });
    }
  }

  /** Only within `write`. */
  run(query: Query, ...values: unknown[]): void {
    this.#statement(query).run(...values);
  }

  /** Resolves once all that `run` does is on disk. */
  write(run: () => void): Promise<void> {
    if (this.#waiting.length === 0) this.ready.then(() => setImmediate(() => this.#commit()));
    return new Promise((resolve, reject) => this.#waiting.push({ run, resolve, reject }));
  }

  close(): void {
    this.#commit();
    this.#open.close();
  }

  #statement(query: Query): Statement {
    if (!this.#prepared.has(query)) this.#prepared.set(query, this.#open.database.prepare(this.#queries[query]));
    return this.#prepared.get(query)!;
  }

  #commit(): void {
    const writes = this.#waiting;
    if (writes.length === 0) return;
    this.#waiting = [];
    const gap = Math.min(COMMIT_GAP_MS.byWrite * (writes.length - 1), COMMIT_GAP_MS.most);
    if (gap > 0) this.ready = sleep(gap);
    try {
      transact(this.#open.database, () => {
        for (const { run } of writes) run();
      });
      this.onCommit(true);
      for (const { resolve } of writes) resolve();
    } catch (error) {
      this.onCommit(false);
      for (const { reject } of writes) reject(new KletkaError("not-saved", { reason: failureCode(error) }));
    }
  }
}
