import type { BudgetOptions } from "../../core/budget.js";
import type { Random } from "../../core/random.js";
import type { Cell } from "../cells.js";

/** In the order in which they are usually tried. */
export const METHODS = ["sweep", "enumeration", "sampling"] as const satisfies Method[];
export type Method = "sweep" | "enumeration" | "sampling";

export interface OddsOptions extends BudgetOptions {
  /** Forces a method. By default the first exact one that fits the budget is used, and otherwise sampling. */
  readonly method?: Method;
  /** A weight of 0 or more for each placement, by id. A layout then counts as the product of its ships' weights. */
  readonly weights?: ArrayLike<number>;
  /** For sampling. The default is a fixed stream, so that a call repeats. */
  readonly random?: Random;
  /**
   * For a player that must move whatever happens. Instead of throwing `out-of-budget` when no fitting layout is found,
   * it gives the chances of the layouts that came nearest, with a standard error of 0.5.
   */
  readonly guess?: boolean;
  /** An estimate stops once its standard error is at most this, or when the budget ends. */
  readonly error?: number;
  /** Gets a rough estimate within a moment, and then finer ones, until the result. Not called if that is as quick. */
  readonly onEstimate?: (odds: Odds) => void;
}

export interface Odds {
  readonly method: Method;
  readonly exact: boolean;
  /** How many layouts fit. Null for an estimate, and under weights. */
  readonly layouts: bigint | null;
  /** For each cell, the chance that it holds a ship. For a cell shot in a salvo, that is the chance it was a hit. */
  readonly chances: readonly number[];
  /** The largest of any cell. 0 when exact. */
  readonly standardError: number;
  /** The likeliest unshot cell, the first among equals. Null when no unshot cell can hold a ship. */
  readonly best: Cell | null;
}
