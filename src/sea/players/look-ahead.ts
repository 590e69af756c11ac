import { announceShot, possibleShotAnswers, shotKey } from "../answer.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { type Position, shotCells } from "../position.js";

/**
 * Plays shots out to the end on every fitting layout at once, following each with the likeliest cell every time.
 * It reaches far larger endings than a perfect search, and never does worse than the likeliest cell alone.
 */
export class LookAhead {
  readonly #cellCount: number;
  readonly #weights: readonly number[];
  /** For each layout, what is left to shoot of its ships. */
  readonly #afloat: readonly (readonly Cell[])[];
  /** At `layout * cellCount + cell`, the ship there. */
  readonly #shipAt: (Remains | undefined)[];
  readonly #shot: Uint8Array;

  constructor(position: Position, layouts: readonly Fleet[], weights: readonly number[]) {
    const { rules } = position;
    const shot = shotCells(position);
    const answers = possibleShotAnswers(rules).map(shotKey);
    const numberOf = (size: number, sinks: boolean): number =>
      answers.indexOf(shotKey(announceShot(rules, size, sinks)));
    this.#cellCount = rules.width * rules.height;
    this.#weights = weights;
    this.#shot = new Uint8Array(this.#cellCount);
    this.#shipAt = new Array(layouts.length * this.#cellCount);
    this.#afloat = layouts.map((fleet, layout) =>
      fleet.flatMap((ship) => {
        const cells = ship.filter((cell) => !shot.has(cell));
        const remains = { cells, hit: numberOf(ship.length, false), sunk: numberOf(ship.length, true) };
        for (const cell of cells) this.#shipAt[layout * this.#cellCount + cell] = remains;
        return cells;
      }),
    );
  }

  /** The expected number of further misses if this cell is shot first. */
  missesAfter(cell: Cell): number {
    const all = [...this.#weights.keys()];
    return this.#misses(all, cell) / this.#weightOf(all);
  }

  /** Weighted by layout. It follows the line of misses in a loop, and each hit by a call. */
  #misses(start: readonly number[], first?: Cell): number {
    const cover = new Float64Array(this.#cellCount);
    const fired: Cell[] = [];
    let [layouts, weight, misses] = [start, this.#weightOf(start), 0];
    for (const layout of layouts) this.#add(cover, layout, 1);
    for (let cell = first ?? likeliest(cover); cell >= 0 && layouts.length > 0; cell = likeliest(cover)) {
      this.#shot[cell] = 1;
      fired.push(cell);
      const missed: number[] = [];
      const struck: number[][] = [];
      for (const layout of layouts) {
        const ship = this.#shipAt[layout * this.#cellCount + cell];
        if (!ship) {
          missed.push(layout);
          continue;
        }
        const answer = ship.cells.every((part) => this.#shot[part]) ? ship.sunk : ship.hit;
        struck[answer] ??= [];
        struck[answer].push(layout);
        this.#add(cover, layout, -1);
        weight -= this.#weights[layout]!;
      }
      cover[cell] = 0;
      for (const group of struck) if (group && group.length > 1) misses += this.#misses(group);
      misses += weight;
      layouts = missed;
    }
    for (const cell of fired) this.#shot[cell] = 0;
    return misses;
  }

  #add(cover: Float64Array, layout: number, sign: 1 | -1): void {
    const weight = sign * this.#weights[layout]!;
    for (const cell of this.#afloat[layout]!) if (!this.#shot[cell]) cover[cell]! += weight;
  }

  #weightOf(layouts: readonly number[]): number {
    return layouts.reduce((sum, layout) => sum + this.#weights[layout]!, 0);
  }
}

/** A ship's unshot cells, and a number for each answer that a shot at it can get. */
interface Remains {
  readonly cells: readonly Cell[];
  readonly hit: number;
  readonly sunk: number;
}

/** -1 if no cell is covered. Weights are whole numbers, so that taking a layout away leaves no dust. */
function likeliest(cover: Float64Array): Cell {
  let [best, most] = [-1, 0];
  for (let cell = 0; cell < cover.length; cell++) if (cover[cell]! > most) [best, most] = [cell, cover[cell]!];
  return best;
}
