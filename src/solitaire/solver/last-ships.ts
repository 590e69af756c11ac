import { bitCount, COLUMNS, LINE_SLOTS, lowestBit, widened } from "../lines.js";

/** With more boats than this, the search's own pruning does better. */
export const MOST_BOATS = 5;

/**
 * Most of a search's nodes are its last ships, so these are counted apart, by rows alone: a few boats, and at most one
 * ship of two cells. Every total must be known, and every ship clue covered.
 */
export class LastShips {
  /** By row: the cells still open. The search fills it in before each count. */
  readonly open = new Int32Array(COLUMNS);
  /** By row: where a boat may lie, once the longer ship is down. */
  readonly #free = new Int32Array(COLUMNS);
  readonly #need: Int32Array;
  readonly #allowed: Int32Array;

  /** It reads the search's own tables of what each line lacks, and of the berths that are not barred. */
  constructor(need: Int32Array, allowed: Int32Array) {
    this.#need = need;
    this.#allowed = allowed;
  }

  /** `rows` and `columns` are the lines not yet full. */
  withPair(rows: number, columns: number): number {
    const { open } = this;
    const need = this.#need;
    let count = 0;
    for (let rest = rows; rest; rest &= rest - 1) {
      const row = lowestBit(rest);
      const cells = open[row]!;
      if (need[row]! > 1) {
        for (let starts = cells & (cells >>> 1) & this.#allowed[2 * LINE_SLOTS + row]!; starts; starts &= starts - 1) {
          count += this.#afterPair(row, COLUMNS + lowestBit(starts), rows, columns);
        }
      }
      for (let tops = (rest >>> row) & 2 ? cells & open[row + 1]! : 0; tops; tops &= tops - 1) {
        const column = COLUMNS + lowestBit(tops);
        const fits = need[column]! > 1 && (this.#allowed[2 * LINE_SLOTS + column]! >>> row) & 1;
        if (fits) count += this.#afterPair(column, row, columns, rows);
      }
    }
    return count;
  }

  /** The pair lies along `line`, from the line `crossing` on. `along` and `across` are the unfilled lines of their axes. */
  #afterPair(line: number, crossing: number, along: number, across: number): number {
    const need = this.#need;
    const own = 1 << line;
    const first = 1 << crossing;
    need[line]! -= 2;
    if (need[line] === 0) along ^= own;
    if (--need[crossing]! === 0) across ^= first;
    if (--need[crossing + 1]! === 0) across ^= first << 1;
    const count =
      line < COLUMNS
        ? this.boats(along, across, widened(own), widened(3 * first))
        : this.boats(across, along, widened(3 * first), widened(own));
    need[line]! += 2;
    need[crossing]!++;
    need[crossing + 1]!++;
    return count;
  }

  /** The boats keep out of the box of `nearRows` and `nearColumns`. */
  boats(rows: number, columns: number, nearRows: number, nearColumns: number): number {
    if (!rows) return 1;
    let reached = 0;
    for (let rest = rows; rest; rest &= rest - 1) {
      const row = lowestBit(rest);
      const crossing = nearRows & rest & -rest ? columns & ~nearColumns : columns;
      const cells = this.open[row]! & crossing & this.#allowed[LINE_SLOTS + row]!;
      if (bitCount(cells) < this.#need[row]!) return 0;
      this.#free[row] = cells;
      reached |= cells;
    }
    const row = lowestBit(rows);
    return reached === columns ? this.#inRow(rows, columns, this.#free[row]!, 0, this.#need[row]!) : 0;
  }

  /** The first of `rows` has its boats at `placed`, and needs `lack` more among `cells`. */
  #inRow(rows: number, columns: number, cells: number, placed: number, lack: number): number {
    const need = this.#need;
    const later = rows & (rows - 1);
    const next = later && lowestBit(later);
    const isBeside = (later & ((rows & -rows) << 1)) !== 0;
    let count = 0;
    for (let rest = cells; rest; rest &= rest - 1) {
      const boat = rest & -rest;
      const column = COLUMNS + lowestBit(boat);
      const open = --need[column]! === 0 ? columns ^ boat : columns;
      if (lack > 1) count += this.#inRow(rows, open, rest & ~widened(boat), placed | boat, lack - 1);
      else if (!later) count++;
      else {
        const below = this.#free[next]! & open & ~(isBeside ? widened(placed | boat) : 0);
        if (below) count += this.#inRow(later, open, below, 0, need[next]!);
      }
      need[column]!++;
    }
    return count;
  }
}
