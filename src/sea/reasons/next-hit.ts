import type { BudgetOptions } from "../../core/budget.js";
import type { Fleet } from "../fleet.js";
import { shipsAfloat } from "../game.js";
import { allLayouts, checkLayoutFits } from "../odds/layouts.js";
import { type Position, shotCells } from "../position.js";
import { type FewestShots, fewestShotsAt } from "../proofs/cover.js";
import { MOST_LAYOUTS } from "../proofs/prove.js";

/** The fewest shots, all named at once, of which one is sure to hit. */
export interface NextHit extends FewestShots {
  /** Whether what is left is one whole ship. Only then do the `regions` speak of ships. */
  readonly isLone: boolean;
  /** As many layouts as there are shots, no two with a ship on the same unshot cell. Null if none were found. */
  readonly apart: readonly Fleet[] | null;
  /** How many different sets of unshot cells the layouts have. */
  readonly places: number;
}

/** Null if the fleet is sunk already. */
export function nextHit(position: Position, options?: BudgetOptions): NextHit | null {
  checkLayoutFits(position);
  const shot = shotCells(position);
  const layouts = allLayouts(position, MOST_LAYOUTS);
  const openCells = (fleet: Fleet): number[] =>
    fleet
      .flat()
      .filter((cell) => !shot.has(cell))
      .sort((a, b) => a - b);
  if (openCells(layouts[0]!).length === 0) return null;

  const byTarget = new Map(layouts.map((fleet) => [String(openCells(fleet)), fleet]));
  const found = fewestShotsAt(position.rules, [...byTarget.values()].map(openCells), options);
  const isLone = layouts.every((fleet) => {
    const afloat = shipsAfloat(fleet, position);
    return afloat.length === 1 && !afloat[0]!.some((cell) => shot.has(cell));
  });
  const { regions, shots } = found;
  const apart = regions?.length === shots ? regions.map(({ cells }) => byTarget.get(String(cells))!) : null;
  return { ...found, isLone, apart, places: byTarget.size };
}
