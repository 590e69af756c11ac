import { frozen } from "../core/frozen.js";

export const CLASSIC_FLEET: readonly number[] = Object.freeze([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);

/** The fleet of each square board that the maker offers. */
export const PUZZLE_FLEETS: Readonly<Record<number, readonly number[]>> = frozen({
  6: [3, 2, 2, 1, 1, 1],
  7: [3, 3, 2, 2, 1, 1, 1],
  8: [4, 3, 2, 2, 2, 1, 1, 1],
  9: [4, 3, 3, 2, 2, 2, 1, 1, 1],
  10: CLASSIC_FLEET,
  11: [5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  12: [5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  13: [5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  14: [6, 5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  15: [6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1],
});

export const PUZZLE_SIZES: readonly number[] = Object.freeze(Object.keys(PUZZLE_FLEETS).map(Number));
