import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { KletkaError } from "../../core/errors.js";
import { type Database, driver, failureCode } from "./driver.js";

/** Each step takes the schema one version up. Steps are only ever added, since old databases must keep opening. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE games (
     id TEXT PRIMARY KEY,
     game TEXT NOT NULL,
     rules TEXT NOT NULL,
     invite_hash TEXT,
     created_at INTEGER NOT NULL
   ) STRICT;
   CREATE INDEX games_by_age ON games (created_at, id);
   CREATE TABLE log (
     game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
     number INTEGER NOT NULL,
     at INTEGER NOT NULL,
     seat INTEGER NOT NULL,
     action TEXT NOT NULL,
     PRIMARY KEY (game_id, number)
   ) STRICT, WITHOUT ROWID;
   CREATE TRIGGER log_is_append_only BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;`,
  `CREATE TABLE rooms (
     id TEXT PRIMARY KEY,
     code TEXT NOT NULL UNIQUE,
     setup TEXT NOT NULL
   ) STRICT;
   CREATE TABLE room_log (
     room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
     number INTEGER NOT NULL,
     at INTEGER NOT NULL,
     action TEXT NOT NULL,
     PRIMARY KEY (room_id, number)
   ) STRICT, WITHOUT ROWID;
   CREATE TRIGGER room_log_is_append_only BEFORE UPDATE ON room_log
     BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
   CREATE TABLE room_notes (
     room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
     key TEXT NOT NULL,
     at INTEGER NOT NULL,
     value TEXT NOT NULL,
     PRIMARY KEY (room_id, key)
   ) STRICT;
   ALTER TABLE games ADD COLUMN terms TEXT NOT NULL DEFAULT '{}';
   ALTER TABLE games ADD COLUMN room_id TEXT REFERENCES rooms (id) ON DELETE CASCADE;
   CREATE INDEX games_by_room ON games (room_id) WHERE room_id IS NOT NULL;`,
  `CREATE TABLE uptime (began INTEGER NOT NULL, reached INTEGER NOT NULL) STRICT;
   INSERT INTO uptime SELECT coalesce(max(at), 0), coalesce(max(at), 0)
     FROM (SELECT at FROM log UNION ALL SELECT at FROM room_log UNION ALL SELECT at FROM room_notes);`,
  `CREATE TABLE fresh_log (
     game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
     number INTEGER NOT NULL,
     at INTEGER NOT NULL,
     seat INTEGER NOT NULL,
     action TEXT NOT NULL
   ) STRICT;`,
];

/** Long enough for a server that is shutting down to hand the folder over. */
const WAIT_FOR_LOCK_MS = 1500;
/** Every game waits with a write that finds the database locked by another program. */
const WAIT_TO_WRITE_MS = 200;

export const databaseIn = (folder: string): string => join(folder, "server.db");

export function connectTo(file: string): Database {
  const database = new (driver())(file);
  database.exec(`PRAGMA busy_timeout = ${WAIT_FOR_LOCK_MS}`);
  return database;
}

export interface OpenDatabase {
  readonly database: Database;
  close(): void;
}

/** Opens `server.db` in `folder` for this process alone, and brings its schema up to date. */
export function openDatabase(folder: string): OpenDatabase {
  driver();
  const file = databaseIn(folder);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const lock = lockFolder(folder);
    const database = connectTo(file);
    // FULL syncs the log at each commit. On macOS only `fullfsync` reaches the disk itself.
    database.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    migrate(database, file);
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA busy_timeout = ${WAIT_TO_WRITE_MS}`);
    // 32 MB holds the page that each of some thousands of live games appends to.
    database.exec("PRAGMA cache_size = -32768");
    const close = (): void => {
      try {
        database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch {
        // With no room to fold it in, the write-ahead log stays beside the database and is read at the next start.
      }
      database.close();
      lock.close();
    };
    return { database, close };
  } catch (error) {
    if (error instanceof KletkaError) throw error;
    throw new KletkaError("cannot-open-data", { reason: failureCode(error) }, { file });
  }
}

/** Runs `write` as one transaction. */
export function transact(database: Database, write: () => void): void {
  try {
    database.exec("BEGIN IMMEDIATE");
    write();
    database.exec("COMMIT");
  } finally {
    // After a full disk SQLite has rolled back by itself, and a second rollback would hide the cause.
    if (database.inTransaction ?? database.isTransaction) database.exec("ROLLBACK");
  }
}

/**
 * Two servers would each referee from their own memory. The system drops this lock when its process dies, however
 * it dies, and it is on a file of its own so that a backup can read the database meanwhile.
 */
function lockFolder(folder: string): Database {
  const lock = connectTo(join(folder, "server.lock"));
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    throw failureCode(error) === "SQLITE_BUSY" ? new KletkaError("data-in-use", {}, { file: folder }) : error;
  }
  return lock;
}

function migrate(database: Database, file: string): void {
  const { user_version: version } = database.prepare("PRAGMA user_version").all()[0] as { user_version: number };
  const known = MIGRATIONS.length;
  if (version > known) throw new KletkaError("newer-database", { version, known }, { file });
  if (version === known) return;
  transact(database, () => {
    for (const step of MIGRATIONS.slice(version)) database.exec(step);
    database.exec(`PRAGMA user_version = ${known}`);
  });
}
