// What a glance at the sheet shows of the fleet: the ships that are finished, and where the others could lie.
import {
  across,
  after,
  type Berth,
  before,
  berthAt,
  bitCount,
  COLUMNS,
  type GridLine,
  LINE_SLOTS,
  lengthOf,
  lineOf,
  lowestBit,
  maskOf,
  runLength,
  runStarts,
  span,
  startOf,
  widened,
} from "../lines.js";
import type { Sheet } from "./sheet.js";

export class Survey {
  /** Ships with water or the edge all round their ends. */
  readonly finished: Berth[] = [];
  /** The runs of ship cells that may still grow. A lone cell counts as lying in its row. */
  readonly pieces: Berth[] = [];
  /** By length: the ships still to be found. */
  readonly left: number[];
  /** The lengths still to be found, longest first. */
  readonly lengths: number[] = [];
  readonly version: number;
  readonly #sheet: Sheet;
  readonly #berths: Berth[][] = [];
  #crossed: number[] | undefined;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
    this.version = sheet.version;
    this.left = sheet.givens.counts.slice();
    for (const line of sheet.givens.lines) {
      const ships = sheet.ships[line]!;
      for (let starts = ships & ~(ships << 1); starts; starts &= starts - 1) {
        this.#note(line, lowestBit(starts), runLength(ships, lowestBit(starts)));
      }
    }
    for (let length = this.left.length - 1; length > 0; length--) if (this.left[length]! > 0) this.lengths.push(length);
  }

  #note(line: GridLine, start: number, length: number): void {
    const { ships, blanks } = this.#sheet;
    const mask = span(start, length);
    if (length === 1 && (line >= COLUMNS || (ships[before(line)]! | ships[after(line)]!) & mask)) return;
    const beside = length === 1 ? (blanks[before(line)]! | blanks[after(line)]!) & mask : 0;
    const mayGrow = beside | (blanks[line]! & widened(mask));
    (mayGrow ? this.pieces : this.finished).push(berthAt(line, start, length));
    if (!mayGrow && length < this.left.length) this.left[length]!--;
  }

  get longest(): number {
    return this.lengths[0] ?? 0;
  }

  /** Where an unfinished ship of this length could lie: clear of water and of other ships, and within its line's total. */
  berths(length: number): readonly Berth[] {
    this.#berths[length] ??= this.#listBerths(length);
    return this.#berths[length];
  }

  /** The berths of any ship left that would hold all of this run of cells. */
  through(piece: Berth): Berth[] {
    const found: Berth[] = [];
    for (const length of this.lengths) {
      for (const berth of this.berths(length)) if (holds(berth, piece)) found.push(berth);
    }
    return found;
  }

  hasBerth(berth: Berth): boolean {
    return this.left[lengthOf(berth)]! > 0 && this.berths(lengthOf(berth)).includes(berth);
  }

  /** The cells of a line where a longer ship, finished or not, could cross it. */
  crossed(line: GridLine): number {
    if (!this.#crossed) {
      const crossed = new Array<number>(LINE_SLOTS).fill(0);
      for (const ships of [this.finished, ...this.lengths.map((length) => this.berths(length))]) {
        for (const ship of ships) {
          const own = lineOf(ship);
          for (let rest = lengthOf(ship) > 1 ? maskOf(ship) : 0; rest; rest &= rest - 1) {
            crossed[across(own) + lowestBit(rest)]! |= 1 << own;
          }
        }
      }
      this.#crossed = crossed;
    }
    return this.#crossed[line]!;
  }

  /** Whether `through` would find any. */
  canGrow(piece: Berth): boolean {
    return this.lengths.some((length) => this.berths(length).some((berth) => holds(berth, piece)));
  }

  #listBerths(length: number): Berth[] {
    const sheet = this.#sheet;
    const { lines, middles } = sheet.givens;
    const found: Berth[] = [];
    for (const line of lines) {
      if (length === 1 && line >= COLUMNS) break;
      const ships = sheet.ships[line]!;
      const free = sheet.open(line) & ~widened(sheet.ships[before(line)]! | sheet.ships[after(line)]!);
      const barred = (ships << 1) | (ships >>> length) | middles[line]! | (middles[line]! >>> (length - 1));
      for (let starts = runStarts(free, length) & ~barred; starts; starts &= starts - 1) {
        const berth = berthAt(line, lowestBit(starts), length);
        const fresh = bitCount(maskOf(berth) & ~ships);
        if (fresh > 0 ? fresh <= (sheet.need(line) ?? length) : !this.finished.includes(berth)) found.push(berth);
      }
    }
    return found;
  }
}

function holds(berth: Berth, piece: Berth): boolean {
  if (lineOf(berth) === lineOf(piece)) return (maskOf(piece) & ~maskOf(berth)) === 0;
  const crosses = lineOf(berth) === COLUMNS + startOf(piece) && (maskOf(berth) >> lineOf(piece)) & 1;
  return lengthOf(piece) === 1 && Boolean(crosses);
}

/** Whether two ships would overlap or touch. */
export function collide(one: Berth, other: Berth): boolean {
  const [line, mask] = [widened(1 << lineOf(one)), widened(maskOf(one))];
  const parallel = lineOf(one) < COLUMNS === lineOf(other) < COLUMNS;
  const [otherLine, otherMask] = [1 << lineOf(other), maskOf(other)];
  return Boolean(parallel ? line & otherLine && mask & otherMask : line & otherMask && mask & otherLine);
}

let last: { readonly sheet: Sheet; readonly survey: Survey } | undefined;

/** The techniques ask one after another about one sheet, so the last survey is kept. */
export function surveyOf(sheet: Sheet): Survey {
  if (last?.sheet !== sheet || last.survey.version !== sheet.version) last = { sheet, survey: new Survey(sheet) };
  return last.survey;
}
