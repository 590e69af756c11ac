// Rows and columns as bit masks. Both are "lines", so that each piece of reasoning is written once.
import type { BoardSize, Cell } from "../sea/cells.js";

/** A row's index from 0, or `COLUMNS` plus a column's. Bit `n` of a line's mask is its `n`th cell. */
export type GridLine = number;

export const ROWS = 0;
export const COLUMNS = 32;
export const LINE_SLOTS = 64;
export const AXES = [ROWS, COLUMNS] as const;

/** A straight ship's place on the board: its length, its line and its first cell there, packed in one number. */
export type Berth = number;

export const berthAt = (line: GridLine, start: number, length: number): Berth => (length << 11) | (line << 5) | start;
export const startOf = (berth: Berth): number => berth & 31;
export const lineOf = (berth: Berth): GridLine => (berth >> 5) & 63;
export const lengthOf = (berth: Berth): number => berth >> 11;

/** The first of the lines that cross this one. */
export const across = (line: GridLine): GridLine => (line & COLUMNS) ^ COLUMNS;
/** Beyond the edge these give an unused slot, whose masks are empty. */
export const before = (line: GridLine): GridLine => (line + LINE_SLOTS - 1) % LINE_SLOTS;
export const after = (line: GridLine): GridLine => line + 1;

export const span = (start: number, length: number): number => ((1 << length) - 1) << start;
/** The mask with the cells on both sides of each of its own. */
export const widened = (mask: number): number => mask | (mask << 1) | (mask >>> 1);
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function bitCount(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The cells at which `length` cells in a row of `mask` begin. */
export function runStarts(mask: number, length: number): number {
  let starts = mask;
  for (let step = 1; step < length; step++) starts &= mask >>> step;
  return starts;
}

/** The length of the run of `mask` that begins at `start`. */
export const runLength = (mask: number, start: number): number => lowestBit(~(mask >>> start));

/** The most ship cells that `open` can hold, when no ship is longer than `longest`. */
export function capacity(open: number, longest: number): number {
  let cells = bitCount(open);
  for (let tooLong = runStarts(open, longest + 1); tooLong; cells--) {
    tooLong &= -((tooLong & -tooLong) << longest) << 1;
  }
  return cells;
}

export function gridLines({ width, height }: BoardSize): GridLine[] {
  return Array.from({ length: height + width }, (_, index) => (index < height ? index : COLUMNS + index - height));
}

/** The mask of all a line's cells. */
export const wholeLine = (board: BoardSize, line: GridLine): number =>
  span(0, line < COLUMNS ? board.width : board.height);

export function cellAt({ width }: BoardSize, line: GridLine, index: number): Cell {
  return line < COLUMNS ? line * width + index : index * width + line - COLUMNS;
}

export function cellsIn(board: BoardSize, line: GridLine, mask: number = wholeLine(board, line)): Cell[] {
  const cells: Cell[] = [];
  for (let rest = mask; rest; rest &= rest - 1) cells.push(cellAt(board, line, lowestBit(rest)));
  return cells;
}

export const maskOf = (berth: Berth): number => span(startOf(berth), lengthOf(berth));
export const berthCells = (board: BoardSize, berth: Berth): Cell[] => cellsIn(board, lineOf(berth), maskOf(berth));
