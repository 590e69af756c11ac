import type { Meter } from "../../core/budget.js";
import { sumOf } from "../../core/sum.js";
import {
  across,
  type Berth,
  berthAt,
  bitCount,
  COLUMNS,
  capacity,
  type GridLine,
  LINE_SLOTS,
  lengthOf,
  lineOf,
  lowestBit,
  maskOf,
  ROWS,
  runStarts,
  span,
  startOf,
  widened,
} from "../lines.js";
import { shipCounts } from "../puzzle.js";
import type { SearchFrame } from "./frame.js";
import { LastShips, MOST_BOATS } from "./last-ships.js";

/** Work units that one node costs, and the nodes between two reports to the meter. */
const NODE_WORK = 100;
const NODES_A_PAUSE = 4096;
const NO_LINE = -1;

export interface SearchListener {
  /** Hears each solution for as long as it answers true. Later ones are only counted. */
  onSolution(fleet: readonly Berth[]): boolean;
  /** Called now and then, and may end the search by setting its `lastNode`. */
  onPause?(): void;
}

/**
 * Exact backtracking over ships. Each node lists berths of which a solution must use one: those of the longest ship,
 * those through a clue, or those that could begin the tightest line. It tries each, and bars it to the tries that
 * follow, so that every solution is met once.
 */
export class FleetSearch {
  count = 0;
  nodes = 0;
  /** The search gives up at this node. */
  lastNode = Number.POSITIVE_INFINITY;
  readonly #frame: SearchFrame;
  readonly #meter: Meter;
  readonly #listener: SearchListener;
  #listening = true;
  /** The cells still open in each line, at each depth. */
  readonly #open: Int32Array;
  readonly #need: Int32Array;
  readonly #allowed: Int32Array;
  readonly #left: Int32Array;
  /** By row: the ship clues that no placed ship covers. */
  readonly #bare: Int32Array;
  readonly #lastShips: LastShips;
  #bareCount = 0;
  #cellsLeft = 0;
  readonly #placed: Berth[] = [];
  /** The lists of berths of all the open nodes, end to end. */
  readonly #listed: Berth[] = [];
  #top = 0;

  constructor(frame: SearchFrame, meter: Meter, listener: SearchListener) {
    this.#frame = frame;
    this.#meter = meter;
    this.#listener = listener;
    this.#open = new Int32Array((frame.puzzle.fleet.length + 2) * LINE_SLOTS);
    this.#need = new Int32Array(LINE_SLOTS);
    this.#bare = new Int32Array(LINE_SLOTS);
    this.#allowed = frame.allowed.slice();
    this.#lastShips = new LastShips(this.#need, this.#allowed);
    this.#left = new Int32Array(frame.puzzle.fleet[0]! + 1);
  }

  /** Searches the whole puzzle, or around the first `keep` of the allowed berths in `guess` that can stand together. */
  run(guess: readonly Berth[] = [], keep = 0): void {
    const { puzzle, open, totals, shown } = this.#frame;
    this.#open.set(open);
    this.#need.set(totals);
    this.#left.set(shipCounts(puzzle));
    this.#bare.set(shown);
    this.#bareCount = sumOf(shown.subarray(ROWS, COLUMNS).map(bitCount));
    this.#cellsLeft = sumOf(puzzle.fleet);
    this.#placed.length = 0;
    for (const berth of guess) if (this.#placed.length < keep) this.#keep(berth);
    this.#visit(0, this.#unfilled(ROWS), this.#unfilled(COLUMNS), 0, 0, puzzle.fleet[0]!);
  }

  #unfilled(axis: GridLine): number {
    let lines = 0;
    for (let index = 0; index < COLUMNS; index++) if (this.#need[axis + index]! > 0) lines |= 1 << index;
    return lines;
  }

  #keep(berth: Berth): void {
    const [line, mask] = [lineOf(berth), maskOf(berth)];
    if (this.#need[line]! < lengthOf(berth) || mask & ~(this.#open[line]! & this.#unfilled(across(line)))) return;
    this.#put(berth, 1);
    this.#placed.push(berth);
    const beside = widened(1 << line);
    for (let rest = beside; rest; rest &= rest - 1) this.#open[(line & COLUMNS) + lowestBit(rest)]! &= ~widened(mask);
    for (let rest = widened(mask); rest; rest &= rest - 1) this.#open[across(line) + lowestBit(rest)]! &= ~beside;
  }

  /** Puts a ship down, or with a `sign` of -1 takes it up. Returns the mask of the crossing lines that are now full. */
  #put(berth: Berth, sign: number): number {
    const need = this.#need;
    const line = lineOf(berth);
    const length = lengthOf(berth);
    const first = across(line) + startOf(berth);
    let filled = 0;
    need[line]! -= sign * length;
    for (let crossing = first; crossing < first + length; crossing++) {
      need[crossing]! -= sign;
      if (need[crossing] === 0) filled |= 1 << crossing;
    }
    this.#left[length]! -= sign;
    this.#cellsLeft -= sign * length;
    for (let clues = this.#frame.shown[line]! & maskOf(berth); clues; clues &= clues - 1) {
      if (line < COLUMNS) this.#bare[line]! ^= clues & -clues;
      else this.#bare[lowestBit(clues)]! ^= 1 << line;
      this.#bareCount -= sign;
    }
    return filled;
  }

  /** `rows` and `columns` are the lines not yet full. The last ship closed the box of `nearRows` and `nearColumns`. */
  #visit(parent: number, rows: number, columns: number, nearRows: number, nearColumns: number, longest: number): void {
    if (++this.nodes % NODES_A_PAUSE === 0) this.#pause();
    const { hiddenRows, hiddenColumns } = this.#frame;
    const open = this.#open;
    const need = this.#need;
    if (hiddenRows) rows = this.#withinFleet(ROWS, rows, hiddenRows);
    if (hiddenColumns) columns = this.#withinFleet(COLUMNS, columns, hiddenColumns);
    if (rows < 0 || columns < 0) return;
    if (this.#cellsLeft === 0) {
      if (this.#bareCount === 0) this.#found();
      return;
    }
    while (this.#left[longest] === 0) longest--;
    const isNearEnd = this.#left[1]! <= MOST_BOATS && this.#cellsLeft <= this.#left[1]! + 2;
    if (isNearEnd && !(hiddenRows | hiddenColumns | this.#bareCount)) {
      const count = this.#countLastShips(parent, rows, columns, nearRows, nearColumns);
      // A listener wants the solutions themselves, which only the search below can give.
      if (!this.#listening) this.count += count;
      if (!this.#listening || count === 0) return;
    }

    const level = parent + LINE_SLOTS;
    let tightest = NO_LINE;
    let slack = COLUMNS;
    for (let axis = ROWS; axis <= COLUMNS; axis += COLUMNS) {
      const crossing = axis === ROWS ? columns : rows;
      const near = axis === ROWS ? nearRows : nearColumns;
      const closed = axis === ROWS ? nearColumns : nearRows;
      const hidden = axis === ROWS ? hiddenRows : hiddenColumns;
      for (let rest = axis === ROWS ? rows : columns; rest; rest &= rest - 1) {
        const line = axis + lowestBit(rest);
        const cells = open[parent + line]! & (near & rest & -rest ? crossing & ~closed : crossing);
        open[level + line] = cells;
        // A line that lacks less than the longest ship is short of room only if it is short of cells.
        const spare = (need[line]! < longest ? bitCount(cells) : capacity(cells, longest)) - need[line]!;
        if (spare >= slack || hidden & rest & -rest) continue;
        if (spare < 0) return;
        slack = spare;
        tightest = line;
      }
    }
    if (this.#cellsLeft === 1 && this.#bareCount === 0 && !this.#listening) this.#countLastBoat(level, rows);
    else this.#branch(level, rows, columns, longest, longest === 1 || slack === 0 ? tightest : NO_LINE);
  }

  /** Drops the hidden lines once the others need all that is left of the fleet. Negative if they need more. */
  #withinFleet(axis: GridLine, lines: number, hidden: number): number {
    let spare = this.#cellsLeft;
    for (let rest = lines & ~hidden; rest; rest &= rest - 1) spare -= this.#need[axis + lowestBit(rest)]!;
    return spare < 0 ? -1 : spare === 0 ? lines & ~hidden : lines;
  }

  #countLastShips(parent: number, rows: number, columns: number, nearRows: number, nearColumns: number): number {
    const last = this.#lastShips;
    for (let rest = rows; rest; rest &= rest - 1) {
      const row = lowestBit(rest);
      const cells = this.#open[parent + row]! & (nearRows & rest & -rest ? columns & ~nearColumns : columns);
      if (bitCount(cells) < this.#need[row]!) return 0;
      last.open[row] = cells;
    }
    return this.#left[2] ? last.withPair(rows, columns) : last.boats(rows, columns, 0, 0);
  }

  #countLastBoat(level: number, rows: number): void {
    for (let rest = rows; rest; rest &= rest - 1) {
      const row = lowestBit(rest);
      this.count += bitCount(this.#open[level + row]! & this.#allowed[LINE_SLOTS + row]!);
    }
  }

  #branch(level: number, rows: number, columns: number, longest: number, tightest: GridLine): void {
    const listed = this.#listed;
    const base = this.#top;
    // Equal ships need a berth each, so the last few of their list cannot hold the first of them.
    let untried = 0;
    if (longest > 1 || tightest === NO_LINE) {
      for (let rest = rows; rest; rest &= rest - 1) this.#list(level, lowestBit(rest), longest, -1);
      for (let rest = columns; rest; rest &= rest - 1) this.#list(level, COLUMNS + lowestBit(rest), longest, -1);
      untried = this.#left[longest]! - 1;
    }
    let tries = longest > 1 || tightest === NO_LINE ? this.#top - base - untried : Number.POSITIVE_INFINITY;
    if (tightest !== NO_LINE && tries > 2)
      tries = this.#shorterOf(base, tries, this.#listLine(level, tightest, longest));
    for (let row = 0; this.#bareCount > 0 && row < COLUMNS && tries > 0; row++) {
      for (let clues = this.#bare[row]!; clues; clues &= clues - 1) {
        const from = this.#top;
        const isOpen = (rows >> row) & 1 && this.#open[level + row]! & clues & -clues;
        if (isOpen) this.#listThrough(level, row, lowestBit(clues), longest, true);
        tries = this.#shorterOf(base, tries, from);
      }
    }

    let next = base;
    for (; next < base + tries && this.nodes < this.lastNode; next++) {
      const berth = listed[next]!;
      const line = lineOf(berth);
      const crossed = this.#put(berth, 1);
      const own = this.#need[line] === 0 ? 1 << line : 0;
      const beside = widened(1 << line);
      const around = widened(maskOf(berth));
      this.#placed.push(berth);
      if (line < COLUMNS) this.#visit(level, rows & ~own, columns & ~crossed, beside, around, longest);
      else this.#visit(level, rows & ~crossed, columns & ~own, around, beside, longest);
      this.#placed.pop();
      this.#put(berth, -1);
      this.#allowed[berth >> 5]! ^= 1 << berth;
    }
    while (next-- > base) this.#allowed[listed[next]! >> 5]! ^= 1 << listed[next]!;
    this.#top = base;
  }

  /** Keeps the shorter of the list at `base` and the newer one at `from`, and returns its number of tries. */
  #shorterOf(base: number, tries: number, from: number): number {
    const length = this.#top - from;
    if (length < tries)
      for (let index = 0; index < length; index++) this.#listed[base + index] = this.#listed[from + index]!;
    this.#top = length < tries ? base + length : from;
    return Math.min(length, tries);
  }

  /** Lists the berths of one length along a line that begin within `starts`. */
  #list(level: number, line: GridLine, length: number, starts: number): void {
    if (this.#need[line]! < length) return;
    const fitting = runStarts(this.#open[level + line]!, length) & this.#allowed[length * LINE_SLOTS + line]!;
    for (let rest = fitting & starts; rest; rest &= rest - 1) {
      this.#listed[this.#top++] = berthAt(line, lowestBit(rest), length);
    }
  }

  /** Lists the berths through a cell. Those along its line must begin there, unless `anyStart`. */
  #listThrough(level: number, line: GridLine, index: number, longest: number, anyStart: boolean): void {
    for (let length = longest; length > 0; length--) {
      if (this.#left[length] === 0) continue;
      const covering = (at: number): number => (at < length ? span(0, at + 1) : span(at - length + 1, length));
      this.#list(level, line, length, anyStart ? covering(index) : 1 << index);
      this.#list(level, across(line) + index, length, covering(line % COLUMNS));
    }
  }

  /** Lists the berths that could hold a line's first ship cell, and returns where the list begins. */
  #listLine(level: number, line: GridLine, longest: number): number {
    const from = this.#top;
    let cells = this.#open[level + line]!;
    do {
      this.#listThrough(level, line, lowestBit(cells), longest, false);
      cells &= cells - 1;
    } while (capacity(cells, longest) >= this.#need[line]!);
    return from;
  }

  #found(): void {
    this.count++;
    if (this.#listening) this.#listening = this.#listener.onSolution(this.#placed);
  }

  #pause(): void {
    this.#meter.spend(NODES_A_PAUSE * NODE_WORK);
    this.#listener.onPause?.();
  }
}
