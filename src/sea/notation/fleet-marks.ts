// Settles which marks of a fleet's grid are water. Only a reading that gives a legal fleet can be right.
import { excerpt, KletkaError } from "../../core/errors.js";
import { RemarkLog } from "../../core/remarks.js";
import { allCells, type Cell, parseCell } from "../cells.js";
import { checkFleet, type Fleet, type Ship } from "../fleet.js";
import { fleetCells, type Rules, shipGroups, shipsMayMerge } from "../rules.js";
import { formatLegend, type Legend } from "./grid/legend.js";
import { BLANK, OWN_SHIPS, OWN_WATER, usualMeanings } from "./grid/signs.js";
import { spellingsOf, type WrittenCell } from "./grid/table.js";
import { freshTries, splitIntoShips, type Tries } from "./split-ships.js";

type Water = ReadonlySet<string>;

const ALWAYS_WATER = [BLANK, ".", "_", "~", "?", "░"];
const MOST_DOUBTFUL = 6;

export function settleFleet(
  rules: Rules,
  cells: readonly WrittenCell[],
  legend: Legend,
  log: RemarkLog,
): { fleet: Fleet; legend: string } {
  const tries = freshTries();
  const spellings = spellingsOf(cells);
  const marks = [...spellings.keys()];
  const told = (water: Water): string =>
    formatLegend(new Map(marks.map((mark) => [mark, water.has(mark) ? "water" : "ship"])), spellings);
  const excess = (water: Water): number =>
    Math.abs(cells.filter(({ mark }) => !water.has(mark)).length - fleetCells(rules));
  const isLegal = (water: Water): boolean => {
    try {
      return excess(water) === 0 && Boolean(fleetOf(rules, cells, water, new RemarkLog(), tries));
    } catch (error) {
      if (error instanceof KletkaError) return false;
      throw error;
    }
  };
  const [own, ...others] = waterChoices(cells, marks, legend) as [Water, ...Water[]];
  const [first, second] = isLegal(own) ? [own] : others.filter(isLegal);
  if (first && second) {
    throw new KletkaError("marks-ambiguous", { legend: told(first), otherLegend: told(second) }, cells[0]!.place);
  }
  const isKnown = (mark: string): boolean =>
    legend.has(mark) || /^[\p{L}\d]/u.test(mark) || usualMeanings(mark) !== undefined;
  const stray = cells.find(({ mark }) => !isKnown(mark) && cells.filter((cell) => cell.mark === mark).length === 1);
  if (!first && stray) throw new KletkaError("bad-mark", { text: excerpt(stray.written), kind: "fleet" }, stray.place);

  // Where no reading is legal, the one nearest to the fleet's size gives the most useful error.
  const water =
    first ?? (excess(own) <= fleetCells(rules) / 2 ? own : [own, ...others].sort((a, b) => excess(a) - excess(b))[0]!);
  const isClean = marks.every((mark) => legend.has(mark) || (water.has(mark) ? mark === "." : /^[#a-z]$/.test(mark)));
  if (!isClean) log.add("marks-read", { legend: told(water) }, { line: cells[0]!.place.line });
  return { fleet: fleetOf(rules, cells, water, log, tries), legend: told(water) };
}

/** Each set of marks that could be the water. The one by Kletka's own signs comes first. */
function waterChoices(cells: readonly WrittenCell[], marks: readonly string[], legend: Legend): Water[] {
  const unnamed = marks.filter((mark) => !legend.has(mark));
  const named = marks.filter((mark) => ["water", "unknown", "miss"].includes(legend.get(mark) ?? ""));
  // Alone, x and o are a ship and water. Among other letters they name ships.
  const isLettered = unnamed.some((mark) => /^[^\P{L}xo]$/u.test(mark));
  const own = unnamed.filter((mark) => mark === BLANK || OWN_WATER.includes(mark) || (mark === "o" && !isLettered));

  const countOf = (mark: string): number => cells.filter((cell) => cell.mark === mark).length;
  const commonest = marks.toSorted((a, b) => countOf(b) - countOf(a))[0];
  const mayBeWater = (mark: string): boolean => {
    const { unknown, miss } = usualMeanings(mark) ?? {};
    return mark === commonest || marks.length === 2 || ((unknown === 0 || miss === 0) && !/^[1-9]$/.test(mark));
  };
  const sure = [...named, ...unnamed.filter((mark) => ALWAYS_WATER.includes(mark))];
  const doubtful = unnamed.filter((mark) => !sure.includes(mark) && mayBeWater(mark)).slice(0, MOST_DOUBTFUL);
  const subsets = Array.from({ length: 2 ** doubtful.length }, (_, bits) =>
    doubtful.filter((_, index) => bits & (1 << index)),
  );
  return [[...named, ...own], ...subsets.map((subset) => [...sure, ...subset])].map((water) => new Set(water));
}

function fleetOf(rules: Rules, cells: readonly WrittenCell[], water: Water, log: RemarkLog, tries: Tries): Fleet {
  const afloat = allCells(rules).filter((cell) => !water.has(cells[cell]!.mark));
  const labels = cells.map(({ mark }) => mark);
  try {
    return checkFleet(rules, shipsOf(rules, afloat, labels, log, tries));
  } catch (error) {
    if (!(error instanceof KletkaError) || typeof error.params.cells !== "string") throw error;
    const first = parseCell(rules, error.params.cells.split(" ")[0]!);
    throw KletkaError.from({ ...error.toJSON(), place: cells[first]!.place });
  }
}

/** Different marks usually tell ships apart. They may also be a ship's ends, or show which of its cells were hit. */
function shipsOf(rules: Rules, afloat: readonly Cell[], marks: readonly string[], log: RemarkLog, tries: Tries): Fleet {
  const isNamed = afloat.some((cell) => /^[^\P{L}xo]$|^[2-9]$/u.test(marks[cell]!));
  const labelOf = (cell: Cell): string =>
    OWN_SHIPS.includes(marks[cell]!) || (!isNamed && marks[cell] === "x") ? "#" : marks[cell]!;
  const labels = [...new Set(afloat.map(labelOf))];
  if (labels.length === 1) return splitIntoShips(rules, afloat, log, tries);
  const groups = labels.flatMap((label) =>
    shipGroups(
      rules,
      afloat.filter((cell) => labelOf(cell) === label),
    ),
  );
  const isOneLabel = (ship: Ship): boolean => ship.every((cell) => labelOf(cell) === labelOf(ship[0]!));
  const isOfItsSize = (ship: Ship): boolean => ship.every((cell) => marks[cell] === String(ship.length));
  const isHit = (label: string): boolean => /^[xh]$/.test(label) || !/^[\p{L}\d]$/u.test(label);
  const attempts = [
    () => groups,
    ...(shipsMayMerge(rules)
      ? [isOfItsSize, isOneLabel].map((belongs) => () => splitIntoShips(rules, afloat, log, tries, belongs))
      : []),
    ...(labels.filter((label) => !isHit(label)).length <= 1 || labels.includes("v")
      ? [() => splitIntoShips(rules, afloat, log, tries)]
      : []),
  ];
  for (const attempt of attempts) {
    try {
      return checkFleet(rules, attempt());
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
    }
  }
  return groups;
}
