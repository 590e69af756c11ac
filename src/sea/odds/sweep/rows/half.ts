import type { Cell } from "../../../cells.js";
import type { Constraints } from "../../../constraints.js";
import type { Placement } from "../../../geometry.js";
import { type Circuit, ONE } from "./circuit.js";

const NO_WAY = -1;

/**
 * The layouts that have at most `most` upright ships, with the board as it lies or turned on its side. Rows depend on
 * each other only through the upright ships that cross them, so a state is just those ships' columns and rows to go.
 */
export class Half {
  readonly rows: number;
  readonly #columns: number;
  readonly #circuit: Circuit;
  readonly #most: number;
  /** By row, the upright ships that start in it. By cell, the flat ships that end on it. */
  readonly #uprights: { ship: Placement; column: number }[][];
  readonly #flats: Placement[][];
  readonly #mustCover: Int32Array;
  /** A crossing ship is the digit `column * longest + rows to go`, and several are a number in this base. */
  readonly #longest: number;
  readonly #base: number;
  /** By the number of upright ships so far: from a state's key to its polynomial. */
  #states: Map<number, number>[];

  constructor(circuit: Circuit, { geometry, allowed, mustCover }: Constraints, turned: boolean, most: number) {
    const { width, height } = geometry.rules;
    const rowOf = (cell: Cell): number => (turned ? cell % width : Math.floor(cell / width));
    const columnOf = (cell: Cell): number => (turned ? Math.floor(cell / width) : cell % width);
    [this.rows, this.#columns] = turned ? [width, height] : [height, width];
    this.#circuit = circuit;
    this.#most = most;
    this.#uprights = Array.from({ length: this.rows }, () => []);
    this.#flats = Array.from({ length: width * height }, () => []);
    for (const ship of allowed) {
      const first = ship.cells[0]!;
      const last = ship.cells[ship.cells.length - 1]!;
      if (rowOf(first) === rowOf(last)) this.#flats[rowOf(last) * this.#columns + columnOf(last)]!.push(ship);
      else this.#uprights[rowOf(first)]!.push({ ship, column: columnOf(first) });
    }
    this.#mustCover = new Int32Array(this.rows);
    for (const cell of mustCover) this.#mustCover[rowOf(cell)]! |= 1 << columnOf(cell);
    this.#longest = geometry.kinds[0]!.size;
    this.#base = this.#columns * this.#longest + 1;
    this.#states = this.#noStates();
    this.#states[0]!.set(0, ONE);
  }

  /** False if a state's key could be too large to be exact. */
  get hasKeys(): boolean {
    return Number.isSafeInteger(this.#base ** Math.min(this.#most, this.#columns) * (this.#columns + 1));
  }

  /** Adds the next row to the circuit. False if it stopped because the circuit had grown `tooLarge`. */
  addRow(row: number, tooLarge: () => boolean): boolean {
    const next = this.#noStates();
    const fillings = new Map<number, number>();
    const span = this.#columns + 1;
    for (const [uprights, states] of this.#states.entries()) {
      for (const [key, ways] of states) {
        if (tooLarge()) return false;
        const crossing = Math.floor(key / span);
        const taken = this.#columnsOf(crossing);
        if (uprights < this.#most) this.#startShips(row, uprights + 1, crossing, key - crossing * span, taken, ways);
        const filling = this.#filling(fillings, row, taken, this.#columns);
        if (filling === NO_WAY) continue;
        this.#circuit.addProduct(this.#state(next[uprights]!, this.#advanced(crossing) * span), ways, filling);
      }
    }
    this.#states = next;
    return true;
  }

  /** After the last row. */
  addTo(sum: number): void {
    for (const states of this.#states) for (const ways of states.values()) this.#circuit.add(sum, ways);
  }

  /** Ships start from left to right, so a key also holds the `firstColumn` in which another may start in this row. */
  #startShips(row: number, uprights: number, crossing: number, firstColumn: number, taken: number, ways: number): void {
    const states = this.#states[uprights]!;
    for (const { ship, column } of this.#uprights[row]!) {
      if (column < firstColumn || (taken >> column) & 1) continue;
      const joined = this.#withDigit(crossing, column * this.#longest + ship.cells.length);
      const key = joined * (this.#columns + 1) + (uprights < this.#most ? column + 1 : 0);
      this.#circuit.addWithShip(this.#state(states, key), ways, ship);
    }
  }

  /** The ways to lay flat ships in the first `length` cells of a row, whose columns `taken` hold upright ones. */
  #filling(known: Map<number, number>, row: number, taken: number, length: number): number {
    if (length === 0) return ONE;
    const end = 1 << length;
    const key = end | (taken & (end - 1));
    let ways = known.get(key);
    if (ways !== undefined) return ways;
    const isTaken = taken & (end >> 1);
    const mayStayEmpty = isTaken || !(this.#mustCover[row]! & (end >> 1));
    const shorter = mayStayEmpty ? this.#filling(known, row, taken, length - 1) : NO_WAY;
    ways = shorter;
    for (const ship of this.#flats[row * this.#columns + length - 1]!) {
      const start = length - ship.cells.length;
      const before = taken & (end - (1 << start)) ? NO_WAY : this.#filling(known, row, taken, start);
      if (before === NO_WAY) continue;
      if (ways === shorter) {
        ways = this.#circuit.fresh();
        if (shorter !== NO_WAY) this.#circuit.add(ways, shorter);
      }
      this.#circuit.addWithShip(ways, before, ship);
    }
    known.set(key, ways);
    return ways;
  }

  #state(states: Map<number, number>, key: number): number {
    let ways = states.get(key);
    if (ways === undefined) {
      ways = this.#circuit.fresh();
      states.set(key, ways);
    }
    return ways;
  }

  #noStates(): Map<number, number>[] {
    return Array.from({ length: this.#most + 1 }, () => new Map());
  }

  /** Digits are kept in order, so that equal states have equal keys. */
  #withDigit(crossing: number, digit: number): number {
    const rest = Math.floor(crossing / this.#base);
    const last = crossing - rest * this.#base;
    return last > digit ? this.#withDigit(rest, digit) * this.#base + last : crossing * this.#base + digit;
  }

  /** The ships that go on into the next row. */
  #advanced(crossing: number): number {
    if (crossing === 0) return 0;
    const rest = Math.floor(crossing / this.#base);
    const last = (crossing - rest * this.#base - 1) | 0;
    return last % this.#longest === 0 ? this.#advanced(rest) : this.#advanced(rest) * this.#base + last;
  }

  #columnsOf(crossing: number): number {
    if (crossing === 0) return 0;
    const rest = Math.floor(crossing / this.#base);
    return this.#columnsOf(rest) | (1 << ((crossing - rest * this.#base - 1) / this.#longest));
  }
}
