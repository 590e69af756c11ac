import { type BudgetOptions, finiteMeter } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import { cellNames, checkCells } from "../cells.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import type { Ship } from "../fleet.js";
import type { Geometry, Placement } from "../geometry.js";
import { checkPosition, type Position } from "../position.js";
import { findOdds } from "./methods.js";

export interface CountOptions extends BudgetOptions {
  /** Counts only the layouts that have a ship exactly here: a placement, or its cells in any order. */
  readonly placement?: Placement | Ship;
}

/** Exactly how many layouts fit, which may be none. Throws `out-of-budget` where only an estimate can be had. */
export function countLayouts(position: Position, options: CountOptions = {}): bigint {
  checkPosition(position);
  const meter = finiteMeter(options);
  const constraints = constraintsOf(position);
  const count = (of: Constraints): bigint => {
    const covered = new Set(of.allowed.flatMap(({ cells }) => cells));
    if (of.contradictory || !of.mustCover.every((cell) => covered.has(cell))) return 0n;
    const found = findOdds(of, meter, { method: "sweep" }) ?? findOdds(of, meter, { method: "enumeration" });
    if (!found) throw new KletkaError("out-of-budget", { task: "count" });
    return found === "none" ? 0n : found.layouts!;
  };
  if (options.placement === undefined) return count(constraints);
  const ship = placementAt(constraints.geometry, options.placement);
  if (constraints.located.includes(ship)) return count(constraints);
  const others = constraints.allowed.filter((other) => other !== ship);
  return others.length === constraints.allowed.length
    ? 0n
    : count(constraints) - count({ ...constraints, allowed: others });
}

function placementAt({ rules, placements }: Geometry, given: Placement | Ship): Placement {
  const cells = (given as Placement | null)?.cells ?? (given as Ship);
  checkCells(rules, cells, "placement");
  const isThere = (ship: Placement): boolean =>
    ship.cells.length === cells.length && ship.cells.every((cell) => cells.includes(cell));
  const ship = placements.find(isThere);
  if (!ship) throw new KletkaError("not-a-placement", { cells: cellNames(rules, cells) }, { field: "placement" });
  return ship;
}
