import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "kletka:";

/** Why the last write did not reach the browser's storage. The layout shows it. */
export const storageTrouble = signal<"full" | "denied" | null>(null);

/** What the browser refused to keep. It lasts until the tab closes, so that a game can still go on. */
const unsaved = new Map<string, string>();
const revisions = new Map<string, Signal<number>>();
const keysRevision = signal(0);

function revisionOf(key: string): Signal<number> {
  if (!revisions.has(key)) revisions.set(key, signal(0));
  return revisions.get(key)!;
}

/** Makes whatever reads this key read it again. */
export function changed(key: string): void {
  revisionOf(key).value = revisionOf(key).peek() + 1;
  keysRevision.value = keysRevision.peek() + 1;
}

addEventListener("storage", ({ key }) => {
  if (key === null) for (const known of revisions.keys()) changed(known);
  else if (key.startsWith(PREFIX)) changed(key.slice(PREFIX.length));
});

/** A component that reads a key is drawn again when this tab or another writes it. */
export function readText(key: string): string | null {
  revisionOf(key).value;
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function writeText(key: string, text: string): void {
  unsaved.set(key, text);
  flush();
  changed(key);
  askToPersist();
}

let hasAsked = false;

/** Without this, a browser may evict the storage of a page that has not been opened for a while. */
function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

export function removeKey(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that is denied holds nothing to remove.
  }
  flush();
  changed(key);
}

/** Tries everything unsaved again, since deleting a game may have made room. */
function flush(): void {
  let trouble: "full" | "denied" | null = null;
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch (error) {
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
    }
  }
  storageTrouble.value = trouble;
}

export function keysUnder(prefix: string): string[] {
  keysRevision.value;
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Only what is unsaved can be listed.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

const keptSignals = new Map<string, Signal<unknown>>();

/**
 * A signal whose JSON survives a reload and is shared between tabs: a preference, a draft, progress in lessons.
 * `read` gets the parsed JSON, or undefined if there is none, and returns a sound value. If it throws, it is
 * asked again with undefined. One key always gives the same signal, so this may be called while rendering.
 */
export function kept<T>(key: string, read: (stored: unknown) => T): Signal<T> {
  if (keptSignals.has(key)) return keptSignals.get(key) as Signal<T>;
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
    seenText = JSON.stringify(value ?? null);
    writeText(key, seenText);
  });
  keptSignals.set(key, state);
  return state;
}

/** A kept choice among fixed values. The first is the default. */
export function keptChoice<const T>(key: string, choices: readonly T[]): Signal<T> {
  return kept(key, (stored) => (choices.includes(stored as T) ? (stored as T) : choices[0]!));
}
