import { hasCode, KletkaError } from "../../core/errors.js";
import { allCells, type Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { blockedCells, haloOf, type Rules } from "../rules.js";
import { Effort, type SearchOptions } from "./effort.js";
import { boatSize, PackSearch } from "./pack-search.js";

export interface PackOptions extends SearchOptions {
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

export function pack(rules: Rules, options: PackOptions = {}): Packing {
  const search = new PackSearch(rules, options.keep ?? DEFAULT_KEEP, new Effort(options));
  search.run();
  if (search.count === 0) throw new KletkaError("nothing-to-pack");
  return { boatSize: boatSize(rules), free: search.free, arrangements: search.count, examples: search.arrangements };
}

/**
 * For placing a fleet: the best arrangements found within the budget, whether or not the search could finish.
 * The boats fit beside each. The list is empty if none was found.
 */
export function tightArrangements(rules: Rules, work: number): readonly Fleet[] {
  const search = new PackSearch(rules, DEFAULT_KEEP, new Effort({ work }));
  try {
    search.run();
  } catch (error) {
    if (!hasCode(error, "search-too-long")) throw error;
  }
  return search.arrangements;
}

/** The cells in which another ship could stand beside `ships`. */
export function freeCells(rules: Rules, ships: Fleet): Cell[] {
  const spoilt = new Set([...blockedCells(rules), ...ships.flatMap((ship) => [...ship, ...haloOf(rules, ship)])]);
  return allCells(rules).filter((cell) => !spoilt.has(cell));
}
