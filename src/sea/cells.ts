import { checkFields, checkList, checkText } from "../core/arguments.js";
import { excerpt, KletkaError } from "../core/errors.js";
import { columnLetters, LATIN_LETTERS } from "../core/letters.js";
import { alphabetFor, columnOfLetter, isColumn, isCyrillic, lookalikeOf } from "./letters.js";

/** A cell's index: `row * width + column`, from 0 at a1, the top left. */
export type Cell = number;

export interface BoardSize {
  readonly width: number;
  readonly height: number;
}

export const columnOf = (board: BoardSize, cell: Cell): number => cell % board.width;
export const rowOf = (board: BoardSize, cell: Cell): number => Math.floor(cell / board.width);

export function allCells({ width, height }: BoardSize): Cell[] {
  return Array.from({ length: width * height }, (_, cell) => cell);
}

/** Cuts a list with one item a cell into rows. */
export function rowsOf<T>({ width, height }: BoardSize, items: readonly T[]): T[][] {
  return Array.from({ length: height }, (_, row) => items.slice(row * width, (row + 1) * width));
}

/** A cell as people write it, such as `c3`, with `letters` for the columns. */
export function cellName(board: BoardSize, cell: Cell, letters: string = LATIN_LETTERS): string {
  checkBoard(board);
  checkCell(board, cell);
  checkText("letters", letters);
  return `${columnLetters(letters)[columnOf(board, cell)]}${rowOf(board, cell) + 1}`;
}

export function cellNames(board: BoardSize, cells: readonly Cell[], letters?: string): string {
  return cells.map((cell) => cellName(board, cell, letters)).join(" ");
}

/** Cells as JSON and records hold them. */
export function latinNames(board: BoardSize, cells: readonly Cell[]): string[] {
  return cells.map((cell) => cellName(board, cell));
}

export function namedCells(board: BoardSize, names: readonly string[]): Cell[] {
  return names.map((name) => parseCell(board, name));
}

/** Reads `e5`, `д5`, `Д-5` or `д 5`. A letter is looked up in `letters`, or else by its own script. */
export function parseCell(board: BoardSize, text: string, letters = ""): Cell {
  checkBoard(board);
  checkText("text", text);
  checkText("letters", letters);
  const match = /^(\p{L})\s*(?:[\p{Pd}−]\s*)?(\d+)$/u.exec(text.trim());
  if (!match) throw new KletkaError("not-a-cell", { text: excerpt(text) });
  const [, letter = "", digits] = match;
  const column = columnOfLetter(letter, letters);
  const row = Number(digits) - 1;
  if (column < 0) {
    const known = alphabetFor(letter, letters).slice(0, board.width);
    throw new KletkaError("unknown-column", { letter, letters: known });
  }
  if (column >= board.width && isColumn(board, lookalikeOf(letter), letters)) {
    const script = isCyrillic(letter) ? "cyrillic" : "latin";
    throw new KletkaError("lookalike-column", { text: excerpt(text.trim()), letter, script });
  }
  if (column >= board.width || row < 0 || row >= board.height) throw offBoard(board, text);
  return row * board.width + column;
}

function checkBoard(board: BoardSize): void {
  checkFields("board", board);
  const side = (["width", "height"] as const).find((name) => !Number.isInteger(board[name]) || board[name] < 1);
  if (side) throw new KletkaError("wrong-type", { expected: "int" }, { field: `board.${side}` });
}

export function checkCells(board: BoardSize, cells: readonly Cell[], name = "cells"): void {
  checkList(name, cells);
  for (const cell of cells) checkCell(board, cell);
}

export function checkCell(board: BoardSize, cell: Cell): void {
  if (!Number.isInteger(cell) || cell < 0 || cell >= board.width * board.height) throw offBoard(board, String(cell));
}

/** The cells that share a side with `cell`, and with `diagonal` those that share a corner too. */
export function neighbours(board: BoardSize, cell: Cell, diagonal = false): Cell[] {
  const found: Cell[] = [];
  const [column, row] = [columnOf(board, cell), rowOf(board, cell)];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, board.height - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, board.width - 1); x++) {
      const steps = Math.abs(x - column) + Math.abs(y - row);
      if (steps === 1 || (diagonal && steps === 2)) found.push(y * board.width + x);
    }
  }
  return found;
}

/** Splits cells into groups joined by their sides, and with `diagonal` by their corners too. Each is sorted. */
export function connectedGroups(board: BoardSize, cells: Iterable<Cell>, diagonal = false): Cell[][] {
  const left = new Set(cells);
  const groups: Cell[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const cell of group) group.push(...neighbours(board, cell, diagonal).filter((next) => left.delete(next)));
    groups.push(group.sort((a, b) => a - b));
  }
  return groups;
}

function offBoard(board: BoardSize, text: string): KletkaError {
  const lastCell = cellName(board, board.width * board.height - 1);
  return new KletkaError("cell-off-board", { text: excerpt(text.trim()), firstCell: "a1", lastCell });
}
