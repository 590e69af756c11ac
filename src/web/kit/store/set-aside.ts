import { effect, type Signal, untracked } from "@preact/signals";
import type { Message } from "../../../i18n/translate.js";
import { kept, keysUnder, readText, removeKey, writeText } from "./storage.js";

const ASIDE = "aside:";
const UNREPORTED = "aside-notice:";

/** Stored text that could not be read, and that the user has not yet dismissed. */
export interface SetAside {
  readonly ids: readonly string[];
  readonly what: Message;
  readonly text: string;
}

const watched = new Set<string>();

/**
 * Like `kept`, for what the user would miss, such as a history or a profile. Text that `read` refuses is moved to a
 * key of its own, the layout reports it under the name `what`, and the value starts afresh.
 */
export function keptOrSetAside<T>(key: string, what: Message, read: (stored: unknown) => T): Signal<T> {
  if (!watched.has(key)) {
    watched.add(key);
    effect(() => {
      const text = readText(key);
      try {
        if (text !== null) untracked(() => read(JSON.parse(text)));
      } catch {
        const id = `${key}:${Date.now()}`;
        writeText(ASIDE + id, text!);
        writeText(UNREPORTED + id, JSON.stringify(what));
        removeKey(key);
      }
    });
  }
  return kept(key, read);
}

/** Removes a value, and any damaged copies of it. */
export function eraseKept(key: string): void {
  const copies = [ASIDE, UNREPORTED].flatMap((shelf) => keysUnder(`${shelf}${key}:`));
  for (const each of [key, ...copies]) removeKey(each);
}

/** Entries that go by one name are reported together. */
export function unreportedDamage(): SetAside[] {
  const reports = new Map<string, SetAside>();
  for (const key of keysUnder(UNREPORTED)) {
    const id = key.slice(UNREPORTED.length);
    const what = kept(key, (stored): Message => {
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

/** The sound entries among the keys with this prefix. Each has its own key, so damage costs only that one. */
export function keptUnder<T>(prefix: string, what: Message, read: (stored: unknown) => T | undefined): T[] {
  return keysUnder(prefix)
    .map((key) => keptOrSetAside(key, what, read).value)
    .filter((entry) => entry !== undefined);
}
