import type { Meter } from "../../core/budget.js";
import { type Cell, columnOf, rowOf } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { geometryOf, type Placement } from "../geometry.js";
import { blockedCells, kindsOf, type Rules } from "../rules.js";
import { imageOf, symmetriesOf } from "../symmetry.js";

/** A placement of one of the larger ships. */
interface Spot {
  readonly kind: number;
  readonly cells: readonly Cell[];
  /** Its cells and its halo. */
  readonly reach: readonly Cell[];
  /** For each cell of `reach`, the share of it that no other ship can claim too. */
  readonly shares: readonly number[];
}

/** The spots open to the ships still to be placed, each with the free shares that it would spoil. */
interface Level {
  readonly spots: Int32Array;
  readonly costs: Float64Array;
}

const [APART, NEAR, CLASHES] = [0, 1, 2];
const ROUNDING = 1e-9;

/** The boats are the fleet's smallest ships. */
export function boatSize(rules: Rules): number {
  return kindsOf(rules).at(-1)!.size;
}

/**
 * Branch and bound over the larger ships, for the fewest cells taken or touched. Ships claim disjoint shares of
 * cells, so each ship still to come must spoil at least the free shares of its cheapest spot.
 */
export class PackSearch {
  /** The best found so far, or -1. */
  free = -1;
  count = 0;
  /** Up to `keep` of the arrangements counted, with those of one class together. */
  arrangements: Fleet[] = [];

  readonly #meter: Meter;
  readonly #keep: number;
  readonly #spots: readonly Spot[];
  /** For each symmetry, the index of each spot's image. */
  readonly #images: readonly (readonly number[])[];
  /** The kind of each ship to place, in order. */
  readonly #queue: readonly number[];
  readonly #boatQueue: readonly number[];
  readonly #boatSpots: readonly Placement[];
  /** How many placed ships take or touch each cell. */
  readonly #spoilt: Uint8Array;
  readonly #levels: readonly Level[];
  readonly #kinds: Uint8Array;
  readonly #cheapest: Float64Array;
  /** For each spot once used, how every other spot stands to it. */
  readonly #relations: (Uint8Array | undefined)[];
  readonly #chosen: number[] = [];
  #room: number;
  #enough = 0;

  constructor(rules: Rules, keep: number, meter: Meter) {
    const { kinds, placements, cellCount } = geometryOf(rules);
    const isBoat = (kind: number): boolean => kinds[kind]!.size === boatSize(rules);
    const ships = kinds.flatMap(({ count }, kind) => new Array<number>(count).fill(kind));
    this.#meter = meter;
    this.#keep = keep;
    this.#queue = ships.filter((kind) => !isBoat(kind));
    this.#boatQueue = ships.filter(isBoat);
    this.#boatSpots = placements.filter(({ kind }) => isBoat(kind));
    this.#spoilt = new Uint8Array(cellCount);
    this.#room = cellCount - blockedCells(rules).size;
    // Cheap spots come first, so that a good arrangement is soon there to bound the rest.
    this.#spots = placements
      .filter(({ kind }) => !isBoat(kind))
      .map((placement) => spotOf(rules, placement))
      .sort((a, b) => a.kind - b.kind || a.reach.length - b.reach.length);
    const { length } = this.#spots;
    this.#levels = ships.map(() => ({ spots: new Int32Array(length), costs: new Float64Array(length) }));
    this.#kinds = Uint8Array.from(this.#spots, ({ kind }) => kind);
    this.#cheapest = new Float64Array(kinds.length);
    this.#relations = this.#spots.map(() => undefined);
    const indexOf = new Map(this.#spots.map(({ cells }, index) => [cells.join(), index]));
    this.#images = symmetriesOf(rules).map((symmetry) =>
      this.#spots.map(({ cells }) => indexOf.get(imageOf(symmetry, cells).join())!),
    );
  }

  /** Searches to the end, or until `enough` arrangements tie for the best. */
  run(enough: number = Number.POSITIVE_INFINITY): void {
    this.#enough = enough;
    const { spots, costs } = this.#levels[0]!;
    spots.set([...this.#spots.keys()]);
    costs.set(this.#spots.map((spot) => this.#costOf(spot)));
    if (this.#queue.length === 0) this.#record();
    else this.#extend(this.#spots.length);
  }

  /** Places the next ship on each of this level's `count` spots in turn. Spots are taken in ascending order. */
  #extend(count: number): void {
    const depth = this.#chosen.length;
    const { spots } = this.#levels[depth]!;
    for (let at = 0; at < count && this.count < this.#enough; at++) {
      const index = spots[at]!;
      const { kind, reach } = this.#spots[index]!;
      if (kind !== this.#queue[depth]) break;
      // The first in order of an arrangement's images starts on a spot that no symmetry moves to an earlier one.
      if (depth === 0 && this.#images.some((image) => image[index]! < index)) continue;
      this.#meter.spend(30 + 2 * reach.length + 3 * (count - at));
      for (const cell of reach) if (this.#spoilt[cell]!++ === 0) this.#room--;
      this.#chosen.push(index);
      if (this.#room >= this.free) {
        if (depth + 1 === this.#queue.length) this.#record();
        else this.#extend(this.#narrow(at, count));
      }
      this.#chosen.pop();
      for (const cell of reach) if (--this.#spoilt[cell]! === 0) this.#room++;
    }
  }

  /** Fills the next level with the spots after `taken` that are still legal, and could still equal the best. */
  #narrow(taken: number, count: number): number {
    const depth = this.#chosen.length;
    const before = this.#levels[depth - 1]!;
    const { spots, costs } = this.#levels[depth]!;
    const relations = this.#relationsOf(before.spots[taken]!);
    const [kinds, cheapest] = [this.#kinds, this.#cheapest.fill(Number.POSITIVE_INFINITY)];
    const firstKind = this.#queue[depth]!;
    let legal = 0;
    for (let at = taken + 1; at < count; at++) {
      const index = before.spots[at]!;
      const kind = kinds[index]!;
      if (relations[index] === CLASHES || kind < firstKind) continue;
      const cost = relations[index] === NEAR ? this.#costOf(this.#spots[index]!) : before.costs[at]!;
      if (cost < cheapest[kind]!) cheapest[kind] = cost;
      spots[legal] = index;
      costs[legal++] = cost;
    }
    let slack = this.#room - this.free + ROUNDING;
    for (let next = depth; next < this.#queue.length; next++) slack -= cheapest[this.#queue[next]!]!;
    let kept = 0;
    for (let at = 0; at < legal && slack >= 0; at++) {
      if (costs[at]! - cheapest[kinds[spots[at]!]!]! > slack) continue;
      spots[kept] = spots[at]!;
      costs[kept++] = costs[at]!;
    }
    return kept;
  }

  #costOf({ reach, shares }: Spot): number {
    const spoilt = this.#spoilt;
    let cost = 0;
    for (let at = 0; at < reach.length; at++) if (spoilt[reach[at]!] === 0) cost += shares[at]!;
    return cost;
  }

  #relationsOf(index: number): Uint8Array {
    if (!this.#relations[index]) {
      this.#meter.spend(40 * this.#spots.length);
      const spoilt = new Uint8Array(this.#spoilt.length);
      for (const cell of this.#spots[index]!.reach) spoilt[cell] = 1;
      this.#relations[index] = Uint8Array.from(this.#spots, ({ cells, reach }) =>
        anySpoilt(spoilt, cells) ? CLASHES : anySpoilt(spoilt, reach) ? NEAR : APART,
      );
    }
    return this.#relations[index];
  }

  /** Counts the arrangement with all its images, if it is the first of them. */
  #record(): void {
    const chosen = this.#chosen;
    this.#meter.spend(60 * chosen.length * this.#images.length);
    const images = this.#images.map((image) => chosen.map((index) => image[index]!).sort((a, b) => a - b));
    if (images.some((image) => precedes(image, chosen)) || !this.#boatsFit(0, 0)) return;
    if (this.#room > this.free) Object.assign(this, { free: this.#room, count: 0, arrangements: [] });
    const distinct = new Map(images.map((image) => [image.join(), image]));
    this.count += distinct.size;
    for (const image of distinct.values()) {
      if (this.arrangements.length < this.#keep) this.arrangements.push(image.map((at) => this.#spots[at]!.cells));
    }
  }

  #boatsFit(placed: number, from: number): boolean {
    if (placed === this.#boatQueue.length) return true;
    for (let index = from; index < this.#boatSpots.length; index++) {
      const { kind, cells, halo } = this.#boatSpots[index]!;
      this.#meter.spend(4);
      if (kind !== this.#boatQueue[placed] || anySpoilt(this.#spoilt, cells)) continue;
      const reach = [...cells, ...halo];
      this.#meter.spend(20 + 2 * reach.length);
      for (const cell of reach) this.#spoilt[cell]!++;
      const fits = this.#boatsFit(placed + 1, index + 1);
      for (const cell of reach) this.#spoilt[cell]!--;
      if (fits) return true;
    }
    return false;
  }
}

function anySpoilt(spoilt: Uint8Array, cells: readonly Cell[]): boolean {
  for (const cell of cells) if (spoilt[cell] !== 0) return true;
  return false;
}

function precedes(one: readonly number[], other: readonly number[]): boolean {
  const at = one.findIndex((index, place) => index !== other[place]);
  return at >= 0 && one[at]! < other[at]!;
}

/**
 * Where ships never touch, a corner of a cell belongs to at most one ship; where they may meet at corners, a side
 * does. So a cell's area is shared out among its corners or sides, leaning towards the board's rim so that every
 * corner or side on the board gets the same. No place is then cheap, which makes the bound tight.
 */
function spotOf(rules: Rules, { kind, cells, halo }: Placement): Spot {
  const { width, height } = rules;
  const own = new Set(cells);
  const claimed = (cell: Cell): number => {
    const [x, y] = [columnOf(rules, cell), rowOf(rules, cell)];
    const holds = (dx: number, dy: number): boolean => x + dx >= 0 && x + dx < width && own.has(cell + dy * width + dx);
    let share = 0;
    for (const dx of [-1, 1]) {
      for (const dy of [-1, 1]) {
        const part = ((dx < 0 ? width - x : x + 1) * (dy < 0 ? height - y : y + 1)) / ((width + 1) * (height + 1));
        const sides = Number(holds(dx, 0)) + Number(holds(0, dy));
        share += part * (rules.touching === "never" ? Number(sides > 0 || holds(dx, dy)) : sides / 2);
      }
    }
    return share;
  };
  return { kind, cells, reach: [...cells, ...halo], shares: [...cells.map(() => 1), ...halo.map(claimed)] };
}
