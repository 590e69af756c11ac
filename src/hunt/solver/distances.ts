/** The distance of a position that Black wins. It is larger than any other, so Black maximises and White minimises. */
export const NEVER = Number.POSITIVE_INFINITY;

/** How many white sets pass between two reports of progress. */
export const SETS_A_REPORT = 1 << 13;

/**
 * What both solvers produce. With Black to move from `black` against the white set of this rank: the White moves
 * to the trap, or NEVER. White-to-move values are one step away, so they are not stored.
 */
export type Distances = (rank: number, black: number) => number;

/** Lists of points laid end to end. The list of `point` is `items[starts[point]]` up to `items[starts[point + 1]]`. */
export interface FlatLists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function flatten(lists: readonly (readonly number[])[]): FlatLists {
  const starts = new Int32Array(lists.length + 1);
  for (const [point, list] of lists.entries()) starts[point + 1] = starts[point]! + list.length;
  return { starts, items: Int32Array.from(lists.flat()) };
}
