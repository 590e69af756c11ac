// A board with lettered rows is the usual one flipped about its diagonal, so that every cell keeps its name.
import { columnLetters } from "../../core/letters.js";
import { allCells, type BoardSize, type Cell, columnOf, rowOf } from "../../sea/cells.js";
import type { Shape } from "../../sea/shapes.js";
import type { SeaDrawing } from "./drawing.js";

export const flippedBoard = ({ width, height }: BoardSize): BoardSize => ({ width: height, height: width });

/** Where a cell of `board` lies on the flipped board. */
export const flippedCell = (board: BoardSize, cell: Cell): Cell =>
  columnOf(board, cell) * board.height + rowOf(board, cell);

export const flippedShape = (shape: Shape): Shape =>
  shape.map(([x, y]) => [y, x] as const).sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** The cells of `board` in the order in which they are drawn, and the board that they make. */
export function cellsAsDrawn(board: BoardSize, letteredRows: boolean): { size: BoardSize; cells: Cell[] } {
  if (!letteredRows) return { size: board, cells: allCells(board) };
  const size = flippedBoard(board);
  return { size, cells: allCells(size).map((place) => flippedCell(size, place)) };
}

/** The labels above the columns and beside the rows. */
export function edgeLabels(
  board: BoardSize,
  alphabet: string,
  letteredRows: boolean,
): { above: string[]; beside: string[] } {
  const letters = [...columnLetters(alphabet)].slice(0, board.width);
  const numbers = Array.from({ length: board.height }, (_, row) => String(row + 1));
  return letteredRows ? { above: numbers, beside: letters } : { above: letters, beside: numbers };
}

export function flippedDrawing(drawing: SeaDrawing): SeaDrawing {
  const { board } = drawing;
  const { size, cells: order } = cellsAsDrawn(board, true);
  const cells = (list: readonly Cell[]): Cell[] => list.map((cell) => flippedCell(board, cell)).sort((a, b) => a - b);
  const each = <T>(items?: ArrayLike<T>): T[] | undefined => items && order.map((cell) => items[cell]!);
  const keyed = <T>(map?: ReadonlyMap<Cell, T>): Map<Cell, T> | undefined =>
    map && new Map([...map].map(([cell, item]) => [flippedCell(board, cell), item]));
  return {
    board: size,
    marks: each(drawing.marks),
    heat: each(drawing.heat),
    ships: drawing.ships?.map(cells),
    ghosts: drawing.ghosts?.map(cells),
    boxes: drawing.boxes?.map(cells),
    wrecks: drawing.wrecks?.map(cells),
    numbers: keyed(drawing.numbers),
    sizes: keyed(drawing.sizes),
    pencil: keyed(drawing.pencil),
    selected: cells(drawing.selected ?? []),
    last: cells(drawing.last ?? []),
    hints: cells(drawing.hints ?? []),
    wrong: cells(drawing.wrong ?? []),
    shaded: cells(drawing.shaded ?? []),
    regions: drawing.regions?.map((region) => ({ ...region, cells: cells(region.cells) })),
    // A layer that is added to drawings must be flipped too.
  } satisfies Record<keyof SeaDrawing, unknown>;
}
