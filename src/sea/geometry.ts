import { frozen } from "../core/frozen.js";
import { allCells, type Cell, columnOf, rowOf } from "./cells.js";
import { blockedCells, fleetCells, haloOf, kindsOf, perRules, type Rules, type ShipKind } from "./rules.js";
import { checkRules } from "./rules-file.js";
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
  return { rules, cellCount, kinds: kindsOf(rules), placements: listPlacements(rules) };
});

/** A copy, since the engines read unfrozen lists faster. */
const sharedPlacements = perRules((rules) => frozen(listPlacements(rules)));

/** Every way to put one ship on the empty board. None if the fleet has more cells than the board. */
export function placementsOf(rules: Rules): readonly Placement[] {
  checkRules(rules);
  return sharedPlacements(rules);
}

function listPlacements(rules: Rules): Placement[] {
  const blocked = blockedCells(rules);
  if (fleetCells(rules) > rules.width * rules.height - blocked.size) return [];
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
