import { columnOf, rowOf } from "../../cells.js";
import type { Constraints } from "../../constraints.js";
import type { Placement } from "../../geometry.js";

/**
 * Whether the ships left are sure not to fit, by area alone. A ship owns its cells; where ships may not share a side,
 * the sides of its cells; and where they may not touch at all, their corners. No two ships own the same thing.
 */
export function lacksRoom({ geometry, allowed, remaining }: Constraints): boolean {
  const { rules } = geometry;
  // On a grid of half cells, a cell's centre, sides and corners are all points.
  const across = 2 * rules.width + 1;
  const parts = [[0], [-across, -1, 1, across], [-across - 1, -across + 1, across - 1, across + 1]];
  return parts.slice(0, { anywhere: 1, corners: 2, never: 3 }[rules.touching]).some((offsets) => {
    const owner = new Int32Array(across * (2 * rules.height + 1)).fill(-1);
    const claim = ({ id, cells }: Placement): number => {
      let owned = 0;
      for (const cell of cells) {
        const centre = (2 * rowOf(rules, cell) + 1) * across + 2 * columnOf(rules, cell) + 1;
        for (const offset of offsets) {
          if (owner[centre + offset] !== id) owned++;
          owner[centre + offset] = id;
        }
      }
      return owned;
    };
    const needs = remaining.map(() => Number.POSITIVE_INFINITY);
    for (const ship of allowed) needs[ship.kind] = claim(ship);
    const needed = remaining.reduce((sum, count, kind) => (count > 0 ? sum + count * needs[kind]! : sum), 0);
    return needed > owner.filter((id) => id >= 0).length;
  });
}
