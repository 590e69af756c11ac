import { ATTAINMENTS, isDone } from "../problems/attempt.js";
import type { Entry } from "./stored.js";

/** An entry among those under its name. Where nothing tells which was handed in later, the order of entry is given. */
export interface Ordered {
  readonly entry: Entry;
  readonly order?: "earlier" | "latest" | "enteredEarlier" | "enteredLast";
}

/** Work only grows, and a success stays as it is. So a code often tells by itself that it follows another. */
function grewFrom(earlier: Entry, later: Entry): boolean {
  return Object.entries(earlier.attainments).every(([key, was]) => {
    const now = later.attainments[key] ?? was;
    return isDone(was) ? now === was : ATTAINMENTS.indexOf(now) >= ATTAINMENTS.indexOf(was);
  });
}

/** Below zero if `a` was handed in first, and zero if nothing tells. */
const compare = (a: Entry, b: Entry): number =>
  (a.at && b.at && a.at - b.at) || Number(grewFrom(b, a)) - Number(grewFrom(a, b));

/** By name, and under one name from the first hand-in to the last. */
export function inOrder(entries: readonly Entry[], language: string): Ordered[] {
  const byName = (a: Entry, b: Entry): number => a.name.localeCompare(b.name, language, { sensitivity: "accent" });
  const sorted = entries.toSorted((a, b) => byName(a, b) || compare(a, b));
  return sorted.map((entry) => {
    const own = sorted.filter((other) => entry.name !== "" && byName(other, entry) === 0);
    if (own.length < 2) return { entry };
    if (own.slice(0, -1).every((other) => compare(other, own.at(-1)!) < 0))
      return { entry, order: entry === own.at(-1) ? "latest" : "earlier" };
    return {
      entry,
      order: entry === entries.findLast((other) => own.includes(other)) ? "enteredLast" : "enteredEarlier",
    };
  });
}
