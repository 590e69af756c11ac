import { sumOf } from "../../core/sum.js";
import type { Constraints } from "../constraints.js";
import { addLoad, type ClashTable, clashTableOf, clashWith } from "./clash-table.js";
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
  readonly #table: ClashTable;
  /** By kind, the ids of the placements that cover no wound, and of those that do. */
  readonly #unhurt: number[][];
  readonly #wounded: number[][];

  constructor(constraints: Constraints, covers: readonly WoundCover[]) {
    const { geometry, allowed, remaining, mustCover } = constraints;
    this.#constraints = constraints;
    this.#covers = covers;
    this.#table = clashTableOf(geometry.rules);
    this.#unhurt = remaining.map(() => []);
    this.#wounded = remaining.map(() => []);
    for (const { id, kind, cells } of allowed) {
      (mustCover.some((cell) => cells.includes(cell)) ? this.#wounded : this.#unhurt)[kind]!.push(id);
    }
  }

  /** The total if unhurt ships could overlap. It is never less than the true one, and costs next to nothing. */
  looseTotal(weights: Float64Array): number {
    return this.#spread(weights, null).total * this.#locatedWeight(weights);
  }

  tally(weights: Float64Array): Weighing {
    const { remaining, located } = this.#constraints;
    const shares = new Float64Array(weights.length);
    const roomy = weights.slice();
    // `clear[k][id]` is the chance that one unhurt ship of kind k keeps out of the way of placement `id`.
    const clear = remaining.map((ships) => new Float64Array(ships > 0 ? weights.length : 0).fill(1));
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
      for (const id of this.#unhurt[kind]!) shares[id] = (left[kind]! * weights[id]!) / sums[kind]!;
    }
    if (this.#constraints.mustCover.length > 0) this.#avoidWounded(shares, left);
    return { total, left };
  }

  /** Moves the unhurt ships away from where the wounded ones probably lie. */
  #avoidWounded(shares: Float64Array, left: readonly number[]): void {
    const table = this.#table;
    const load = new Float64Array(table.parts);
    for (const ids of this.#wounded) for (const id of ids) addLoad(table, load, id, shares[id]!);
    for (const [kind, ids] of this.#unhurt.entries()) {
      if (left[kind] === 0) continue;
      for (const id of ids) shares[id]! *= Math.max(1 - clashWith(table, load, id), LEAST_ROOM);
      const scale = left[kind]! / sumAt(shares, ids);
      for (const id of ids) shares[id]! *= scale;
    }
  }

  /** What one ship tells another leaves out what it heard from that one. */
  #passMessages(shares: Float64Array, clear: readonly Float64Array[], left: readonly number[], step: number): void {
    const table = this.#table;
    const load = new Float64Array(table.parts);
    for (const [from, senders] of this.#unhurt.entries()) {
      for (const [to, receivers] of this.#unhurt.entries()) {
        if (othersOf(left, from, to) <= 0 || clear[to]!.length === 0) continue;
        const [heard, told] = [clear[to]!, clear[from]!];
        let sum = 0;
        load.fill(0);
        for (const id of senders) {
          const chance = shares[id]! / heard[id]!;
          addLoad(table, load, id, chance);
          sum += chance;
        }
        if (sum === 0) continue;
        for (const ids of [receivers, this.#wounded[to]!]) {
          for (const id of ids)
            told[id]! += step * (Math.max(1 - clashWith(table, load, id) / sum, LEAST_ROOM) - told[id]!);
        }
      }
    }
  }

  #applyRoom(
    weights: Float64Array,
    roomy: Float64Array,
    clear: readonly Float64Array[],
    left: readonly number[],
  ): void {
    for (const { id, kind } of this.#constraints.allowed) {
      let weight = weights[id]!;
      for (let other = 0; other < left.length; other++) {
        const ships = othersOf(left, other, kind);
        if (ships > 0) weight *= power(clear[other]![id]!, ships);
      }
      roomy[id] = weight;
    }
  }

  /** Both ships of a pair have paid for the chance that they clash. This is the Bethe correction for that. */
  #pairsCountedTwice(roomy: Float64Array, clear: readonly Float64Array[], left: readonly number[]): number {
    let product = 1;
    for (const [kind, ids] of this.#unhurt.entries()) {
      for (const other of left.keys()) {
        const pairs = (left[kind]! * othersOf(left, other, kind)) / 2;
        if (pairs <= 0 || ids.length === 0) continue;
        let without = 0;
        for (const id of ids) without += roomy[id]! / clear[other]![id]!;
        product *= (sumAt(roomy, ids) / without) ** pairs;
      }
    }
    return product;
  }
}

/** How many unhurt ships of a kind there are besides one ship of the kind `own`. */
function othersOf(left: readonly number[], kind: number, own: number): number {
  return kind === own ? left[kind]! - 1 : left[kind]!;
}

/** For a fraction of a ship, the chance that it is absent or else keeps clear. */
function power(clear: number, ships: number): number {
  let result = 1;
  let rest = ships;
  for (; rest >= 1; rest--) result *= clear;
  return result * (1 - rest * (1 - clear));
}

function sumAt(values: Float64Array, ids: readonly number[]): number {
  let sum = 0;
  for (const id of ids) sum += values[id]!;
  return sum;
}
