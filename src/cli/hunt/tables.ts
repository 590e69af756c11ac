import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { KletkaError } from "../../core/errors.js";
import type { TableCache } from "../../hunt/solver/solve.js";
import { dataFolder, systemCode, writeAtomically } from "../../node/files.js";

/** A table can take a hundred megabytes or more. */
const MOST_KEPT = 4;

const folder = (): string => join(dataFolder(), "tables");

/** Solved boards, as files in the data folder. Nothing depends on them, so one that cannot be read or written is passed over. */
export const TABLE_FILES: TableCache = {
  read: (name) => unlessRefused(() => readFileSync(join(folder(), `${name}.table`))),
  write: (name, bytes) =>
    unlessRefused(() => {
      writeAtomically(join(folder(), `${name}.table`), bytes);
      const files = readdirSync(folder()).flatMap((file) => (file.endsWith(".table") ? join(folder(), file) : []));
      for (const file of files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs).slice(MOST_KEPT)) rmSync(file);
    }),
};

function unlessRefused<T>(touchDisk: () => T): T | undefined {
  try {
    return touchDisk();
  } catch (error) {
    if (!(error instanceof KletkaError)) systemCode(error);
    return undefined;
  }
}
