import { checkFields } from "../../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { hasCode } from "../../core/errors.js";
import type { Fleet } from "../fleet.js";
import { geometryOf } from "../geometry.js";
import { fleetError } from "../odds/diagnosis/no-layout.js";
import { checkCount } from "../odds/likeliest.js";
import { odds } from "../odds/odds.js";
import { emptyPosition } from "../position.js";
import { fleetCells, type Rules } from "../rules.js";
import { checkRules } from "../rules-file.js";
import { shapeOfSpec } from "../shapes.js";
import { firstFit } from "./disjoint.js";
import { boatSize, PackSearch } from "./pack-search.js";

export interface PackOptions extends BudgetOptions {
  /** How many of the best arrangements to list. */
  readonly keep?: number;
}

/** The most room that the larger ships can leave for the boats, which are the fleet's smallest ships. */
export interface Packing {
  readonly boatSize: number;
  /** The cells that no larger ship takes or touches. */
  readonly free: number;
  /** How many arrangements of the larger ships leave that many, with room for all the boats. */
  readonly arrangements: number;
  /** The arrangements themselves, largest ship first: all of them, or the first `keep`. */
  readonly examples: readonly Fleet[];
}

const DEFAULT_KEEP = 10_000;

/** Arranges the larger ships so that the most cells are left for the smallest ones. */
export function pack(rules: Rules, options: PackOptions = {}): Packing {
  checkRules(rules);
  checkFields("options", options);
  const { keep = DEFAULT_KEEP } = options;
  checkCount("keep", keep);
  const counted = countIfAllTie(rules, options);
  const search = new PackSearch(rules, keep, new Meter(options, SEARCH_BUDGET));
  search.run(counted === null ? Number.POSITIVE_INFINITY : Math.max(keep, 1));
  if (search.count === 0) throw fleetError(emptyPosition(rules));
  const arrangements = counted ?? search.count;
  return { boatSize: boatSize(rules), free: search.free, arrangements, examples: search.arrangements };
}

/**
 * Where ships may touch, every arrangement leaves the same room, and there are too many to visit. If the boats are
 * sure to fit beside any of them, the odds engine can count them instead.
 */
function countIfAllTie(rules: Rules, { onProgress }: BudgetOptions): number | null {
  const size = boatSize(rules);
  const larger = rules.fleet.filter((ship) => shapeOfSpec(ship).length > size);
  if (rules.touching !== "anywhere" || larger.length === 0) return null;
  const { kinds, placements } = geometryOf(rules);
  // The rest of the fleet can spoil only one of a set of disjoint spots with each of its cells.
  const alwaysFits = (kind: number): boolean =>
    firstFit(placements.filter((spot) => spot.kind === kind).map(({ cells }) => cells)).length >
    fleetCells(rules) - size;
  if (!kinds.every((ship, kind) => ship.size > size || alwaysFits(kind))) return null;
  const { layouts } = odds(emptyPosition({ ...rules, fleet: larger }), onProgress && { onProgress });
  return layouts !== null && layouts <= Number.MAX_SAFE_INTEGER ? Number(layouts) : null;
}

/**
 * For placing a fleet: the best arrangements found within the budget, whether or not the search could finish.
 * The boats fit beside each. The list is empty if none was found.
 */
export function tightArrangements(rules: Rules, work: number): readonly Fleet[] {
  const search = new PackSearch(rules, DEFAULT_KEEP, new Meter({ budget: { work } }));
  try {
    search.run();
  } catch (error) {
    if (!hasCode(error, "search-too-long")) throw error;
  }
  return search.arrangements;
}
