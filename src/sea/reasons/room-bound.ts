import { sumOf } from "../../core/sum.js";
import type { BoardSize } from "../cells.js";

/**
 * Why straight ships that may not touch leave at most `most` cells free. Both arguments count grid points: a ship
 * of length n has 2(n + 1) of them at its cells' corners, and shares none with another ship or with a free cell.
 */
export type RoomBound = { readonly shipPoints: number; readonly most: number } & (
  | {
      /** The ships meet too few grid lines to cross the board, so each of their points spoils a cell of its own. */
      readonly type: "lines";
      readonly lines: number;
    }
  | {
      /** One more free cell would lie in at least `span` rows and columns, and need more points than are left. */
      readonly type: "points";
      readonly boardPoints: number;
      readonly span: number;
    }
);

/** The better of the two bounds. It holds always, but a search may show that even fewer cells can be left. */
export function roomBound({ width, height }: BoardSize, lengths: readonly number[]): RoomBound {
  const lines = sumOf(lengths) + lengths.length;
  const shipPoints = 2 * lines;
  if (lines <= Math.min(width, height)) return { type: "lines", lines, shipPoints, most: width * height - shipPoints };

  const boardPoints = (width + 1) * (height + 1);
  const spanOf = (cells: number): number => {
    const rowCounts = Array.from({ length: height }, (_, row) => row + 1).filter((rows) => rows * width >= cells);
    return Math.min(...rowCounts.map((rows) => rows + Math.ceil(cells / rows)));
  };
  let most = 0;
  while (most + 1 + spanOf(most + 1) + 1 <= boardPoints - shipPoints) most++;
  return { type: "points", boardPoints, shipPoints, span: spanOf(most + 1), most };
}
