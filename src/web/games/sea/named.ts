import { type BoardSize, type Cell, cellNames } from "../../../sea/cells.js";
import { letters } from "../../kit/settings.js";

/** One cell or several, in the reader's letters. */
export function named(board: BoardSize, cells: Cell | readonly Cell[]): string {
  return cellNames(board, [cells].flat(), letters.value);
}
