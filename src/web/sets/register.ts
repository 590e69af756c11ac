import { PUPIL_NAME_LENGTH, readResultCode } from "./result-code.js";
import { type Entry, registers } from "./stored.js";

const MOST_EDITIONS = 100;

const registerOf = registers.at;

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
