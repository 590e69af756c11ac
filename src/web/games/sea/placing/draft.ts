import { KletkaError } from "../../../../core/errors.js";
import { type Cell, columnOf, rowOf } from "../../../../sea/cells.js";
import { checkSpot, type Fleet, kindOfShip, type Ship } from "../../../../sea/fleet.js";
import { kindsOf, type Rules, type ShipKind } from "../../../../sea/rules.js";
import { boundsOf, cellsOfShape, type Shape, shapeOfCells } from "../../../../sea/shapes.js";

/** How many ships of each kind are still to be placed. */
export function shipsLeft(rules: Rules, placed: Fleet): Map<ShipKind, number> {
  const left = new Map(kindsOf(rules).map((kind) => [kind, kind.count]));
  for (const kind of placed.map((ship) => kindOfShip(rules, ship)!)) left.set(kind, left.get(kind)! - 1);
  return left;
}

/** Why a ship may not stand beside the others, or null if it may. */
export function objection(rules: Rules, ship: Ship, others: Fleet): KletkaError | null {
  try {
    checkSpot(rules, ship, others);
    return null;
  } catch (error) {
    if (error instanceof KletkaError) return error;
    throw error;
  }
}

/** The legal part of a draft that was kept in the browser. */
export function soundDraft(rules: Rules, stored: unknown): Fleet {
  const placed: Ship[] = [];
  for (const ship of Array.isArray(stored) ? stored : []) {
    if (!Array.isArray(ship) || objection(rules, ship, placed)) continue;
    const kind = kindOfShip(rules, ship);
    if (kind && shipsLeft(rules, placed).get(kind)! > 0) placed.push(ship);
  }
  return placed;
}

/** The ways to turn a ship that are no larger than the board. */
export function turnsOf(rules: Rules, { orientations }: ShipKind): Shape[] {
  return orientations.filter((shape) => boundsOf(shape).width <= rules.width && boundsOf(shape).height <= rules.height);
}

/** The ship whose cell number `grip` is on `cell`, pushed back onto the board if it would stick out. */
export function shipAt(rules: Rules, shape: Shape, cell: Cell, grip = 0): Ship {
  const { width, height } = boundsOf(shape);
  const [x, y] = shape[grip]!;
  const column = Math.min(Math.max(columnOf(rules, cell) - x, 0), rules.width - width);
  const row = Math.min(Math.max(rowOf(rules, cell) - y, 0), rules.height - height);
  return cellsOfShape(rules, shape, column, row)!;
}

/** A placed ship turned about `pivot`: the first legal way if there is one, and otherwise the most natural. */
export function turned(rules: Rules, ship: Ship, pivot: Cell, others: Fleet): Ship {
  const turns = turnsOf(rules, kindOfShip(rules, ship)!);
  const now = turns.findIndex((shape) => shape.join() === shapeOfCells(rules, ship).join());
  const grips = [ship.indexOf(pivot), ...ship.keys()];
  const ways = [...turns.slice(now + 1), ...turns.slice(0, now)].flatMap((shape) =>
    [pivot, ...ship].flatMap((cell) => grips.map((grip) => shipAt(rules, shape, cell, grip))),
  );
  return ways.find((way) => !objection(rules, way, others)) ?? ways[0] ?? ship;
}
