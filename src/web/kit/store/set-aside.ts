import type { Message } from "../../../i18n/translate.js";
import { keptBeside } from "./kept.js";
import { keysUnder, readText, removeKey, writeText } from "./storage.js";

const ASIDE = "aside:";
const UNREPORTED = "aside-notice:";

/** Stored text that could not be read, and that the user has not yet dismissed. */
export interface SetAside {
  readonly ids: readonly string[];
  readonly what: Message;
  readonly text: string;
}

/** Where a damaged text of this key is kept. `mark` tells it from others. */
export const asideKey = (key: string, mark: string | number): string => `${ASIDE}${key}:${mark}`;

/** Moves a text that cannot be read to a key of its own. The layout reports it under the name `what`. */
export function setAside(key: string, text: string, what: Message): void {
  const aside = asideKey(key, Date.now());
  writeText(aside, text);
  writeText(aside.replace(ASIDE, UNREPORTED), JSON.stringify(what));
  removeKey(key);
}

/** The keys that hold damaged copies of this one, and their reports. */
export const asidesOf = (key: string): string[] => [ASIDE, UNREPORTED].flatMap((area) => keysUnder(`${area}${key}:`));

/** Entries that go by one name are reported together. */
export function unreportedDamage(): SetAside[] {
  const reports = new Map<string, SetAside>();
  for (const key of keysUnder(UNREPORTED)) {
    const id = key.slice(UNREPORTED.length);
    const what = keptBeside(key, (stored): Message => {
      const { en = id, ru = id } = (stored ?? {}) as Partial<Message>;
      return { en: String(en), ru: String(ru) };
    }).value;
    const { ids = [], text } = reports.get(what.en) ?? {};
    const texts = [text, readText(ASIDE + id)].filter(Boolean);
    reports.set(what.en, { ids: [...ids, id], what, text: texts.join("\n") });
  }
  return [...reports.values()];
}

/** The text itself stays, and goes into a backup. */
export const dismissDamage = (id: string): void => removeKey(UNREPORTED + id);
