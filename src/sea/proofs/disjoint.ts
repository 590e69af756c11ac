import type { Cell } from "../cells.js";
import type { Fleet, Ship } from "../fleet.js";

/** Takes each ship in turn that shares no cell with those taken. */
export function firstFit(ships: Fleet): Ship[] {
  const taken = new Set<Cell>();
  return ships.filter((ship) => {
    if (ship.some((cell) => taken.has(cell))) return false;
    for (const cell of ship) taken.add(cell);
    return true;
  });
}
