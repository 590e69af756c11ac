import type { Constraints } from "../constraints.js";
import type { Placement } from "../geometry.js";

/** One way for ships to account for every struck cell. */
export interface WoundCover {
  readonly ships: readonly Placement[];
  /** How many ships of each kind are then left to lie in open water. */
  readonly left: readonly number[];
}

/** Every set of allowed ships that covers the struck cells. Null if trying more than `mostTries` ships would be needed. */
export function woundCovers(
  { geometry, allowed, remaining, mustCover }: Constraints,
  mostTries: number,
): WoundCover[] | null {
  const ways = mustCover
    .map((cell) => ({ cell, ships: allowed.filter(({ cells }) => cells.includes(cell)) }))
    .sort((a, b) => a.ships.length - b.ships.length);
  const covers: WoundCover[] = [];
  const chosen: Placement[] = [];
  const left = [...remaining];
  const taken = new Int8Array(geometry.cellCount);
  let tries = 0;
  const put = ({ kind, cells, halo }: Placement, change: 1 | -1): void => {
    left[kind]! -= change;
    for (const cell of cells) taken[cell]! += change;
    for (const cell of halo) taken[cell]! += change;
  };
  // No allowed ship has a struck cell in its halo, so a struck cell that is taken is covered.
  const extend = (): void => {
    const next = ways.find(({ cell }) => taken[cell] === 0);
    if (!next) covers.push({ ships: [...chosen], left: [...left] });
    for (const ship of next?.ships ?? []) {
      if (left[ship.kind] === 0 || ship.cells.some((cell) => taken[cell]! > 0) || ++tries > mostTries) continue;
      put(ship, 1);
      chosen.push(ship);
      extend();
      chosen.pop();
      put(ship, -1);
    }
  };
  extend();
  return tries > mostTries ? null : covers;
}
