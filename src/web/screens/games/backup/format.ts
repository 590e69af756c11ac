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

export interface RestorePlan {
  /** What can be written with no loss. */
  readonly safe: Stored;
  /** Games that went another way here. They are added beside this browser's. */
  readonly forks: readonly string[];
  /** What this browser has in another state, such as a setting. The user chooses. */
  readonly disputed: Stored;
}

export function planRestore(here: Stored, file: Stored): RestorePlan {
  const [safe, disputed, forks] = [new Map<string, string>(), new Map<string, string>(), [] as string[]];
  const texts = new Set(here.values());
  const takesGame = (id: string): boolean => {
    const own = here.get(`game:${id}`);
    const theirs = file.get(`game:${id}`) ?? "";
    return own === undefined || (own !== theirs && continues(theirs, own));
  };
  for (const [key, text] of file) {
    const own = here.get(key);
    if (own === text) continue;
    const [, area, id] = /^(game|beside):([^:]*)/.exec(key) ?? [];
    const joined = own === undefined ? undefined : joinLists(own, text);
    if (id !== undefined) {
      if (takesGame(id)) safe.set(key, text);
      else if (area === "game" && !continues(own!, text) && !texts.has(text)) forks.push(text);
    } else if (own === undefined) safe.set(key, text);
    else if (joined === undefined) disputed.set(key, text);
    else if (joined !== own) safe.set(key, joined);
  }
  return { safe, forks, disputed };
}

/** Whether one record is another with more moves. Events come last in a record, so its text says so. */
function continues(later: string, earlier: string): boolean {
  return earlier.includes('"events"') && later.startsWith(earlier.replace(/\s*\]\s*\}\s*$/, ""));
}

/** Two lists of names, such as the lessons solved, become one. */
function joinLists(own: string, theirs: string): string | undefined {
  try {
    const lists = z.array(z.array(z.string())).parse([JSON.parse(own), JSON.parse(theirs)]);
    return JSON.stringify([...new Set(lists.flat())]);
  } catch {
    return undefined;
  }
}
