// The usual ways for a kind to join this browser's value with a backup's.
import { KEEP_BOTH } from "./kinds.js";

/** This browser's items, and then those that only the backup has. */
export function union<T>(mine: readonly T[], theirs: readonly T[], nameOf: (item: T) => unknown = JSON.stringify): T[] {
  const names = new Set(mine.map((item) => nameOf(item)));
  return [...mine, ...theirs.filter((item) => !names.has(nameOf(item)))];
}

type Table<T> = Readonly<Record<string, T>>;

/** Every name of either. `pick` settles one that both have. */
export function byName<T>(mine: Table<T>, theirs: Table<T>, pick: (mine: T, theirs: T) => T): Table<T> {
  const joined = Object.entries(theirs).map(([name, their]) => [
    name,
    Object.hasOwn(mine, name) ? pick(mine[name]!, their) : their,
  ]);
  return { ...mine, ...Object.fromEntries(joined) };
}

/** The one that has gone further. In a tie it is this browser's. */
export const further =
  <T>(measure: (value: T) => number) =>
  (mine: T, theirs: T): T =>
    measure(theirs) > measure(mine) ? theirs : mine;

/** For a piece of someone's own work, such as a drawing: two that differ both stay. */
export const keepBoth = <T>(mine: T, theirs: T): T | typeof KEEP_BOTH =>
  JSON.stringify(mine) === JSON.stringify(theirs) ? mine : KEEP_BOTH;

/** All but the key of a kind that is a list of names, such as the steps solved. */
export const NAMES = {
  empty: [],
  read: (stored: unknown): readonly string[] => (stored as unknown[]).filter((name) => typeof name === "string"),
  merge: (mine: readonly string[], theirs: readonly string[]): readonly string[] => union(mine, theirs),
};
