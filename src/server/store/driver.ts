import { createRequire } from "node:module";
import { KletkaError } from "../../core/errors.js";

export interface Statement {
  run(...values: unknown[]): unknown;
  all(...values: unknown[]): unknown[];
}

/** What libsql and Node's own SQLite have in common, and the one thing that each names in its own way. */
export interface Database {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
  readonly inTransaction?: boolean;
  readonly isTransaction?: boolean;
}

type Driver = new (file: string) => Database;

/** Node 20 has no SQLite, and libsql is native code that some systems cannot load. The downloads use Node's. */
export function driver(): Driver {
  const load = createRequire(import.meta.url);
  try {
    return load("libsql");
  } catch {
    // Before 22.16 it cannot tell whether a transaction is open.
    const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
    if (major >= 24 || (major === 22 && minor >= 16)) return load("node:sqlite").DatabaseSync;
    throw new KletkaError("no-database");
  }
}

/** Node gives SQLite's result codes as numbers. */
const RESULTS: Readonly<Record<number, string>> = {
  5: "BUSY",
  8: "READONLY",
  10: "IOERR",
  11: "CORRUPT",
  13: "FULL",
  14: "CANTOPEN",
  19: "CONSTRAINT",
  26: "NOTADB",
};

/** Such as `SQLITE_FULL` or `EROFS`. libsql gives no code when it cannot open a file at all. */
export function failureCode(error: unknown): string {
  const { code, errcode } = error as { code?: string; errcode?: number };
  if (errcode) return `SQLITE_${RESULTS[errcode & 0xff] ?? errcode}`;
  return /^SQLITE_(?:BUSY|READONLY)/.exec(code ?? "")?.[0] ?? (code || "SQLITE_CANTOPEN");
}
