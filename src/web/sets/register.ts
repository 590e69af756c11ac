import type { Signal } from "@preact/signals";
import * as z from "zod/mini";
import { registerWords } from "../../i18n/web/sets.js";
import { keptOrSetAside } from "../kit/store/set-aside.js";
import { removeKey } from "../kit/store/storage.js";
import { ATTAINMENTS, type Attainment, PUPIL_NAME_LENGTH, readResultCode } from "./result-code.js";

/** What one pupil handed in. */
export interface Entry {
  readonly name: string;
  /** By problem's key. A problem that was added later is not here. */
  readonly attainments: Readonly<Record<string, Attainment>>;
}

/** The results for one set. */
interface Register {
  /** The problems' keys in each state that the set has had, the latest first. A code may come from any of them. */
  readonly editions: readonly (readonly string[])[];
  readonly entries: readonly Entry[];
}

const MOST_EDITIONS = 100;

const schema = z.object({
  editions: z.array(z.array(z.string())),
  entries: z.array(z.object({ name: z.string(), attainments: z.record(z.string(), z.literal(ATTAINMENTS)) })),
});

const keyOf = (id: string): string => `problem-set-results:${id}`;

const registerOf = (id: string): Signal<Register> =>
  keptOrSetAside<Register>(keyOf(id), registerWords.title, (stored) =>
    stored === undefined ? { editions: [], entries: [] } : schema.parse(stored),
  );

export const entriesOf = (id: string): readonly Entry[] => registerOf(id).value.entries;

export function noteEdition(id: string, keys: readonly string[]): void {
  const register = registerOf(id);
  const { editions, entries } = register.peek();
  if (String(editions[0]) === String(keys)) return;
  const others = editions.filter((each) => String(each) !== String(keys));
  register.value = { editions: [keys, ...others].slice(0, MOST_EDITIONS), entries };
}

/**
 * Enters a pupil's code, unless it is there already. Two different codes under one name are both kept, since they may
 * be from two pupils. Throws `bad-result-code` if it is not from this set, whose problems now have these `keys`.
 */
export function enterCode(id: string, keys: readonly string[], typedName: string, code: string): Entry {
  const register = registerOf(id);
  const { editions, entries } = register.peek();
  const name = typedName.trim().slice(0, PUPIL_NAME_LENGTH);
  const entry = { name, attainments: readResultCode(code, [keys, ...editions]) };
  const isKnown = entries.some((each) => JSON.stringify(each) === JSON.stringify(entry));
  if (!isKnown) register.value = { editions, entries: [...entries, entry] };
  return entry;
}

export function removeEntry(id: string, entry: Entry): void {
  const register = registerOf(id);
  register.value = { ...register.peek(), entries: register.peek().entries.filter((each) => each !== entry) };
}

export const forgetRegister = (id: string): void => removeKey(keyOf(id));
