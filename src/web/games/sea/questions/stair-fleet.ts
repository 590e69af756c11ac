import { numbersFrom } from "../../../../core/ranges.js";

/** One ship of the longest kind, two of the next, and so on down to the boats. With 4 it is the classic fleet. */
export const stairFleet = (longest: number): number[] =>
  numbersFrom(1, longest).flatMap((count) => Array<number>(count).fill(longest + 1 - count));
