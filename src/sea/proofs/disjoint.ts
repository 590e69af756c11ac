import type { Meter } from "../../core/budget.js";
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

/**
 * Finds as many disjoint `ships` as an optimal pattern has shots, or null if there are not so many. Each such ship
 * holds exactly one shot of every optimal pattern, so this is an exact cover of the cells that the patterns use.
 */
export function matchingShips(ships: Fleet, patterns: readonly (readonly Cell[])[], meter: Meter): Fleet | null {
  meter.spend(10 * ships.length * patterns.length);
  const shotSets = patterns.map((pattern) => new Set(pattern));
  const takesOneOfEach = (ship: Ship): boolean =>
    shotSets.every((shots) => ship.filter((cell) => shots.has(cell)).length === 1);

  const extend = (bare: readonly Cell[], open: Fleet): Ship[] | null => {
    if (bare.length === 0) return [];
    meter.spend(100 + 10 * (bare.length + open.length * ships[0]!.length));
    const ways = new Map(bare.map((cell) => [cell, 0]));
    for (const ship of open) for (const cell of ship) if (ways.has(cell)) ways.set(cell, ways.get(cell)! + 1);
    const tightest = bare.reduce((best, cell) => (ways.get(cell)! < ways.get(best)! ? cell : best));
    for (const ship of open.filter((cells) => cells.includes(tightest))) {
      const rest = extend(
        bare.filter((cell) => !ship.includes(cell)),
        open.filter((other) => !other.some((cell) => ship.includes(cell))),
      );
      if (rest) return [ship, ...rest];
    }
    return null;
  };
  const used = [...new Set(patterns.flat())].sort((a, b) => a - b);
  return extend(used, ships.filter(takesOneOfEach));
}
