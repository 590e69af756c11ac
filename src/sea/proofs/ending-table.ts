import type { Meter } from "../../core/budget.js";
import { announceShot, shotKey } from "../answer.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { type Position, shotCells } from "../position.js";
import { shipsMayMerge, tellsSunk } from "../rules.js";

export const MISS = 0;

/** What is left to shoot of one ship. Cells are indices into `EndingTable.cells`. */
interface Remnant {
  readonly cells: readonly number[];
  /** What is said of a shot that wounds it, and of the one that sinks it. Answers are numbered, and `MISS` is 0. */
  readonly wounded: number;
  readonly sunk: number;
}

/** The layouts of an ending, cut down to what is still afloat. Those that then look alike are merged. */
export interface EndingTable {
  /** The unshot cells that hold a ship in some layout. */
  readonly cells: readonly Cell[];
  readonly remnants: readonly Remnant[];
  /** Heaviest first. Each lists its remnants. */
  readonly layouts: readonly (readonly number[])[];
  readonly weights: Float64Array;
  /** At `cell * layouts.length + layout`, the remnant there, or -1. */
  readonly remnantAt: Int32Array;
  /** For each cell, the first cell that can swap places with it and leave the weighted layouts as they were. */
  readonly twins: Int32Array;
  /**
   * True if a set of shots tells the same in any order. That fails where ships may lie side by side, or where
   * an earlier salvo has left its hits unknown: "sunk" then does not show which cells went down.
   */
  readonly orderFree: boolean;
  /** True if a hit tells nothing of which ship it struck, and every layout has as many ships afloat. */
  readonly runsAlike: boolean;
  /** True if each shot of a salvo has its own answer. */
  readonly inOrder: boolean;
}

export function endingTable(
  position: Position,
  fleets: readonly Fleet[],
  weights: ArrayLike<number> | undefined,
  meter: Meter,
): EndingTable {
  const { rules } = position;
  const shot = shotCells(position);
  const [cells, answers, remnantIds] = [new Numbering<Cell>(), new Numbering<string>(), new Numbering<string>()];
  const said = (size: number, sinks: boolean): number => answers.of(shotKey(announceShot(rules, size, sinks)));
  said(0, false);
  const remnants: Remnant[] = [];
  const merged = new Map<string, { layout: number[]; weight: number }>();
  const struckSets = new Set<string>();
  for (const [index, fleet] of fleets.entries()) {
    const weight = weights?.[index] ?? 1;
    if (weight <= 0) continue;
    meter.spend(150 * fleet.length);
    const layout: number[] = [];
    const struck: Cell[] = [];
    for (const ship of fleet) {
      const left: number[] = [];
      for (const cell of ship) {
        if (shot.has(cell)) struck.push(cell);
        else left.push(cells.of(cell));
      }
      if (left.length === 0) continue;
      const [wounded, sunk] = [said(ship.length, false), said(ship.length, true)];
      // If its sinking is not told, nothing ties a ship's cells together, and more layouts look alike.
      for (const cells of wounded === sunk ? left.map((cell) => [cell]) : [left]) {
        const remnant = { cells, wounded, sunk };
        const id = remnantIds.of(remnantName(remnant));
        remnants[id] = remnant;
        layout.push(id);
      }
    }
    struckSets.add(listName(struck));
    const name = listName(layout);
    merged.set(name, { layout, weight: weight + (merged.get(name)?.weight ?? 0) });
  }

  const sorted = [...merged.values()].sort((a, b) => b.weight - a.weight);
  const remnantAt = new Int32Array(cells.items.length * sorted.length).fill(-1);
  for (const [index, { layout }] of sorted.entries()) {
    for (const id of layout) for (const cell of remnants[id]!.cells) remnantAt[cell * sorted.length + index] = id;
  }

  const canSwap = (a: number, b: number): boolean => {
    const swapped = (id: number): number => {
      const { cells, ...told } = remnants[id]!;
      if (!cells.includes(a) && !cells.includes(b)) return id;
      return remnantIds.find(remnantName({ cells: cells.map((at) => (at === a ? b : at === b ? a : at)), ...told }));
    };
    return sorted.every(({ layout, weight }, index) => {
      const untouched = remnantAt[a * sorted.length + index] === remnantAt[b * sorted.length + index];
      meter.spend(untouched ? 3 : 300);
      return untouched || merged.get(listName(layout.map(swapped)))?.weight === weight;
    });
  };
  const counts = new Int32Array(cells.items.length);
  for (const { layout } of sorted) for (const id of layout) for (const cell of remnants[id]!.cells) counts[cell]!++;
  const twins = new Int32Array(cells.items.length);
  for (let cell = 0; cell < twins.length; cell++) {
    let first = 0;
    while (first < cell && !(twins[first] === first && counts[first] === counts[cell] && canSwap(first, cell))) first++;
    twins[cell] = first;
  }

  return {
    cells: cells.items,
    remnants,
    layouts: sorted.map(({ layout }) => layout),
    weights: Float64Array.from(sorted, ({ weight }) => weight),
    remnantAt,
    twins,
    orderFree: !tellsSunk(rules) || (!shipsMayMerge(rules) && struckSets.size <= 1),
    runsAlike:
      new Set(remnants.map(({ wounded }) => wounded)).size <= 1 &&
      sorted.every(({ layout }) => layout.length === sorted[0]!.layout.length),
    inOrder: rules.tellEachShot === true,
  };
}

const listName = (list: readonly number[]): string => list.toSorted((a, b) => a - b).join();
const remnantName = ({ cells, sunk }: Remnant): string => `${listName(cells)}/${sunk}`;

/** Numbers items from 0 as they first appear. */
class Numbering<T> {
  readonly items: T[] = [];
  readonly #numbers = new Map<T, number>();

  of(item: T): number {
    if (!this.#numbers.has(item)) this.#numbers.set(item, this.items.push(item) - 1);
    return this.#numbers.get(item)!;
  }

  find(item: T): number {
    return this.#numbers.get(item) ?? -1;
  }
}
