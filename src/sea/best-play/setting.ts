import { type Budget, type BudgetOptions, DEFAULT_BUDGET, Meter } from "../../core/budget.js";
import { hasCode, KletkaError } from "../../core/errors.js";
import type { Fleet } from "../fleet.js";
import { noLayoutError } from "../odds/diagnosis/no-layout.js";
import { allLayouts } from "../odds/layouts.js";
import { checkPosition, type Position, unshotCells } from "../position.js";
import { type Candidates, candidatesOf } from "./candidates.js";

const MOST_LAYOUTS = 20_000;

/** About two minutes, which reaches the 5×5 board with two ships. */
export const BEST_PLAY_BUDGET: Budget = Object.freeze({ work: 6e10, memory: 300 * 2 ** 20 });

/** What both searches start from. */
export interface Setting {
  readonly fleets: readonly Fleet[];
  readonly candidates: Candidates;
  /** The hits still to come, which are the same for every layout. */
  readonly hits: number;
  readonly meter: Meter;
}

export function settingOf(position: Position, options: BudgetOptions): Setting {
  checkPosition(position);
  if (position.rules.salvo !== 1) throw new KletkaError("needs-single-shots");
  const meter = new Meter(options, BEST_PLAY_BUDGET);
  const fleets = allLayouts(position, MOST_LAYOUTS);
  if (fleets.length === 0) throw noLayoutError(position, DEFAULT_BUDGET);
  const unshot = new Set(unshotCells(position));
  const hits = fleets[0]!.flat().filter((cell) => unshot.has(cell)).length;
  return { fleets, candidates: candidatesOf(position, fleets), hits, meter };
}

/** The result of a search, or null if its budget ran out. */
export function withinBudget<T>(search: () => T): T | null {
  try {
    return search();
  } catch (error) {
    if (hasCode(error, "search-too-long")) return null;
    throw error;
  }
}
