// The part of the store that is in localStorage, which is small but takes a write before the next line runs.
const PREFIX = "kletka:";
/** Changed after each write to the archive, so that other tabs hear of it. It is no part of the data. */
const BELL = "kletka-archive";

export type Refusal = "full" | "denied";

/** Even naming `localStorage` throws where it is denied. */
function attempt<T>(use: () => T, otherwise: (refusal: Refusal) => T): T {
  try {
    return use();
  } catch (error) {
    return otherwise(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied");
  }
}

const read = (name: string): string | null =>
  attempt(
    () => localStorage.getItem(name),
    () => null,
  );

function write(name: string, text: string | null): Refusal | undefined {
  const change = (): undefined =>
    void (text === null ? localStorage.removeItem(name) : localStorage.setItem(name, text));
  return attempt<Refusal | undefined>(change, (refusal) => refusal);
}

export const readLocal = (key: string): string | null => read(PREFIX + key);

/** Null deletes. */
export const writeLocal = (key: string, text: string | null): Refusal | undefined => write(PREFIX + key, text);

export function localKeys(): string[] {
  const names = attempt(
    () => Object.keys(localStorage),
    () => [],
  );
  return names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
}

/** In characters. Safari allows 2.6 million, and the others 5.2. */
const CROWDED = 1_000_000;

export const isCrowded = (): boolean =>
  localKeys().reduce((size, key) => size + key.length + (readLocal(key)?.length ?? 0), 0) > CROWDED;

export const ringBell = (): void => void write(BELL, Math.random().toFixed(12));

export const hasBellRung = (): boolean => read(BELL) !== null;

/** Storage that is full or denied may have had no room for the bell. */
export function mayHaveArchive(): boolean {
  const probe = `${BELL}-probe`;
  return hasBellRung() || (write(probe, "0".repeat(100)) ?? write(probe, null)) !== undefined;
}

interface Listener {
  onChange(key: string, oldText: string | null, isDeleted: boolean): void;
  onArchiveChange(): void;
  /** Anything at all may have changed. */
  onReset(): void;
}

export function listenToOtherTabs({ onChange, onArchiveChange, onReset }: Listener): void {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key === null) onReset();
    else if (key === BELL) onArchiveChange();
    else if (key.startsWith(PREFIX)) onChange(key.slice(PREFIX.length), oldValue, newValue === null);
  });
  // A page that the Back button revives has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && onReset());
}
