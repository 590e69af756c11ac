// Users' data is declared by kind, each in a file named `stored.ts`. Restoring a backup loads all such files.
import { effect, type Signal, untracked } from "@preact/signals";
import type { Message } from "../../../i18n/translate.js";
import { signalAt } from "./kept.js";
import { askToPersist } from "./persistence.js";
import { asidesOf, setAside } from "./set-aside.js";
import { keysUnder, readText, textsUnder, writeTexts } from "./storage.js";

/** What `merge` returns for two that cannot become one. The backup's then gets an id of its own: see `originOf`. */
export const KEEP_BOTH = Symbol("keep both");

interface Declaration<T> {
  /** A `*` stands for the id, if there are many. Each then has its own key, so tabs never write over each other. */
  readonly key: string;
  /** The starts of keys that go on with the id, and belong to this thing. They are restored and deleted with it. */
  readonly companions?: readonly string[];
  /** Joins this browser's with a backup's, and loses neither. Joining the result with either changes nothing. */
  merge(mine: T, theirs: T): T | typeof KEEP_BOTH;
}

interface ValueDeclaration<T, Empty> extends Declaration<T> {
  /** Names it in the report of damage. Without a name, one that cannot be read silently starts afresh. */
  readonly what?: Message;
  /** Takes the JSON that any release stored, and returns today's shape. Throws if it is damaged. */
  read(stored: unknown, id: string): T;
  /** The value while nothing is stored. */
  readonly empty?: Empty;
}

/** A kind as a backup meets it: in texts. */
export interface Kind {
  readonly key: string;
  readonly companions: readonly string[];
  keyOf(id: string): string;
  /** Undefined for a key of another kind. */
  idOf(key: string): string | undefined;
  isSound(text: string, id: string): boolean;
  merge(mine: string, theirs: string, id: string): string | typeof KEEP_BOTH;
  ids(): string[];
  /** Deletes one, with its companions and any damaged copies. */
  remove(id: string): void;
}

export interface StoredKind<T, Empty> extends Kind {
  at(id: string): Signal<T | Empty>;
  /** All that are sound, by id. */
  all(): Map<string, T>;
}

const kinds: Kind[] = [];

export const declaredKinds = (): readonly Kind[] => kinds;

/** The id that a copy was made from, when a restore kept both. Any other id is its own origin. */
export const originOf = (id: string): string => id.replace(/~[0-9A-Z]{14}$/, "");

/** A kind that is kept as the very text of its file, even if that is damaged or from a newer release. */
export function storedTexts({ key, companions = [], merge }: Declaration<string>): Kind {
  return declare(key, companions, { isSound: () => true, merge });
}

/** A kind that is kept as JSON. */
export function storedKind<T, Empty = undefined>(declaration: ValueDeclaration<T, Empty>): StoredKind<T, Empty> {
  const { key, companions = [], what, read, merge } = declaration;
  const parse = (text: string, id: string): T | undefined => {
    try {
      return untracked(() => read(JSON.parse(text), id));
    } catch {
      return undefined;
    }
  };
  const kind = declare(key, companions, {
    isSound: (text, id) => parse(text, id) !== undefined,
    merge(mine, theirs, id) {
      const own = parse(mine, id)!;
      const merged = merge(own, parse(theirs, id)!);
      if (merged === KEEP_BOTH) return KEEP_BOTH;
      return JSON.stringify(merged) === JSON.stringify(own) ? mine : JSON.stringify(merged);
    },
  });

  const known = new Map<string, { readonly text: string; readonly value: T | undefined }>();
  const checked = (id: string, text: string): T | undefined => {
    if (known.get(id)?.text !== text) known.set(id, { text, value: parse(text, id) });
    const { value } = known.get(id)!;
    if (value === undefined && what) untracked(() => setAside(kind.keyOf(id), text, what));
    return value;
  };
  const signals = new Map<string, Signal<T | Empty>>();
  const open = (id: string): Signal<T | Empty> => {
    effect(() => {
      const text = what ? readText(kind.keyOf(id)) : null;
      if (text !== null) checked(id, text);
    });
    const load = (stored: unknown): T | Empty => (stored === undefined ? declaration.empty! : read(stored, id));
    return signalAt(kind.keyOf(id), load, what && askToPersist);
  };
  return {
    ...kind,
    at(id) {
      if (!signals.has(id)) signals.set(id, open(id));
      return signals.get(id)!;
    },
    all() {
      const values = new Map<string, T>();
      for (const [key, text] of textsUnder(startOf(kind.key))) {
        const id = kind.idOf(key);
        const value = id === undefined ? undefined : checked(id, text);
        // Callers tell one from the rest by identity, so it must be the very value that `at` gives.
        if (value !== undefined) values.set(id!, (signals.get(id!)?.value as T | undefined) ?? value);
      }
      return values;
    },
  };
}

/** A kind of which there is only one. */
export function storedValue<T>(declaration: ValueDeclaration<T, T> & { readonly empty: T }): Signal<T> {
  return storedKind(declaration).at("");
}

const startOf = (pattern: string): string => pattern.split("*")[0]!;

function declare(pattern: string, companions: readonly string[], texts: Pick<Kind, "isSound" | "merge">): Kind {
  const [start = "", end] = pattern.split("*");
  const keyOf = (id: string): string => start + id + (end ?? "");
  const idOf = (key: string): string | undefined => {
    const id = end === undefined ? "" : key.slice(start.length, key.length - end.length);
    return keyOf(id) === key ? id : undefined;
  };
  const ids = (): string[] => keysUnder(start).flatMap((key) => idOf(key) ?? []);
  const remove = (id: string): void => {
    const own = companions.flatMap((area) => [area + id, ...keysUnder(`${area}${id}:`)]);
    void writeTexts(new Map([keyOf(id), ...own, ...asidesOf(keyOf(id))].map((key) => [key, null])));
  };
  const kind = { key: pattern, companions, keyOf, idOf, ids, remove, ...texts };
  kinds.push(kind);
  return kind;
}
