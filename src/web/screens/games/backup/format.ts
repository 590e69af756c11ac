import * as z from "zod/mini";
import { KletkaError } from "../../../../core/errors.js";

const BACKUP_VERSION = 1;

/** Every stored text, by its key without the `kletka:` in front. Texts are never parsed, so damaged ones survive too. */
export type Stored = ReadonlyMap<string, string>;

const header = z.object({ kletka: z.literal("backup"), version: z.int().check(z.gte(1)) });
const body = z.object({ items: z.record(z.string(), z.string()) });

export function formatBackup(stored: Stored, made: Date): string {
  const items = Object.fromEntries(stored);
  return `${JSON.stringify({ kletka: "backup", version: BACKUP_VERSION, made: made.toISOString(), items }, null, 1)}\n`;
}

/** A backup may be larger than any file that `parseJson` takes. */
export function parseBackup(text: string): Stored {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    throw new KletkaError("not-a-backup");
  }
  const version = header.safeParse(value).data?.version ?? 0;
  if (version > BACKUP_VERSION) throw new KletkaError("newer-backup", { version, known: BACKUP_VERSION });
  const items = version > 0 && body.safeParse(value).data?.items;
  if (!items) throw new KletkaError("not-a-backup");
  return new Map(Object.entries(items));
}
