import { checkFields } from "../../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { hasCode, KletkaError } from "../../core/errors.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { geometryOf } from "../geometry.js";
import { fleetError } from "../odds/diagnosis/no-layout.js";
import { checkCount } from "../odds/likeliest.js";
import { emptyPosition } from "../position.js";
import type { Rules } from "../rules.js";
import { checkShip } from "../rules-file.js";
import type { ShipSpec } from "../shapes.js";
import { imageOf, type Symmetry, symmetriesOf } from "../symmetry.js";
import { CoverSearch } from "./cover-search.js";
import { firstFit } from "./disjoint.js";
import { candidateRegions, matchingRegions, type Region } from "./regions.js";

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
  /**
   * Regions with no cell in common, whose needs add up to `shots`. Disjoint ships are regions that need one each.
   * It is null if a short search found none, and then only the full search shows that fewer cannot do.
   */
  readonly regions: readonly Region[] | null;
}

/** An example and a bound, without the counting. */
export interface FewestShots extends Pick<Cover, "shots" | "regions"> {
  readonly pattern: readonly Cell[];
}

const DEFAULT_KEEP = 1000;
/** For each attempt at a bound that can be drawn. */
const BOUND_WORK = 3e8;
/** A bound must agree with every optimal pattern, so a few of them rule most attempts out. */
const GUIDING_PATTERNS = 200;

/** Every place where one ship can lie on the empty board of these rules. */
export function hidingPlaces(rules: Rules, ship: ShipSpec): Fleet {
  return geometryOf({ ...rules, fleet: [ship] }).placements.map(({ cells }) => cells);
}

interface Solved {
  readonly ships: Fleet;
  readonly symmetries: readonly Symmetry[];
  /** Sets of disjoint ships, found greedily. */
  readonly packings: readonly Fleet[];
  readonly search: CoverSearch;
  readonly shots: number;
}

function solved(rules: Rules, ship: ShipSpec, options: BudgetOptions): Solved {
  checkFields("rules", rules);
  checkShip(ship);
  const alone = emptyPosition({ ...rules, fleet: [ship] });
  const ships = hidingPlaces(rules, ship);
  if (ships.length === 0) throw fleetError(alone);
  return solvedFor(rules, ships, symmetriesOf(rules), options);
}

function solvedFor(rules: Rules, ships: Fleet, symmetries: readonly Symmetry[], options: BudgetOptions): Solved {
  const meter = new Meter(options, SEARCH_BUDGET);
  const flat = ships.toSorted((a, b) => a.at(-1)! - a[0]! - (b.at(-1)! - b[0]!));
  const packings = [firstFit(ships), firstFit(flat)];
  const images = packings.flatMap((set) => symmetries.map((symmetry) => set.map((cells) => imageOf(symmetry, cells))));
  const search = new CoverSearch(rules.width * rules.height, ships, images, meter);
  return { ships, symmetries, packings, search, shots: search.fewestShots() };
}

/** The fewest shots sure to hit one `ship`, with one way to do it and a reason why fewer cannot. */
export function fewestShots(rules: Rules, ship: ShipSpec, options: BudgetOptions = {}): FewestShots {
  return withBound(rules, solved(rules, ship, options));
}

/** The fewest shots that fall on each of `targets`, whose cells must be in ascending order. */
export function fewestShotsAt(rules: Rules, targets: Fleet, options: BudgetOptions = {}): FewestShots {
  const known = new Set(targets.map(String));
  const keepsTargets = (symmetry: Symmetry): boolean =>
    targets.every((cells) => known.has(String(imageOf(symmetry, cells))));
  return withBound(rules, solvedFor(rules, targets, symmetriesOf(rules).filter(keepsTargets), options));
}

function withBound(rules: Rules, found: Solved): FewestShots {
  const guides = guidingPatterns(found);
  const regions = regionsOf(rules, found, guides, disjointShips(found, guides));
  return { shots: found.shots, pattern: guides[0]!, regions };
}

/** The fewest shots sure to hit one `ship`, and every way to do it. Of the rules, only the board matters. */
export function cover(rules: Rules, ship: ShipSpec, options: CoverOptions = {}): Cover {
  checkFields("options", options);
  const { keep = DEFAULT_KEEP } = options;
  checkCount("keep", keep);
  const found = solved(rules, ship, options);
  const { search, symmetries, shots } = found;
  const { patterns, classes } = countPatterns(search, symmetries, shots);

  const examples: Cell[][][] = [];
  search.eachPattern((cells, shot) => {
    if (symmetries.some((symmetry) => hasEarlierImage(symmetry, shot))) return false;
    const members = symmetries.map((symmetry) => imageOf(symmetry, cells));
    examples.push([...new Map(members.map((member) => [member.join(), member])).values()]);
    return examples.length >= keep;
  });

  const disjoint = disjointShips(found, examples.flat());
  const regions = regionsOf(rules, found, typeof disjoint === "string" ? guidingPatterns(found) : [], disjoint);
  return { shots, patterns, classes, examples, disjoint, regions };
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

function guidingPatterns({ search, symmetries }: Solved): Cell[][] {
  const patterns: Cell[][] = [];
  search.eachPattern((cells) => patterns.push(...symmetries.map((turn) => imageOf(turn, cells))) >= GUIDING_PATTERNS);
  return patterns;
}

const needingOne = (ships: Fleet): Region[] => ships.map((cells) => ({ cells, shots: 1 }));

function disjointShips({ ships, packings, shots }: Solved, patterns: Fleet): Cover["disjoint"] {
  const packing = packings.find(({ length }) => length === shots);
  if (packing) return packing;
  if (shots * Math.min(...ships.map(({ length }) => length)) > new Set(ships.flat()).size) return "none";
  const found = briefly((meter) => matchingRegions(needingOne(ships), patterns.slice(0, GUIDING_PATTERNS), meter));
  return found === undefined ? "unknown" : (found?.map(({ cells }) => cells) ?? "none");
}

function regionsOf(rules: Rules, { ships }: Solved, patterns: Fleet, disjoint: Cover["disjoint"]): Region[] | null {
  const fromLots = (whole: Meter): Region[] | undefined => {
    for (const lot of candidateRegions(rules, ships, whole)) {
      // One hard lot must not use up the work of those after it.
      const regions = briefly((meter) => matchingRegions(lot, patterns, meter), BOUND_WORK / 5);
      if (regions) return regions;
    }
  };
  const regions = typeof disjoint === "string" ? briefly(fromLots) : needingOne(disjoint);
  return regions?.sort((a, b) => a.cells[0]! - b.cells[0]!) ?? null;
}

/** Undefined if the work runs out. */
function briefly<T>(search: (meter: Meter) => T, work = BOUND_WORK): T | undefined {
  try {
    return search(new Meter({ budget: { work } }));
  } catch (error) {
    if (hasCode(error, "search-too-long")) return undefined;
    throw error;
  }
}
