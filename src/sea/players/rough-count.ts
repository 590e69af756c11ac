import { sumOf } from "../../core/sum.js";
import type { Constraints } from "../constraints.js";
import { geometryOf } from "../geometry.js";
import { perRules } from "../rules.js";
import type { SumClashes } from "./box-clashes.js";
import { clashesUnder } from "./clash-table.js";
import { type WoundCover, woundCovers } from "./wound-covers.js";

/** How far each round moves the messages. A second full step would overshoot, and more rounds add little. */
const STEPS = [1, 0.4];
const MOST_COVER_TRIES = 3000;
/** Placements times kinds. Past this, a round would take longer than sampling does. */
const MOST_PAIRS = 2e5;
/** No placement is ruled out by an approximation. */
const LEAST_ROOM = 1e-4;

/** The fitting layouts, each counted as the product of its ships' weights. */
export interface Weighing {
  readonly total: number;
  /** For each placement, by id, the chance that a ship is there. */
  readonly shares: Float64Array;
}

/** Arrays by placement id that every tally uses again, since making them would take as long as the tally. */
interface Workroom {
  /** Each weight times the placement's room. */
  readonly roomy: Float64Array;
  /** `clear[k][id]` is the chance that one unhurt ship of kind k keeps out of the way of placement `id`. */
  readonly clear: readonly Float64Array[];
  readonly sent: Float64Array;
  readonly clashes: Float64Array;
}

const workroomFor = perRules((rules): Workroom => {
  const { placements, kinds } = geometryOf(rules);
  const byId = (): Float64Array => new Float64Array(placements.length);
  return { roomy: byId(), clear: kinds.map(byId), sent: byId(), clashes: byId() };
});

/** Null where it does not apply: with a salvo's totals open, or too many ways to explain the hits. */
export function roughCountOf(constraints: Constraints): RoughCount | null {
  const { allowed, remaining, totals, contradictory } = constraints;
  if (contradictory || totals.length > 0 || allowed.length * remaining.length > MOST_PAIRS) return null;
  const covers = woundCovers(constraints, MOST_COVER_TRIES);
  return covers && new RoughCount(constraints, covers);
}

/**
 * Approximates the sweep's tally by belief propagation, at about a thousandth of its cost on an empty board. The ways
 * to cover the wounds are listed exactly. Each other ship is spread over its placements in proportion to its weight
 * and its room, which is the chance that no other ship, spread in the same way, is in its way.
 */
export class RoughCount {
  readonly #constraints: Constraints;
  readonly #covers: readonly WoundCover[];
  readonly #sumClashes: SumClashes;
  /** By kind, the ids of the placements that cover no wound, of those that do, and of both. */
  readonly #unhurt: number[][];
  readonly #wounded: number[][];
  readonly #spots: number[][];
  readonly #allUnhurt: number[];
  readonly #allWounded: number[];
  readonly #room: Workroom;

  constructor(constraints: Constraints, covers: readonly WoundCover[]) {
    const { geometry, allowed, remaining, mustCover } = constraints;
    this.#constraints = constraints;
    this.#covers = covers;
    this.#sumClashes = clashesUnder(geometry.rules);
    this.#room = workroomFor(geometry.rules);
    this.#unhurt = remaining.map(() => []);
    this.#wounded = remaining.map(() => []);
    this.#spots = remaining.map(() => []);
    this.#allUnhurt = [];
    this.#allWounded = [];
    for (const { id, kind, cells } of allowed) {
      const isWounded = mustCover.some((cell) => cells.includes(cell));
      (isWounded ? this.#wounded : this.#unhurt)[kind]!.push(id);
      (isWounded ? this.#allWounded : this.#allUnhurt).push(id);
      this.#spots[kind]!.push(id);
    }
  }

  /** The total if unhurt ships could overlap. It is never less than the true one, and costs next to nothing. */
  looseTotal(weights: Float64Array): number {
    return this.#spread(weights, null).total * this.#locatedWeight(weights);
  }

  tally(weights: Float64Array): Weighing {
    const { remaining, located } = this.#constraints;
    const shares = new Float64Array(weights.length);
    const { roomy, clear } = this.#room;
    roomy.set(weights);
    for (const chances of clear) chances.fill(1);
    let { total, left } = this.#spread(roomy, shares);
    if (total > 0 && sumOf(remaining) > 1) {
      for (const step of STEPS) {
        this.#passMessages(shares, clear, left, step);
        this.#applyRoom(weights, roomy, clear, left);
        ({ total, left } = this.#spread(roomy, shares));
      }
      total /= this.#pairsCountedTwice(roomy, clear, left);
    }
    for (const { id } of located) shares[id] = 1;
    return { total: total * this.#locatedWeight(weights), shares };
  }

  #locatedWeight(weights: Float64Array): number {
    return this.#constraints.located.reduce((product, { id }) => product * weights[id]!, 1);
  }

  /** Sums over the covers, with the unhurt ships independent. `left` is how many of each kind are expected unhurt. */
  #spread(weights: Float64Array, shares: Float64Array | null): { total: number; left: number[] } {
    const sums = this.#unhurt.map((ids) => sumAt(weights, ids));
    const left = sums.map(() => 0);
    let total = 0;
    shares?.fill(0);
    for (const cover of this.#covers) {
      let weight = 1;
      for (const { id } of cover.ships) weight *= weights[id]!;
      for (let kind = 0; kind < sums.length; kind++) {
        for (let ship = cover.left[kind]!; ship > 0; ship--) weight *= sums[kind]! / ship;
      }
      total += weight;
      if (!shares) continue;
      for (const { id } of cover.ships) shares[id]! += weight;
      for (let kind = 0; kind < sums.length; kind++) left[kind]! += weight * cover.left[kind]!;
    }
    if (!shares || total === 0) return { total, left };
    for (let kind = 0; kind < sums.length; kind++) {
      left[kind]! /= total;
      for (const id of this.#wounded[kind]!) shares[id]! /= total;
      const scale = left[kind]! / sums[kind]!;
      for (const id of this.#unhurt[kind]!) shares[id] = weights[id]! * scale;
    }
    if (this.#constraints.mustCover.length > 0) this.#avoidWounded(shares, left);
    return { total, left };
  }

  /** Moves the unhurt ships away from where the wounded ones probably lie. */
  #avoidWounded(shares: Float64Array, left: readonly number[]): void {
    const { clashes } = this.#room;
    this.#sumClashes(this.#allWounded, shares, this.#allUnhurt, clashes);
    for (const [kind, ids] of this.#unhurt.entries()) {
      if (left[kind] === 0) continue;
      for (const id of ids) shares[id]! *= Math.max(1 - clashes[id]!, LEAST_ROOM);
      const scale = left[kind]! / sumAt(shares, ids);
      for (const id of ids) shares[id]! *= scale;
    }
  }

  /** What one ship tells another leaves out what it heard from that one. */
  #passMessages(shares: Float64Array, clear: readonly Float64Array[], left: readonly number[], step: number): void {
    const { sent, clashes } = this.#room;
    for (let from = 0; from < left.length; from++) {
      for (let to = 0; to < left.length; to++) {
        const [senders, receivers] = [this.#unhurt[from]!, this.#spots[to]!];
        if (othersOf(left, from, to) <= 0 || receivers.length === 0) continue;
        const sum = divide(shares, clear[to]!, senders, sent);
        if (sum === 0) continue;
        this.#sumClashes(senders, sent, receivers, clashes);
        moveTowards(clear[from]!, clashes, 1 / sum, receivers, step);
      }
    }
  }

  #applyRoom(
    weights: Float64Array,
    roomy: Float64Array,
    clear: readonly Float64Array[],
    left: readonly number[],
  ): void {
    roomy.set(weights);
    for (let kind = 0; kind < left.length; kind++) {
      for (let other = 0; other < left.length; other++) {
        const ships = othersOf(left, other, kind);
        if (ships > 0) makeRoom(roomy, clear[other]!, ships, this.#spots[kind]!);
      }
    }
  }

  /** Both ships of a pair have paid for the chance that they clash. This is the Bethe correction for that. */
  #pairsCountedTwice(roomy: Float64Array, clear: readonly Float64Array[], left: readonly number[]): number {
    let product = 1;
    for (const [kind, ids] of this.#unhurt.entries()) {
      for (const other of left.keys()) {
        const pairs = (left[kind]! * othersOf(left, other, kind)) / 2;
        if (pairs <= 0 || ids.length === 0) continue;
        product *= (sumAt(roomy, ids) / divide(roomy, clear[other]!, ids, this.#room.sent)) ** pairs;
      }
    }
    return product;
  }
}

/** How many unhurt ships of a kind there are besides one ship of the kind `own`. */
function othersOf(left: readonly number[], kind: number, own: number): number {
  return kind === own ? left[kind]! - 1 : left[kind]!;
}

/** Returns the sum of the quotients. */
function divide(values: Float64Array, by: Float64Array, ids: readonly number[], into: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at]!;
    into[id] = values[id]! / by[id]!;
    sum += into[id]!;
  }
  return sum;
}

function moveTowards(
  clear: Float64Array,
  clashes: Float64Array,
  scale: number,
  ids: readonly number[],
  step: number,
): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at]!;
    clear[id]! += step * (Math.max(1 - clashes[id]! * scale, LEAST_ROOM) - clear[id]!);
  }
}

/** Multiplies each weight by the chance that so many ships keep clear. A fraction of a ship may be absent. */
function makeRoom(weights: Float64Array, clear: Float64Array, ships: number, ids: readonly number[]): void {
  const whole = Math.floor(ships);
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at]!;
    let room = 1 - (ships - whole) * (1 - clear[id]!);
    for (let ship = 0; ship < whole; ship++) room *= clear[id]!;
    weights[id]! *= room;
  }
}

function sumAt(values: Float64Array, ids: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += values[ids[at]!]!;
  return sum;
}
