import { closeSync, existsSync, fsyncSync, lstatSync, mkdirSync, openSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { KletkaError } from "../../core/errors.js";
import { moveFile } from "../../node/files.js";
import { connectTo, databaseIn } from "./database.js";
import { failureCode } from "./driver.js";

/** Copies the database as it stands at one moment, whether or not a server is writing to it. Returns its number of games. */
export function backUp(folder: string, file: string): number {
  const source = databaseIn(folder);
  if (!existsSync(source)) throw new KletkaError("nothing-to-back-up", {}, { file: folder });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    if (lstatSync(file, { throwIfNoEntry: false })) throw new KletkaError("backup-in-the-way", {}, { file });
    const database = connectTo(source);
    mkdirSync(dirname(file), { recursive: true });
    // The copy holds the fleets of live games, so only its owner may read it.
    const descriptor = openSync(draft, "wx", 0o600);
    try {
      database.prepare("VACUUM INTO ?").run(draft);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    const [row] = database.prepare("SELECT count(*) AS games FROM games").all();
    database.close();
    moveFile(draft, file);
    return (row as { games: number }).games;
  } catch (error) {
    for (const left of [draft, `${draft}-journal`]) if (existsSync(left)) rmSync(left);
    throw error instanceof KletkaError
      ? error
      : new KletkaError("cannot-back-up", { reason: failureCode(error) }, { file });
  }
}
