import { type BoardSize, type Cell, columnOf, rowOf } from "../sea/cells.js";

/** A cell as a magazine prints it: nothing, water, a boat, the four ends of a ship, a middle, or any part of one. */
export const PUZZLE_SIGNS = [".", "~", "o", "<", ">", "^", "v", "+", "#"] as const;
export type PuzzleSign = (typeof PUZZLE_SIGNS)[number];

export const isShipSign = (sign: string | undefined): boolean => sign !== undefined && sign !== "." && sign !== "~";

/** The step from an end to the rest of its ship, as `[columns, rows]`. */
const HEADINGS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  "<": [1, 0],
  ">": [-1, 0],
  "^": [0, 1],
  v: [0, -1],
};

/** The cell so many columns and rows away, or null beyond the edge. */
function stepFrom(board: BoardSize, cell: Cell, columns: number, rows: number): Cell | null {
  const [column, row] = [columnOf(board, cell) + columns, rowOf(board, cell) + rows];
  return column >= 0 && column < board.width && row >= 0 && row < board.height ? row * board.width + column : null;
}

/** For each way that a clue's shape can lie on the board, the cells beside it that its ship takes. A middle has two. */
export function readingsOf(board: BoardSize, cell: Cell, sign: string): Cell[][] {
  const headings = sign === "+" ? ["<>", "^v"] : [sign === "o" ? "" : sign];
  return headings
    .map((ends) => [...ends].map((end) => stepFrom(board, cell, ...HEADINGS[end]!)))
    .filter((sides): sides is Cell[] => !sides.includes(null));
}

/** The shape that a ship cell takes from its neighbours in `signs`, one sign a cell. It is `#` until they settle it. */
export function partAt(board: BoardSize, signs: string, cell: Cell): PuzzleSign {
  const [left, right, up, down] = [
    stepFrom(board, cell, -1, 0),
    stepFrom(board, cell, 1, 0),
    stepFrom(board, cell, 0, -1),
    stepFrom(board, cell, 0, 1),
  ].map((next) => (next === null ? "~" : isShipSign(signs[next]) ? "#" : signs[next]));
  const [flat, upright] = [`${left}${right}`, `${up}${down}`];
  if (flat.includes("#") && upright.includes("#")) return "#";
  if (flat === "##" || upright === "##") return "+";
  if (flat.includes("#")) return flat === "~#" ? "<" : flat === "#~" ? ">" : "#";
  if (upright.includes("#")) return upright === "~#" ? "^" : upright === "#~" ? "v" : "#";
  return flat === "~~" && upright === "~~" ? "o" : "#";
}

/** Every cell of a solved grid of `#` and `.`, as water or the part that it is. */
export function partsOf(board: BoardSize, grid: readonly string[]): string {
  const signs = grid.join("").replaceAll(".", "~");
  return [...signs].map((sign, cell) => (sign === "~" ? sign : partAt(board, signs, cell))).join("");
}
