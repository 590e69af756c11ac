import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { hasCode, KletkaError } from "../../core/errors.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { geometryOf } from "../geometry.js";
import { fleetError } from "../odds/diagnosis/no-layout.js";
import { emptyPosition } from "../position.js";
import type { Rules } from "../rules.js";
import type { ShipSpec } from "../shapes.js";
import { imageOf, type Symmetry, symmetriesOf } from "../symmetry.js";
import { CoverSearch } from "./cover-search.js";
import { firstFit, matchingShips } from "./disjoint.js";

export interface CoverOptions extends BudgetOptions {
  /** How many classes of patterns to list. */
  readonly keep?: number;
}

export interface Cover {
  /** The fewest shots that are sure to hit the ship. */
  readonly shots: number;
  /** How many sets of that many cells do it. */
  readonly patterns: number;
  /** How many of them differ by more than a turn or a mirroring of the board. */
  readonly classes: number;
  /** Each class with all its patterns: every class, or the first `keep`. */
  readonly examples: readonly (readonly (readonly Cell[])[])[];
  /**
   * As many disjoint ships as there are shots, which shows at a glance that fewer cannot do. It is "none" if the
   * board does not hold so many, and "unknown" if a short search settled nothing.
   */
  readonly disjoint: Fleet | "none" | "unknown";
}

const DEFAULT_KEEP = 1000;
const DISJOINT_WORK = 3e8;

/** Every place where one ship can lie on the empty board of these rules. */
export function hidingPlaces(rules: Rules, ship: ShipSpec): Fleet {
  return geometryOf({ ...rules, fleet: [ship] }).placements.map(({ cells }) => cells);
}

/** The fewest shots sure to hit one `ship`. Of the rules, only the board matters. */
export function cover(rules: Rules, ship: ShipSpec, options: CoverOptions = {}): Cover {
  const ships = hidingPlaces(rules, ship);
  if (ships.length === 0) throw fleetError(emptyPosition({ ...rules, fleet: [ship] }));
  const meter = new Meter(options, SEARCH_BUDGET);
  const symmetries = symmetriesOf(rules);
  const flat = ships.toSorted((a, b) => a.at(-1)! - a[0]! - (b.at(-1)! - b[0]!));
  const packings = [firstFit(ships), firstFit(flat)];
  const images = packings.flatMap((set) => symmetries.map((symmetry) => set.map((cells) => imageOf(symmetry, cells))));
  const search = new CoverSearch(rules.width * rules.height, ships, images, meter);
  const shots = search.fewestShots();

  const { patterns, classes } = countPatterns(search, symmetries, shots);

  const examples: Cell[][][] = [];
  search.eachPattern((cells, shot) => {
    if (symmetries.some((symmetry) => hasEarlierImage(symmetry, shot))) return false;
    const members = symmetries.map((symmetry) => imageOf(symmetry, cells));
    examples.push([...new Map(members.map((member) => [member.join(), member])).values()]);
    return examples.length >= (options.keep ?? DEFAULT_KEEP);
  });

  const disjoint = packings.find(({ length }) => length === shots) ?? disjointShips(ships, examples.flat());
  return { shots, patterns, classes, examples, disjoint };
}

/** If they cannot be counted, the error still tells the fewest shots, which are proved by now. */
function countPatterns(
  search: CoverSearch,
  symmetries: readonly Symmetry[],
  shots: number,
): Pick<Cover, "patterns" | "classes"> {
  try {
    const patterns = search.count();
    if (Number.isSafeInteger(2 * patterns)) {
      // Burnside's lemma: there are as many classes as the patterns that a symmetry fixes, on average.
      const fixed = symmetries.slice(1).reduce((sum, symmetry) => sum + search.countFixed(symmetry), patterns);
      return { patterns, classes: fixed / symmetries.length };
    }
  } catch (error) {
    if (!hasCode(error, "search-too-long")) throw error;
  }
  throw new KletkaError("too-many-patterns", { shots });
}

/** Whether the symmetry takes the pattern to one that the search visits earlier. */
function hasEarlierImage(symmetry: Symmetry, shot: Uint8Array): boolean {
  let cell = 0;
  while (cell < shot.length && shot[cell] === shot[symmetry[cell]!]) cell++;
  return shot[cell] === 1;
}

function disjointShips(ships: Fleet, patterns: readonly (readonly Cell[])[]): Cover["disjoint"] {
  if (patterns[0]!.length * ships[0]!.length > new Set(ships.flat()).size) return "none";
  try {
    return matchingShips(ships, patterns.slice(0, 200), new Meter({ budget: { work: DISJOINT_WORK } })) ?? "none";
  } catch (error) {
    if (hasCode(error, "search-too-long")) return "unknown";
    throw error;
  }
}
