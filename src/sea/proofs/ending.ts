import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { hasCode } from "../../core/errors.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import type { Position } from "../position.js";
import { EndingSearch } from "./ending-search.js";
import { endingTable } from "./ending-table.js";

interface EndingOptions extends BudgetOptions {
  /** What it is worth to finish with this many more misses. It must not grow with them. */
  readonly payoff: (misses: number) => number;
  /** One for each layout, on any scale. By default they are equal. */
  readonly weights?: ArrayLike<number>;
}

export interface Ending {
  /** The expected payoff of perfect play. */
  readonly value: number;
  /**
   * Every first shot that reaches it and might hit, likeliest first. If there are sure hits that lose nothing,
   * only they are listed. It is empty when the whole fleet is sunk.
   */
  readonly shots: readonly Cell[];
}

/**
 * Plays an ending perfectly, one shot a turn. `layouts` are the whole fleets that fit the position, at least one
 * of them with some weight. Returns null if the budget runs out.
 */
export function solveEnding(position: Position, layouts: readonly Fleet[], options: EndingOptions): Ending | null {
  const { payoff, weights } = options;
  const meter = new Meter(options, SEARCH_BUDGET);
  try {
    const table = endingTable(position, layouts, weights, meter);
    const costs = Float64Array.from({ length: table.cells.length + 1 }, (_, misses) =>
      Math.max(payoff(misses) - payoff(misses + 1), 0),
    );
    const search = new EndingSearch(table, costs, meter);
    const loss = search.loss(0);
    const value = payoff(0) - loss / sumOf(table.weights);
    return { value, shots: [...search.bestShots(0, loss)] };
  } catch (error) {
    if (hasCode(error, "search-too-long")) return null;
    throw error;
  }
}
