import { type Signal, signal } from "@preact/signals";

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
  return peekText(key);
}

function peekText(key: string): string | null {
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

/** Like `readText` for every key with this prefix. */
export function textsUnder(prefix: string): Map<string, string> {
  return new Map(keysUnder(prefix).map((key) => [key, peekText(key) ?? ""]));
}
