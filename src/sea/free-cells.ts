import { allCells, type Cell } from "./cells.js";
import type { Fleet } from "./fleet.js";
import { blockedCells, haloOf, type Rules } from "./rules.js";

/** The cells in which another ship could stand beside `ships`. */
export function freeCells(rules: Rules, ships: Fleet): Cell[] {
  const spoilt = new Set([...blockedCells(rules), ...ships.flatMap((ship) => [...ship, ...haloOf(rules, ship)])]);
  return allCells(rules).filter((cell) => !spoilt.has(cell));
}
