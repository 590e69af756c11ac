import { KletkaError } from "../../core/errors.js";
import type { RemarkLog } from "../../core/remarks.js";
import { type Cell, cellNames, columnOf, rowOf } from "../cells.js";
import { type Fleet, kindOfShip, type Ship } from "../fleet.js";
import { fleetCells, haloOf, kindsOf, type Rules, shipGroups, shipsMayMerge } from "../rules.js";
import { cellsOfShape } from "../shapes.js";

/** The ships that may still be tried, in all the readings of one text together. */
export interface Tries {
  left: number;
}

/** Real fleets need a few dozen, and a server reads fleets too, so the search gives up early. */
export const freshTries = (): Tries => ({ left: 40_000 });

/** Cuts ascending cells into the fleet's ships, of which each must pass `belongs`. A second way is remarked on. */
export function splitIntoShips(
  rules: Rules,
  cells: readonly Cell[],
  log: RemarkLog,
  tries: Tries,
  belongs: (ship: Ship) => boolean = () => true,
): Fleet {
  if (!shipsMayMerge(rules)) return shipGroups(rules, cells);
  const wanted = fleetCells(rules);
  const [first, second] = cells.length === wanted ? findTwoSplits(rules, cells, tries, belongs) : [];
  if (first && second) {
    const differing = (ships: Fleet, others: Fleet): string =>
      cellNames(rules, ships.find((ship) => !others.some((other) => other.join() === ship.join()))!);
    log.add("several-splits", { cells: differing(first, second), otherCells: differing(second, first) });
  }
  if (first) return first;
  // Where every group is one ship, the usual check can name the one that is missing or extra.
  const groups = shipGroups(rules, cells);
  if (groups.every((group) => kindOfShip(rules, group))) return groups;
  if (cells.length !== wanted) throw new KletkaError("fleet-cell-count", { found: cells.length, wanted });
  const odd = groups.find((group) => !kindOfShip(rules, group))!;
  throw new KletkaError("fleet-no-split", { cells: cellNames(rules, odd.slice(0, 30)) });
}

function findTwoSplits(rules: Rules, cells: readonly Cell[], tries: Tries, belongs: (ship: Ship) => boolean): Fleet[] {
  const kinds = kindsOf(rules);
  const left = kinds.map(({ count }) => count);
  const [taken, free] = [new Set(cells), new Set(cells)];
  const ships: Ship[] = [];
  const splits: Fleet[] = [];

  // The first free cell in reading order must be the first cell of its ship.
  const extend = (): void => {
    const cell = cells.find((candidate) => free.has(candidate));
    if (cell === undefined) return void splits.push([...ships]);
    for (const [kind, { orientations }] of kinds.entries()) {
      for (const shape of left[kind] ? orientations : []) {
        if (splits.length > 1) return;
        if (--tries.left < 0) throw new KletkaError("fleet-too-tangled");
        const ship = cellsOfShape(rules, shape, columnOf(rules, cell) - shape[0]![0], rowOf(rules, cell));
        if (!ship?.every((part) => free.has(part)) || !belongs(ship)) continue;
        if (haloOf(rules, ship).some((near) => taken.has(near))) continue;
        for (const part of ship) free.delete(part);
        left[kind]!--;
        ships.push(ship);
        extend();
        ships.pop();
        left[kind]!++;
        for (const part of ship) free.add(part);
      }
    }
  };
  extend();
  return splits;
}
