import { allCells, type Cell, columnOf, neighbours, rowOf } from "../../sea/cells.js";
import {
  after,
  type Berth,
  before,
  berthAt,
  berthCells,
  COLUMNS,
  cellsIn,
  gridLines,
  LINE_SLOTS,
  lengthOf,
  lineOf,
  lowestBit,
  maskOf,
  runStarts,
  span,
  startOf,
  widened,
} from "../lines.js";
import { isShipSign } from "../parts.js";
import { type Puzzle, totalOf } from "../puzzle.js";

/** A puzzle compiled for the searches. Lists are indexed by line. */
export interface SearchFrame {
  readonly puzzle: Puzzle;
  /** The cells that the clues leave to ships. */
  readonly open: Int32Array;
  /** The cells where a clue shows a ship. */
  readonly shown: Int32Array;
  /** A line's total. For a hidden one, the most that it could be. */
  readonly totals: Int32Array;
  /** Masks of the rows and of the columns whose totals are hidden. */
  readonly hiddenRows: number;
  readonly hiddenColumns: number;
  /** By `length * LINE_SLOTS + line`: the first cells of the berths that agree with the clues and the totals. */
  readonly allowed: Int32Array;
}

export function frameOf(puzzle: Puzzle): SearchFrame {
  const signs = puzzle.clues.join("");
  const [open, shown, totals] = [new Int32Array(LINE_SLOTS), new Int32Array(LINE_SLOTS), new Int32Array(LINE_SLOTS)];
  for (const line of gridLines(puzzle)) totals[line] = totalOf(puzzle, line) ?? cellsIn(puzzle, line).length;
  const atCorner = (cell: Cell, next: Cell): boolean =>
    rowOf(puzzle, cell) !== rowOf(puzzle, next) && columnOf(puzzle, cell) !== columnOf(puzzle, next);
  const ships = allCells(puzzle).filter((cell) => isShipSign(signs[cell]));
  const corners = new Set(ships.flatMap((cell) => neighbours(puzzle, cell, true).filter((to) => atCorner(cell, to))));
  for (const cell of allCells(puzzle)) {
    const [row, column] = [rowOf(puzzle, cell), COLUMNS + columnOf(puzzle, cell)];
    const add = (masks: Int32Array): void => {
      masks[row]! |= 1 << column;
      masks[column]! |= 1 << row;
    };
    if (isShipSign(signs[cell])) add(shown);
    if (signs[cell] !== "~" && !corners.has(cell) && totals[row]! > 0 && totals[column]! > 0) add(open);
  }

  const agrees = (berth: Berth): boolean => {
    const [line, mask] = [lineOf(berth), maskOf(berth)];
    if (((shown[line]! & ~mask) | shown[before(line)]! | shown[after(line)]!) & widened(mask)) return false;
    if (!(shown[line]! & mask)) return true;
    const [first, last] = line < COLUMNS ? "<>" : "^v";
    const parts = lengthOf(berth) === 1 ? "o" : first + "+".repeat(lengthOf(berth) - 2) + last;
    return berthCells(puzzle, berth).every((cell, index) => `.#${parts[index]}`.includes(signs[cell]!));
  };
  const allowed = new Int32Array((puzzle.fleet[0]! + 1) * LINE_SLOTS);
  for (const length of new Set(puzzle.fleet)) {
    // A boat lies in a row only, so that it is not counted twice.
    for (const line of gridLines(puzzle).filter((line) => totals[line]! >= length && (length > 1 || line < COLUMNS))) {
      for (let starts = runStarts(open[line]!, length); starts; starts &= starts - 1) {
        const berth = berthAt(line, lowestBit(starts), length);
        if (agrees(berth)) allowed[length * LINE_SLOTS + line]! |= span(startOf(berth), 1);
      }
    }
  }
  const hidden = (of: Puzzle["rows"]): number =>
    of.reduce<number>((mask, total, index) => (total === null ? mask | (1 << index) : mask), 0);
  return {
    puzzle,
    open,
    shown,
    totals,
    hiddenRows: hidden(puzzle.rows),
    hiddenColumns: hidden(puzzle.columns),
    allowed,
  };
}
