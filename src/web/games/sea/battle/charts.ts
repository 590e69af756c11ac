import { sumOf } from "../../../../core/sum.js";
import { allCells, type Cell } from "../../../../sea/cells.js";
import { type Fleet, kindOfShip } from "../../../../sea/fleet.js";
import { shipsSunk } from "../../../../sea/game.js";
import type { Chart, Mark } from "../../../../sea/marks.js";
import { type Position, shotCells, struckCount, type Turn } from "../../../../sea/position.js";
import { blockedCells, fleetCells, kindsOf, type ShipKind } from "../../../../sea/rules.js";

/** The shots as the fleet's owner sees them, who knows which of them struck. */
export function trueChart(position: Position, fleet: Fleet): Chart {
  const shot = shotCells(position);
  const sunkShips = fleet.filter((ship) => ship.every((cell) => shot.has(cell)));
  const [struck, sunk] = [new Set(fleet.flat()), new Set(sunkShips.flat())];
  const markOf = (cell: Cell): Mark => {
    if (blockedCells(position.rules).has(cell)) return "blocked";
    return !shot.has(cell) ? "unknown" : sunk.has(cell) ? "sunk" : struck.has(cell) ? "hit" : "miss";
  };
  return { marks: allCells(position.rules).map(markOf), sunkShips };
}

export interface Losses {
  readonly byKind: ReadonlyMap<ShipKind, number>;
  /** Ships known to be sunk, but not which they were. */
  readonly unnamed: number;
}

/** Which ships are down, going by those that were located and by the sizes told. */
export function lossesOf(position: Position, located: Fleet): Losses {
  const { rules, turns } = position;
  const kinds = kindsOf(rules);
  // A salvo's totals may leave every ship's place open to the end.
  if (struckCount(position) === fleetCells(rules))
    return { byKind: new Map(kinds.map((kind) => [kind, kind.count])), unnamed: 0 };
  const told = turns.flatMap(({ sizes = [] }) => sizes);
  const countOf = (kind: ShipKind): number => {
    const found = located.filter((ship) => kindOfShip(rules, ship) === kind).length;
    const sizeNamesIt = kinds.every((other) => other === kind || other.size !== kind.size);
    return Math.max(found, sizeNamesIt ? told.filter((size) => size === kind.size).length : 0);
  };
  const byKind = new Map(kinds.map((kind) => [kind, countOf(kind)]));
  return { byKind, unnamed: shipsSunk(turns) - sumOf(byKind.values()) };
}

/** A player's latest run of turns: the last, and the hits just before it that earned it. Of salvos, only the last. */
export function latestRun({ rules, turns }: Position): readonly Turn[] {
  if (rules.salvo !== 1) return turns.slice(-1);
  const passed = turns.findLastIndex(
    (turn, index) => index < turns.length - 1 && (!rules.shootAgain || turn.miss === turn.cells.length),
  );
  return turns.slice(passed + 1);
}
