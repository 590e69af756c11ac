import { checkList } from "../core/arguments.js";
import { KletkaError } from "../core/errors.js";
import { type Cell, cellName, cellNames, checkCells, neighbours } from "./cells.js";
import { blockedCells, haloOf, kindsOf, type Rules, type ShipKind } from "./rules.js";
import { checkRules } from "./rules-file.js";
import { type Shape, shapeOfCells } from "./shapes.js";

export type Ship = readonly Cell[];
export type Fleet = readonly Ship[];

export function kindOfShip(rules: Rules, ship: Ship): ShipKind | undefined {
  const candidates = kindsOf(rules).filter(({ size }) => size === ship.length);
  const shape = candidates.length > 0 ? shapeOfCells(rules, ship) : [];
  const isSame = (turned: Shape): boolean =>
    turned.every(([x, y], index) => x === shape[index]![0] && y === shape[index]![1]);
  return candidates.find(({ orientations }) => orientations.some(isSame));
}

/** Throws unless `ship` may stand where it is, beside the ships `others`. */
export function checkSpot(rules: Rules, ship: Ship, others: Fleet): void {
  checkCells(rules, ship);
  const cells = cellNames(rules, ship);
  const blocked = ship.find((cell) => blockedCells(rules).has(cell));
  if (blocked !== undefined) throw new KletkaError("ship-on-blocked", { cells, cell: cellName(rules, blocked) });
  const halo = new Set(haloOf(rules, ship));
  const overlapped = others.find((other) => other.some((cell) => ship.includes(cell)));
  if (overlapped) throw new KletkaError("ships-overlap", { cells, otherCells: cellNames(rules, overlapped) });
  const touched = others.find((other) => other.some((cell) => halo.has(cell)));
  if (touched) {
    const bySide = ship.some((cell) => neighbours(rules, cell).some((next) => touched.includes(next)));
    const where = bySide ? "side" : "corner";
    throw new KletkaError("ships-touch", { cells, otherCells: cellNames(rules, touched), where });
  }
}

/** Throws unless a caller's value is a list of ships on this board. They may still break the rules. */
export function checkShips(rules: Rules, ships: Fleet): void {
  checkList("fleet", ships);
  for (const ship of ships) checkCells(rules, ship, "ship");
}

/** Throws at the first rule that the fleet breaks. Returns it in order: largest ship first, cells ascending. */
export function checkFleet(rules: Rules, ships: Fleet): Fleet {
  checkRules(rules);
  checkShips(rules, ships);
  const fleet = sortedFleet(ships);
  const found = new Map<ShipKind, Ship[]>(kindsOf(rules).map((kind) => [kind, []]));
  for (const [index, ship] of fleet.entries()) {
    const kind = kindOfShip(rules, ship);
    if (!kind)
      throw new KletkaError("ship-not-in-fleet", { cells: cellNames(rules, ship.slice(0, 30)), size: ship.length });
    checkSpot(rules, ship, fleet.slice(0, index));
    found.get(kind)!.push(ship);
  }
  for (const [{ size, count }, { length, [count]: extra }] of found) {
    if (extra) throw new KletkaError("ship-extra", { cells: cellNames(rules, extra), size, count, found: length });
  }
  for (const [{ size, count }, { length }] of found) {
    if (length < count) throw new KletkaError("ship-missing", { size, count, found: length });
  }
  return fleet;
}

/** One order for every fleet, so that the order of its ships tells nothing of how it was made. */
export function sortedFleet(ships: Fleet): Fleet {
  return ships.map((ship) => ship.toSorted((a, b) => a - b)).sort((a, b) => b.length - a.length || a[0]! - b[0]!);
}
