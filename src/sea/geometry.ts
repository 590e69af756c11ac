import { allCells, type Cell, columnOf, rowOf } from "./cells.js";
import { blockedCells, fleetCells, haloOf, kindsOf, perRules, type Rules, type ShipKind } from "./rules.js";
import { cellsOfShape } from "./shapes.js";

/** One way to put one ship on the board. */
export interface Placement {
  /** Its index in `Geometry.placements`. */
  readonly id: number;
  /** An index into `Geometry.kinds`. */
  readonly kind: number;
  /** In ascending order. */
  readonly cells: readonly Cell[];
  readonly halo: readonly Cell[];
}

/** Rules compiled for the engines. The referee does without it, so a server never pays for it. */
export interface Geometry {
  readonly rules: Rules;
  readonly cellCount: number;
  readonly kinds: readonly ShipKind[];
  readonly placements: readonly Placement[];
}

export const geometryOf: (rules: Rules) => Geometry = perRules((rules) => {
  const cellCount = rules.width * rules.height;
  const hasRoom = fleetCells(rules) <= cellCount - blockedCells(rules).size;
  return { rules, cellCount, kinds: kindsOf(rules), placements: hasRoom ? listPlacements(rules) : [] };
});

export function placementsOf(rules: Rules): readonly Placement[] {
  return geometryOf(rules).placements;
}

function listPlacements(rules: Rules): Placement[] {
  const blocked = blockedCells(rules);
  const placements: Placement[] = [];
  for (const [kind, { orientations }] of kindsOf(rules).entries()) {
    for (const corner of allCells(rules)) {
      for (const shape of orientations) {
        const cells = cellsOfShape(rules, shape, columnOf(rules, corner), rowOf(rules, corner));
        if (!cells || cells.some((cell) => blocked.has(cell))) continue;
        const halo = haloOf(rules, cells).filter((cell) => !blocked.has(cell));
        placements.push({ id: placements.length, kind, cells, halo });
      }
    }
  }
  return placements;
}
