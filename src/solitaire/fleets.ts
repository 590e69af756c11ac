import { frozen } from "../core/frozen.js";
import { sumOf } from "../core/sum.js";
import type { BoardSize } from "../sea/cells.js";

export const CLASSIC_FLEET: readonly number[] = Object.freeze([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);

/** The fleet of each square board from 6 to 15. */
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

/** The share of the board that a fleet takes, when each ship has the water to its right and below it. At most 1 can fit. */
export const crowding = ({ width, height }: BoardSize, fleet: readonly number[]): number =>
  sumOf(fleet.map((length) => 2 * (length + 1))) / ((width + 1) * (height + 1));

/** From the smallest up. The last three have one longest ship, two of the next length, and so on. */
const LADDER = [
  [1],
  [2, 1],
  [2, 1, 1],
  [3, 2, 1, 1],
  ...Object.values(PUZZLE_FLEETS),
  ...[6, 7, 8].map((longest) =>
    Array.from({ length: longest }, (_, index) => new Array<number>(index + 1).fill(longest - index)).flat(),
  ),
];

/** The largest fleet that leaves the board as roomy as the usual ones do. Those of small boards are tighter. */
export function usualFleet(board: BoardSize): readonly number[] {
  const { width, height } = board;
  const most = width * height < 50 ? 0.66 : width * height < 130 ? 0.52 : 0.42;
  const suits = (fleet: readonly number[]): boolean =>
    crowding(board, fleet) <= most && fleet[0]! < Math.max(width, height);
  return (width === height && PUZZLE_FLEETS[width]) || (LADDER.findLast(suits) ?? LADDER[0]!);
}
