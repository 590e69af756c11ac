import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import { failureCode, type OpenDatabase, openDatabase, transact } from "./database.js";
import type { Entry, GameHead, Store, StoredGame } from "./store.js";

const QUERIES = {
  count: "SELECT count(*) AS count FROM games",
  head: "SELECT game, rules, invite_hash AS inviteHash FROM games WHERE id = ?",
  log: "SELECT at, seat, action FROM log WHERE game_id = ? ORDER BY number",
  idle: `SELECT id FROM games WHERE created_at < :moment
         AND (SELECT at FROM log WHERE game_id = id ORDER BY number DESC LIMIT 1) < :moment LIMIT :most`,
  create: "INSERT INTO games (id, game, rules, invite_hash, created_at) VALUES (?, ?, ?, ?, ?)",
  append: "INSERT INTO log (game_id, number, at, seat, action) VALUES (?, ?, ?, ?, ?)",
  remove: "DELETE FROM games WHERE id = ?",
};

type Query = keyof typeof QUERIES;

interface Statement {
  run(...values: unknown[]): unknown;
  all(...values: unknown[]): unknown[];
}

interface Write {
  run(): void;
  resolve(): void;
  reject(error: KletkaError): void;
}

/** A busy server that synced after every move would spend a third of its time on it. A quiet one never waits. */
const COMMIT_GAP_MS = 8;

/** Writes that arrive close together share a transaction, and so one wait for the disk. */
export class SqliteStore implements Store {
  gameCount: number;
  readonly #open: OpenDatabase;
  readonly #statements = new Map<Query, Statement>();
  #waiting: Write[] = [];
  #lastCommit = { at: 0, wasShared: false };

  constructor(folder: string) {
    this.#open = openDatabase(folder);
    this.gameCount = this.#read<{ count: number }>("count")[0]!.count;
  }

  load(id: string): StoredGame | undefined {
    const [head] = this.#read<Omit<GameHead, "id"> & { rules: string }>("head", id);
    if (!head) return undefined;
    const rows = this.#read<{ at: number; seat: Seat; action: string }>("log", id);
    return {
      head: { ...head, id, rules: JSON.parse(head.rules) },
      log: rows.map(({ at, seat, action }) => ({ at, seat, action: JSON.parse(action) })),
    };
  }

  async create({ head: { id, game, rules, inviteHash }, log }: StoredGame): Promise<void> {
    await this.#write(() => {
      this.#statement("create").run(id, game, JSON.stringify(rules), inviteHash, log[0]!.at);
      for (const [number, entry] of log.entries()) this.#insert(id, number, entry);
    });
    this.gameCount++;
  }

  append(id: string, number: number, entry: Entry): Promise<void> {
    return this.#write(() => this.#insert(id, number, entry));
  }

  idleSince(moment: number, most: number): string[] {
    return this.#read<{ id: string }>("idle", { moment, most }).map(({ id }) => id);
  }

  async remove(id: string): Promise<void> {
    await this.#write(() => this.#statement("remove").run(id));
    this.gameCount--;
  }

  close(): void {
    this.#commit();
    this.#open.close();
  }

  #statement(query: Query): Statement {
    if (!this.#statements.has(query)) this.#statements.set(query, this.#open.database.prepare(QUERIES[query]));
    return this.#statements.get(query)!;
  }

  #read<Row>(query: Query, ...values: unknown[]): Row[] {
    try {
      return this.#statement(query).all(...values) as Row[];
    } catch (error) {
      throw new KletkaError("cannot-open-data", { reason: failureCode(error) });
    }
  }

  #insert(id: string, number: number, { at, seat, action }: Entry): void {
    this.#statement("append").run(id, number, at, seat, JSON.stringify(action));
  }

  #write(run: () => void): Promise<void> {
    if (this.#waiting.length === 0) {
      const { at, wasShared } = this.#lastCommit;
      const wait = wasShared ? at + COMMIT_GAP_MS - performance.now() : 0;
      if (wait > 0) setTimeout(() => this.#commit(), wait);
      else setImmediate(() => this.#commit());
    }
    return new Promise((resolve, reject) => this.#waiting.push({ run, resolve, reject }));
  }

  #commit(): void {
    const writes = this.#waiting;
    if (writes.length === 0) return;
    this.#waiting = [];
    this.#lastCommit = { at: performance.now(), wasShared: writes.length > 1 };
    try {
      transact(this.#open.database, () => {
        for (const { run } of writes) run();
      });
      for (const { resolve } of writes) resolve();
    } catch (error) {
      for (const { reject } of writes) reject(new KletkaError("not-saved", { reason: failureCode(error) }));
    }
  }
}
