import { frozen } from "./frozen.js";

/** How many different values keep their copy, and so their results, after the objects that held them are gone. */
const RECENT_COPIES = 4;
const recent = new Map<string, object>();
const copies = new WeakMap<object, { readonly copy: object; readonly isFixed: boolean }>();

/**
 * Remembers what `derive` gives for plain data, and for equal copies of it such as a worker receives. Data that its
 * owner has changed since is worked out afresh.
 */
export function memoizedByValue<Data extends object, T>(derive: (data: Data) => T): (data: Data) => T {
  const results = new WeakMap<Data, T>();
  return (data) => {
    const copy = frozenCopy(data);
    if (!results.has(copy)) results.set(copy, derive(copy));
    return results.get(copy)!;
  };
}

function frozenCopy<Data extends object>(data: Data): Data {
  const known = copies.get(data);
  if (known && (known.isFixed || sameData(data, known.copy))) return known.copy as Data;
  const text = JSON.stringify(data);
  const copy = recent.get(text) ?? frozen<object>(JSON.parse(text));
  recent.delete(text);
  recent.set(text, copy);
  if (recent.size > RECENT_COPIES) recent.delete(recent.keys().next().value!);
  copies.set(copy, { copy, isFixed: true });
  copies.set(data, { copy, isFixed: isFixed(data) });
  return copy as Data;
}

const isFixed = (value: unknown): boolean =>
  typeof value !== "object" || value === null || (Object.isFrozen(value) && Object.values(value).every(isFixed));

function sameData(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => sameData(item, other[index]));
  }
  const [given, kept] = [one, other] as Record<string, unknown>[];
  for (const key in given) if (!sameData(given[key], kept![key])) return false;
  for (const key in kept) if (!(key in one)) return false;
  return true;
}
