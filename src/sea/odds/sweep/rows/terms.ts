import type { ShipKind } from "../../../rules.js";

/** Lists of sub-fleets, end to end. List n is `items` from `start[n]` up to `start[n + 1]`. */
export interface Lists {
  readonly start: Int32Array;
  readonly items: Int32Array;
}

/**
 * How polynomials in the ships multiply. A polynomial has one term for each sub-fleet, numbered so that two
 * sub-fleets together have the sum of their numbers: 0 is no ships, and the last is the whole fleet.
 */
export interface Terms {
  readonly count: number;
  /** For each kind, the number of one such ship. Last comes 0, for no ship. */
  readonly ofKind: Int32Array;
  /** For each of those, the sub-fleets that have room for it. */
  readonly withRoom: Lists;
  /** For each sub-fleet, the sub-fleets of the other ships that are short enough for one row. */
  readonly partners: Lists;
}

/** Null if multiplying two polynomials could take more than `mostPairs` steps. */
export function termsOf(
  kinds: readonly ShipKind[],
  remaining: readonly number[],
  rowLength: number,
  mostPairs: number,
): Terms | null {
  if (remaining.reduce((pairs, ships) => (pairs * (ships + 1) * (ships + 2)) / 2, 1) > mostPairs) return null;
  const ofKind = new Int32Array(kinds.length + 1);
  let count = 1;
  for (const [kind, ships] of remaining.entries()) {
    ofKind[kind] = count;
    count *= ships + 1;
  }
  const spare = (term: number, kind: number): number =>
    remaining[kind]! - (Math.floor(term / ofKind[kind]!) % (remaining[kind]! + 1));
  const partnersOf = (term: number, kind: number, cells: number): number[] => {
    if (kind === kinds.length) return [0];
    const found: number[] = [];
    for (let ships = 0, left = cells; ships <= spare(term, kind) && left >= 0; ships++, left -= kinds[kind]!.size) {
      for (const rest of partnersOf(term, kind + 1, left)) found.push(rest + ships * ofKind[kind]!);
    }
    return found;
  };
  const all = Array.from({ length: count }, (_, term) => term);
  return {
    count,
    ofKind,
    withRoom: listsOf([...kinds.map((_, kind) => all.filter((term) => spare(term, kind) > 0)), all]),
    partners: listsOf(all.map((term) => partnersOf(term, 0, rowLength))),
  };
}

function listsOf(lists: readonly (readonly number[])[]): Lists {
  const start = new Int32Array(lists.length + 1);
  for (const [index, { length }] of lists.entries()) start[index + 1] = start[index]! + length;
  const items = new Int32Array(start[lists.length]!);
  for (const [index, list] of lists.entries()) items.set(list, start[index]);
  return { start, items };
}
