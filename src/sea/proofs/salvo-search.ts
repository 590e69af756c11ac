import type { Meter } from "../../core/budget.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { type EndingTable, MISS } from "./ending-table.js";

/** The layouts that fit the answers so far, and what is left to play with. */
interface State {
  readonly layouts: readonly number[];
  readonly weight: number;
  readonly unshot: number;
  /** The ship cells still to be hit. */
  readonly afloat: number;
  /** The misses still allowed. */
  readonly allowance: number;
}

/** A salvo, by its cells that might hit, and the weight of the layouts that it leads to finishing. */
interface Choice {
  readonly weight: number;
  readonly cells: readonly number[];
}

const MOST_REMEMBERED = 500_000;

/**
 * Finds the most layouts that salvos of a fixed size can finish within an allowance of misses. A salvo may be filled
 * up with cells known to be empty: they are misses, but they make the totals easier to read.
 */
export class SalvoSearch {
  readonly #table: EndingTable;
  readonly #size: number;
  readonly #unshot: number;
  readonly #meter: Meter;
  readonly #shot: Uint8Array;
  readonly #known = new Map<string, { readonly weight: number; readonly exact: boolean }>();

  constructor(table: EndingTable, size: number, unshot: number, meter: Meter) {
    this.#table = table;
    this.#size = size;
    this.#unshot = unshot;
    this.#meter = meter;
    this.#shot = new Uint8Array(table.cells.length);
  }

  /** The best first salvo, without its fillers, and the weight that it wins. That is exact only if above `floor`. */
  best(allowance: number, floor: number): { readonly weight: number; readonly cells: readonly Cell[] } {
    const { layouts, weights, remnants, cells } = this.#table;
    const afloat = layouts[0]!.reduce((sum, id) => sum + remnants[id]!.cells.length, 0);
    const weight = sumOf(weights);
    const root = { layouts: [...layouts.keys()], weight, unshot: this.#unshot, afloat, allowance };
    const choice = this.#choose(root, this.#ranked(root), floor);
    return { weight: choice.weight, cells: choice.cells.map((cell) => cells[cell]!) };
  }

  #solve(state: State, floor: number): number {
    const { layouts, unshot, allowance } = state;
    if (state.afloat === 0) return state.weight;
    const ranked = this.#ranked(state);
    const name = `${layouts}/${ranked}/${unshot}/${allowance}`;
    const known = this.#known.get(name);
    if (known && (known.exact || known.weight <= floor)) return known.weight;
    const { weight } = this.#choose(state, ranked, floor);
    if (this.#known.size >= MOST_REMEMBERED / Math.max(this.#table.layouts.length / 100, 1)) this.#known.clear();
    this.#known.set(name, { weight, exact: weight > floor });
    return weight;
  }

  /** The unshot cells that might hit, likeliest first. */
  #ranked({ layouts }: State): number[] {
    const { remnants, weights, cells } = this.#table;
    const weightOn = new Array<number>(cells.length).fill(0);
    for (const layout of layouts) {
      for (const id of this.#table.layouts[layout]!) {
        for (const cell of remnants[id]!.cells) weightOn[cell]! += weights[layout]!;
      }
    }
    this.#meter.spend(300 + 20 * cells.length + 30 * layouts.length);
    const useful = [...weightOn.keys()].filter((cell) => weightOn[cell]! > 0 && this.#shot[cell] === 0);
    return useful.sort((a, b) => weightOn[b]! - weightOn[a]!);
  }

  #choose(state: State, ranked: readonly number[], floor: number): Choice {
    const { layouts, unshot, afloat } = state;
    const { remnantAt, weights, twins } = this.#table;
    const size = this.#size;
    // Misses come in whole salvos, unless the board runs out first.
    const shots = unshot <= afloat + state.allowance ? unshot : size * Math.floor((afloat + state.allowance) / size);
    const allowance = shots - afloat;
    const likeliest = ranked.slice(0, size);
    if (ranked.length <= shots) return { weight: state.weight, cells: likeliest };
    if (allowance < 0) return { weight: 0, cells: likeliest };

    let best: Choice = { weight: floor, cells: likeliest };
    const cells: number[] = [];
    const misses = new Int32Array(layouts.length);
    const extend = (from: number, wanted: number): void => {
      if (wanted === 0) {
        for (const salvo of this.#orders(cells)) {
          const weight = this.#fire({ ...state, allowance }, salvo, misses, best.weight);
          if (weight > best.weight) best = { weight, cells: [...salvo] };
          if (best.weight === state.weight) break;
        }
        return;
      }
      const tried = new Set<number>();
      for (let rank = from; rank + wanted <= ranked.length && best.weight < state.weight; rank++) {
        const cell = ranked[rank]!;
        if (tried.has(twins[cell]!)) continue;
        tried.add(twins[cell]!);
        this.#meter.spend(30 + 3 * layouts.length);
        const column = cell * weights.length;
        let alive = 0;
        for (let at = 0; at < layouts.length; at++) {
          if (remnantAt[column + layouts[at]!]! < 0) misses[at]!++;
          if (misses[at]! <= allowance) alive += weights[layouts[at]!]!;
        }
        cells.push(cell);
        if (alive > best.weight) extend(rank + 1, wanted - 1);
        cells.pop();
        for (let at = 0; at < layouts.length; at++) if (remnantAt[column + layouts[at]!]! < 0) misses[at]!--;
      }
    };
    for (let fillers = 0; fillers <= Math.min(size - 1, unshot - ranked.length, allowance); fillers++) {
      misses.fill(fillers);
      extend(0, size - fillers);
    }
    return best;
  }

  /** The orders of a salvo that may tell different things: where each shot is answered, the last on a ship sinks it. */
  *#orders(cells: readonly number[]): Generator<readonly number[]> {
    const { inOrder, orderFree } = this.#table;
    if (!inOrder || orderFree || cells.length < 2) return yield cells;
    for (const [index, first] of cells.entries()) {
      for (const rest of this.#orders(cells.toSpliced(index, 1))) yield [first, ...rest];
    }
  }

  /** The weight won after this salvo, given each layout's `misses` in it. It is exact only if above `floor`. */
  #fire(state: State, cells: readonly number[], misses: Int32Array, floor: number): number {
    const { weights, inOrder } = this.#table;
    const parts = new Map<string, { layouts: number[]; weight: number; miss: number }>();
    let won = 0;
    for (const [at, layout] of state.layouts.entries()) {
      const miss = misses[at]!;
      if (miss > state.allowance) continue;
      const answers = this.#answers(layout, cells);
      const answer = (inOrder ? answers : answers.sort()).join();
      const part = parts.get(answer) ?? { layouts: [], weight: 0, miss };
      parts.set(answer, part);
      part.layouts.push(layout);
      part.weight += weights[layout]!;
      won += weights[layout]!;
    }
    this.#meter.spend(100 + 80 * state.layouts.length);
    for (const cell of cells) this.#shot[cell] = 1;
    // The parts with the most misses are the likeliest to fail, and the quickest to settle.
    for (const { layouts, weight, miss } of [...parts.values()].sort((a, b) => b.miss - a.miss)) {
      if (won <= floor) break;
      const next = {
        layouts,
        weight,
        unshot: state.unshot - this.#size,
        afloat: state.afloat - this.#size + miss,
        allowance: state.allowance - miss,
      };
      won += this.#solve(next, floor - (won - weight)) - weight;
    }
    for (const cell of cells) this.#shot[cell] = 0;
    return won;
  }

  /** What this layout says of each of the shots, as they land in turn. */
  #answers(layout: number, cells: readonly number[]): number[] {
    const { remnants, remnantAt, weights } = this.#table;
    return cells.map((cell, index) => {
      const id = remnantAt[cell * weights.length + layout]!;
      if (id < 0) return MISS;
      const remnant = remnants[id]!;
      const isDown = remnant.cells.every((part) => this.#shot[part] === 1 || cells.lastIndexOf(part, index) >= 0);
      return isDown ? remnant.sunk : remnant.wounded;
    });
  }
}
