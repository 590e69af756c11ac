import { type Cell, columnOf, rowOf } from "../../../cells.js";
import type { Constraints } from "../../../constraints.js";
import type { SubFleets } from "./sub-fleets.js";

/** A frontier is two 32-bit words, and its last bit stays clear so that a free cell is always in sight. */
const WINDOW = 63;
/** Measured on the classic board: each placement across a line multiplies its frontiers by about this. */
const GROWTH_PER_CROSSING = 1.13;

/** What may happen at a free cell: a ship starts there, or (`placement` is past the last id) it stays empty. */
export const CHOICE = {
  placement: 0,
  // The ship's `Step`.
  room: 1,
  outerShift: 2,
  innerShift: 3,
  run: 4,
  // The cells ahead that it covers, and those that it covers or touches.
  bodyLow: 5,
  bodyHigh: 6,
  takenLow: 7,
  takenHigh: 8,
  size: 9,
} as const;

/** The cells that a ship can still cover, in the order of the sweep, each with its choices. */
export interface Route {
  readonly length: number;
  /** The choices of stop `s` are those from `firstChoice[s]` to `firstChoice[s + 1]`. Their bit 0 is that stop. */
  readonly firstChoice: Int32Array;
  readonly choices: Int32Array;
}

/** Null if some ship reaches further ahead than a frontier can hold. */
export function planRoute(constraints: Constraints, { steps }: SubFleets): Route | null {
  const { geometry, allowed, mustCover } = constraints;
  const stopOf = new Int32Array(geometry.cellCount).fill(-1);
  for (const { cells } of allowed) for (const cell of cells) stopOf[cell] = 0;
  let length = 0;
  for (const cell of cellOrder(constraints)) if (stopOf[cell] === 0) stopOf[cell] = ++length;
  for (let cell = 0; cell < stopOf.length; cell++) stopOf[cell]!--;

  const starts = allowed.map(({ cells }) => cells.reduce((first, cell) => Math.min(first, stopOf[cell]!), length));
  const mayStayEmpty = new Int32Array(length).fill(1);
  for (const cell of mustCover) mayStayEmpty[stopOf[cell]!] = 0;
  // Each stop's end is counted first, and filling its choices backwards leaves its beginning.
  const firstChoice = new Int32Array(length + 1);
  firstChoice.set(mayStayEmpty);
  for (const start of starts) firstChoice[start]!++;
  for (let stop = 1; stop <= length; stop++) firstChoice[stop]! += firstChoice[stop - 1]!;

  const choices = new Int32Array(firstChoice[length]! * CHOICE.size);
  const addChoice = (stop: number, placement: number, kind: number): number => {
    const at = --firstChoice[stop]! * CHOICE.size;
    choices[at + CHOICE.placement] = placement;
    const { room, outerShift, innerShift, run } = steps[kind]!;
    choices[at + CHOICE.room] = room;
    choices[at + CHOICE.outerShift] = outerShift;
    choices[at + CHOICE.innerShift] = innerShift;
    choices[at + CHOICE.run] = run;
    choices[at + CHOICE.takenLow] = 1;
    return at;
  };
  const mark = (at: number, cells: readonly Cell[], start: number): boolean => {
    for (const cell of cells) {
      const ahead = stopOf[cell]! - start;
      if (ahead >= WINDOW) return false;
      if (ahead >= 0) choices[at + (ahead >> 5)]! |= 1 << ahead;
    }
    return true;
  };
  for (const [index, { id, kind, cells, halo }] of allowed.entries()) {
    const start = starts[index]!;
    const at = addChoice(start, id, kind);
    const taken = at + CHOICE.takenLow;
    if (!mark(at + CHOICE.bodyLow, cells, start) || !mark(taken, cells, start) || !mark(taken, halo, start))
      return null;
  }
  for (let stop = 0; stop < length; stop++) {
    if (mayStayEmpty[stop]) addChoice(stop, geometry.placements.length, geometry.kinds.length);
  }
  return { length, firstChoice, choices };
}

/** By rows or by columns, whichever cuts through fewer placements. */
function cellOrder({ geometry: { rules, cellCount }, allowed }: Constraints): Cell[] {
  const { width, height } = rules;
  const [acrossRows, acrossColumns] = [new Int32Array(height), new Int32Array(width)];
  for (const { cells } of allowed) {
    let [left, right] = [width, 0];
    for (const cell of cells) {
      left = Math.min(left, columnOf(rules, cell));
      right = Math.max(right, columnOf(rules, cell));
    }
    for (let column = left; column < right; column++) acrossColumns[column]!++;
    for (let row = rowOf(rules, cells[0]!); row < rowOf(rules, cells.at(-1)!); row++) acrossRows[row]!++;
  }
  const cost = (crossings: Int32Array, lineLength: number): number =>
    crossings.reduce((sum, count) => sum + GROWTH_PER_CROSSING ** (count + lineLength), 0);
  const byRows = cost(acrossRows, width) <= cost(acrossColumns, height);
  const order: Cell[] = [];
  for (let step = 0; step < cellCount; step++)
    order.push(byRows ? step : (step % height) * width + Math.floor(step / height));
  return order;
}
