import type { Meter } from "../../core/budget.js";
import { createRandom, type Random } from "../../core/random.js";
import {
  across,
  type Berth,
  berthAt,
  COLUMNS,
  type GridLine,
  gridLines,
  LINE_SLOTS,
  lengthOf,
  lineOf,
  lowestBit,
  maskOf,
  startOf,
} from "../lines.js";
import { totalOf } from "../puzzle.js";
import type { SearchFrame } from "./frame.js";
import { FleetSearch, type SearchListener } from "./search.js";

/** How readily a ship takes a worse berth, and what a missed total or a touch costs before any has persisted. */
const TEMPERATURE = 0.15;
const MISS_COST = 0.5;
const TOUCH_COST = 0.2;
/** How much a fault adds to its price in each round, and the share of a price that a round forgets. */
const LINE_RISE = 0.07;
const LINE_FADE = 0.005;
const CELL_RISE = 0.12;
const CELL_FADE = 0.02;
/** After each round, about this many of the shortest ships are left to an exact search of so many nodes. */
const LOOSE_SHIPS = 9;
const FINISH_NODES = 200;
const ROUNDS_A_RESTART = 1500;

/** A line's points or cells lie this far apart in a table. */
const STRIDE = 32;

/**
 * Looks for solutions by moving one ship at a time to a berth that suits the totals, where ships may touch at a price.
 * A fault that persists grows dearer, which drives the fleet out of dead ends. It can never show that there is none.
 */
export class FleetShuffle {
  readonly #frame: SearchFrame;
  readonly #meter: Meter;
  readonly #finish: FleetSearch;
  readonly #random: Random = createRandom(0, "shuffle");
  readonly #lines: readonly GridLine[];
  readonly #fleet: Berth[] = [];
  #rounds = 0;
  /** By line: the cells that it lacks, and what it pays for one. A hidden total has no weight. */
  readonly #lack: Int32Array;
  readonly #weight = new Float64Array(LINE_SLOTS);
  readonly #reward = new Float64Array(LINE_SLOTS);
  /** By the grid's points, row by row. Two ships touch just when they share a point. */
  readonly #users = new Int32Array(STRIDE * STRIDE);
  readonly #toll = new Float64Array(STRIDE * STRIDE);
  /** By cell, row by row: the ships on a ship clue, and what it pays for one. */
  readonly #covers = new Int32Array(STRIDE * STRIDE);
  readonly #bounty = new Float64Array(STRIDE * STRIDE);
  readonly #crossingSums = new Float64Array(LINE_SLOTS);
  readonly #pointSums = new Float64Array(STRIDE);

  constructor(frame: SearchFrame, meter: Meter, listener: SearchListener) {
    this.#frame = frame;
    this.#meter = meter;
    this.#finish = new FleetSearch(frame, meter, listener);
    this.#lines = gridLines(frame.puzzle);
    this.#lack = frame.totals.slice();
    for (const line of this.#lines) this.#weight[line] = totalOf(frame.puzzle, line) === null ? 0 : 1;
  }

  /** Moves every ship once, raises the prices, and tries to finish from the longer ships. */
  round(): void {
    const { fleet, width, height } = this.#frame.puzzle;
    for (const [ship, length] of fleet.entries()) {
      if (this.#rounds > 0) this.#put(this.#fleet[ship]!, -1);
      this.#fleet[ship] = this.#chooseBerth(length);
      this.#put(this.#fleet[ship], 1);
    }
    this.#meter.spend(fleet.length * width * height * 10);
    this.#reprice(++this.#rounds % ROUNDS_A_RESTART === 0 ? 0 : 1);
    this.#finish.lastNode = this.#finish.nodes + FINISH_NODES;
    this.#finish.run(this.#fleet, fleet.length - LOOSE_SHIPS - 1 + this.#random.int(4));
  }

  #put(berth: Berth, sign: number): void {
    const [line, start, length] = [lineOf(berth), startOf(berth), lengthOf(berth)];
    const [origin, along, aside] = layoutOf(line);
    this.#lack[line]! -= sign * length;
    for (let index = start; index <= start + length; index++) {
      this.#users[origin + index * along]! += sign;
      this.#users[origin + index * along + aside]! += sign;
      if (index === start + length) break;
      this.#lack[across(line) + index]! -= sign;
      this.#covers[origin + index * along]! += sign;
    }
  }

  #lineCost(line: GridLine, cells: number): number {
    const lack = this.#lack[line]!;
    return this.#weight[line]! * (MISS_COST * (Math.abs(lack - cells) - Math.abs(lack)) - this.#reward[line]! * cells);
  }

  /** Draws a berth, each with a chance that falls exponentially with its cost. The ship must have one. */
  #chooseBerth(length: number): Berth {
    const { allowed, shown } = this.#frame;
    const crossingSums = this.#crossingSums;
    const pointSums = this.#pointSums;
    const users = this.#users;
    const toll = this.#toll;
    for (const line of this.#lines) crossingSums[line + 1] = crossingSums[line]! + this.#lineCost(line, 1);
    let chosen = 0;
    let least = Number.POSITIVE_INFINITY;
    for (const line of this.#lines) {
      const starts = allowed[length * LINE_SLOTS + line]!;
      if (!starts) continue;
      const [origin, along, aside] = layoutOf(line);
      for (let index = 0, end = 32 - Math.clz32(starts) + length; index < end; index++) {
        const point = origin + index * along;
        const here = users[point] ? TOUCH_COST + toll[point]! : 0;
        pointSums[index + 1] =
          pointSums[index]! + here + (users[point + aside] ? TOUCH_COST + toll[point + aside]! : 0);
      }
      const own = this.#lineCost(line, length);
      for (let rest = starts; rest; rest &= rest - 1) {
        const start = lowestBit(rest);
        const first = across(line) + start;
        let cost = own + crossingSums[first + length]! - crossingSums[first]!;
        cost += pointSums[start + length + 1]! - pointSums[start]!;
        for (let clues = shown[line]! & maskOf(berthAt(line, start, length)); clues; clues &= clues - 1) {
          const cell = origin + lowestBit(clues) * along;
          if (!this.#covers[cell]) cost -= MISS_COST + this.#bounty[cell]!;
        }
        // The least cost after Gumbel noise is such a draw. A berth far behind would hardly ever win, and is skipped.
        if (cost > least + 6 * TEMPERATURE) continue;
        cost += TEMPERATURE * Math.log(-Math.log(1 - this.#random.float()));
        if (cost < least) [chosen, least] = [berthAt(line, start, length), cost];
      }
    }
    return chosen;
  }

  /** With a `memory` of 0 the old prices are forgotten. */
  #reprice(memory: number): void {
    const { puzzle, shown } = this.#frame;
    const kept = memory * (1 - CELL_FADE);
    for (const line of this.#lines) {
      this.#reward[line] = this.#reward[line]! * memory * (1 - LINE_FADE) + LINE_RISE * this.#lack[line]!;
    }
    for (let row = 0; row <= puzzle.height; row++) {
      for (let column = 0; column <= puzzle.width; column++) {
        const index = row * STRIDE + column;
        this.#toll[index] = this.#toll[index]! * kept + (this.#users[index]! > 1 ? CELL_RISE : 0);
        if (!((shown[row]! >> column) & 1)) continue;
        this.#bounty[index] = this.#bounty[index]! * kept + (this.#covers[index] ? 0 : CELL_RISE);
      }
    }
  }
}

/** Where a line begins in a table, the step along it, and the step to the line after it. */
function layoutOf(line: GridLine): readonly [number, number, number] {
  return LAYOUTS[line]!;
}

const LAYOUTS = Array.from({ length: LINE_SLOTS }, (_, line) =>
  line < COLUMNS ? ([line * STRIDE, 1, STRIDE] as const) : ([line - COLUMNS, STRIDE, 1] as const),
);
