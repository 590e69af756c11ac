import { sumOf } from "../../core/sum.js";
import { type Cell, columnOf, neighbours, rowOf } from "../../sea/cells.js";
import {
  across,
  after,
  type Berth,
  before,
  bitCount,
  COLUMNS,
  cellsIn,
  type GridLine,
  gridLines,
  LINE_SLOTS,
  lineOf,
  lowestBit,
  maskOf,
  wholeLine,
  widened,
} from "../lines.js";
import { isShipSign, readingsOf } from "../parts.js";
import { type Puzzle, shipCounts, totalOf } from "../puzzle.js";

export interface ShapeClue {
  readonly cell: Cell;
  readonly sign: string;
  readonly sides: readonly Cell[];
  /** For each way that its ship could run, the sides that it would take. */
  readonly readings: readonly (readonly Cell[])[];
}

/** What is printed in a puzzle, in the form that the techniques read. */
export interface Givens {
  readonly puzzle: Puzzle;
  readonly lines: readonly GridLine[];
  readonly totals: readonly (number | null)[];
  readonly hasHidden: boolean;
  readonly fleetCells: number;
  /** The number of ships of each length. */
  readonly counts: readonly number[];
  /** The clues that show a ship's shape, and by line the masks of the middles among them. */
  readonly shapes: readonly ShapeClue[];
  readonly middles: readonly number[];
}

const noMasks = (): number[] => Array.from({ length: LINE_SLOTS }, () => 0);

/** What a solver has marked so far. Each cell is held twice: in its row's mask and in its column's. */
export class Sheet {
  /** Counts the changes, so that what is derived from the sheet can be kept until the next. */
  version = 0;

  private constructor(
    readonly givens: Givens,
    readonly ships: number[],
    /** The cells that are not marked yet. */
    readonly blanks: number[],
  ) {}

  /** The sheet with the clues on it, and then the player's `marks`. */
  static of(puzzle: Puzzle, marks = ""): Sheet {
    const signs = [...puzzle.clues.join("")];
    const lines = gridLines(puzzle);
    const [middles, blanks] = [noMasks(), noMasks()];
    for (const line of lines) {
      blanks[line] = wholeLine(puzzle, line);
      for (const [index, cell] of cellsIn(puzzle, line).entries())
        if (signs[cell] === "+") middles[line]! |= 1 << index;
    }
    const givens = {
      puzzle,
      lines,
      totals: noMasks().map((_, line) => totalOf(puzzle, line)),
      hasHidden: lines.some((line) => totalOf(puzzle, line) === null),
      fleetCells: sumOf(puzzle.fleet),
      counts: shipCounts(puzzle),
      shapes: signs.flatMap((sign, cell) =>
        isShipSign(sign) && sign !== "#"
          ? [{ cell, sign, sides: neighbours(puzzle, cell), readings: readingsOf(puzzle, cell, sign) }]
          : [],
      ),
      middles,
    };
    const sheet = new Sheet(givens, noMasks(), blanks);
    for (const [cell, sign] of [...signs.entries(), ...[...marks].entries()]) {
      if (sign !== ".") sheet.markCell(cell, isShipSign(sign));
    }
    return sheet;
  }

  /** These marks on the same puzzle with more clues. */
  withClues(puzzle: Puzzle): Sheet {
    const sheet = Sheet.of(puzzle);
    for (let row = 0; row < puzzle.height; row++) {
      sheet.mark(row, this.ships[row]!, true);
      sheet.mark(row, ~this.open(row), false);
    }
    return sheet;
  }

  copy(): Sheet {
    return new Sheet(this.givens, this.ships.slice(), this.blanks.slice());
  }

  /** Marks those of a line's `cells` that are still blank. */
  mark(line: GridLine, cells: number, isShip: boolean): void {
    const fresh = cells & this.blanks[line]!;
    this.blanks[line]! &= ~fresh;
    if (isShip) this.ships[line]! |= fresh;
    for (let rest = fresh; rest; rest &= rest - 1) {
      const crossing = across(line) + lowestBit(rest);
      this.blanks[crossing]! &= ~(1 << line);
      if (isShip) this.ships[crossing]! |= 1 << line;
    }
    this.version++;
  }

  markCell(cell: Cell, isShip: boolean): void {
    this.mark(rowOf(this.givens.puzzle, cell), 1 << columnOf(this.givens.puzzle, cell), isShip);
  }

  /** Draws a whole ship, with the water around it. */
  draw(berth: Berth): void {
    const [line, mask] = [lineOf(berth), maskOf(berth)];
    this.mark(line, mask, true);
    for (const near of [before(line), line, after(line)]) this.mark(near, widened(mask), false);
  }

  /** Fills every line that has its total with water. */
  closeFullLines(): void {
    for (const line of this.givens.lines) if (this.blanks[line] && this.need(line) === 0) this.mark(line, -1, false);
  }

  /** The ship cells that a line still lacks, or null if its total is hidden. */
  need(line: GridLine): number | null {
    const total = this.givens.totals[line]!;
    return total === null ? null : total - bitCount(this.ships[line]!);
  }

  /** The cells of a line that are not water. */
  open(line: GridLine): number {
    return this.ships[line]! | this.blanks[line]!;
  }

  isBlank(cell: Cell): boolean {
    return this.#has(this.blanks, cell);
  }

  isShip(cell: Cell): boolean {
    return this.#has(this.ships, cell);
  }

  blankCount(): number {
    let count = 0;
    for (let row = 0; row < this.givens.puzzle.height; row++) count += bitCount(this.blanks[row]!);
    return count;
  }

  /** The cells in a list of rows' masks. */
  cellsOf(masks: readonly number[]): Cell[] {
    const { puzzle, lines } = this.givens;
    return lines.flatMap((line) => (line < COLUMNS && masks[line] ? cellsIn(puzzle, line, masks[line]) : []));
  }

  #has(masks: readonly number[], cell: Cell): boolean {
    return ((masks[rowOf(this.givens.puzzle, cell)]! >> columnOf(this.givens.puzzle, cell)) & 1) === 1;
  }
}
