import { effect, type Signal, signal } from "@preact/signals";
import { readText, removeKey, writeText } from "./storage.js";

/** Gets the parsed JSON, or undefined if there is none. If it throws, it is asked again with undefined. */
type Read<T> = (stored: unknown) => T;

const signals = new Map<string, Signal<unknown>>();

/**
 * A signal whose JSON survives a reload and is shared between tabs. One key always gives the same signal, so this may
 * be called while drawing.
 */
export function signalAt<T>(key: string, read: Read<T>, onWrite?: () => void): Signal<T> {
  if (signals.has(key)) return signals.get(key) as Signal<T>;
  const load = (text: string | null): T => {
    try {
      return read(text === null ? undefined : JSON.parse(text));
    } catch {
      return read(undefined);
    }
  };
  const state = signal<T>(undefined as T);
  let seenText: string | null | undefined;
  let seenValue: T;
  effect(() => {
    const text = readText(key);
    if (text === seenText) return;
    seenText = text;
    seenValue = load(text);
    state.value = seenValue;
  });
  state.subscribe((value) => {
    if (value === seenValue) return;
    seenValue = value;
    seenText = JSON.stringify(value) ?? null;
    if (seenText === null) return removeKey(key);
    writeText(key, seenText);
    onWrite?.();
  });
  signals.set(key, state);
  return state;
}

/** A preference, or what was last chosen in a form. Where a backup has another value, the user picks one. */
export const keptSetting = <T>(key: string, read: Read<T>): Signal<T> => signalAt(key, read);

/** Something under a kind's `companions`, such as a key from `besideGame`. It goes wherever its owner goes. */
export const keptBeside = <T>(key: string, read: Read<T>): Signal<T> => signalAt(key, read);

/** Either of those, among fixed values. The first is the default. */
export function keptChoice<const T>(key: string, choices: readonly T[]): Signal<T> {
  return signalAt(key, (stored) => (choices.includes(stored as T) ? (stored as T) : choices[0]!));
}
