import type { Random } from "../../../core/random.js";

/**
 * Sums over the layouts of the ships not yet located. `weights` has one number for each placement, by id,
 * and a last one of 1 for the choices that place nothing.
 */
export interface Counter {
  /** The work of a `count` and its `addUses`. */
  readonly work: number;
  count(weights: Float64Array): Counted;
  /** The number of layouts, given the `total` that rounded it. Every weight is 0 or 1. */
  exactTotal(weights: Float64Array, rounded: number): bigint;
  /** The placements of layouts drawn in proportion to their weights. None if no layout has any weight. */
  draw(weights: Float64Array, random: Random, count: number): number[][];
}

export interface Counted {
  /** The weight of all the layouts. */
  readonly total: number;
  /** Adds to `uses` the weight of the layouts through each placement. No other sweep may run before it. */
  addUses(uses: Float64Array): void;
}

/** Planning may spend this share of the work, so that a sweep that declines leaves the rest to another method. */
export const PLANNING_SHARE = 1 / 4;
