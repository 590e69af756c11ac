import { type Cell, neighbours } from "../cells.js";
import { type Constraints, sinkingTurn, UNSHOT } from "../constraints.js";
import { haloOf } from "../rules.js";

/** Why a cell was a worse shot than another. The first three are for a cell that could not hold a ship. */
export type ShotReason =
  /** A ship there would touch one that was already struck. */
  | { readonly kind: "touching" }
  /** No ship that is left fits there. */
  | { readonly kind: "no-room" }
  /** A ship fits there, but then the rest of the fleet cannot fit the answers. */
  | { readonly kind: "no-layout" }
  /** The better cell is beside a wounded ship. */
  | { readonly kind: "wounded" }
  /** Only ships up to this size fit there, and a larger one fits the better cell. */
  | { readonly kind: "small-ships"; readonly size: number }
  /** For a second try: another shot of the salvo went there. */
  | { readonly kind: "in-salvo" }
  /** Fewer layouts have a ship there. */
  | { readonly kind: "fewer-ways" };

export function reasonIfEmpty(constraints: Constraints, cell: Cell): ShotReason {
  const { geometry, located, mustCover } = constraints;
  const { rules } = geometry;
  if (largestThrough(constraints, cell) > 0) return { kind: "no-layout" };
  const besideSunk = located.some(({ halo }) => halo.includes(cell));
  // A cell in line with a wound could have been more of the same ship, had there been room for that.
  const besideWound = mustCover.some(
    (wound) => haloOf(rules, [wound]).includes(cell) && !neighbours(rules, wound).includes(cell),
  );
  return { kind: besideSunk || besideWound ? "touching" : "no-room" };
}

export function reasonIfWorse(constraints: Constraints, cell: Cell, better: Cell): ShotReason {
  if (extendsWound(constraints, better) && !extendsWound(constraints, cell)) return { kind: "wounded" };
  const size = largestThrough(constraints, cell);
  return size > 0 && size < largestThrough(constraints, better)
    ? { kind: "small-ships", size }
    : { kind: "fewer-ways" };
}

function largestThrough({ allowed }: Constraints, cell: Cell): number {
  // Placements are listed largest first.
  return allowed.find(({ cells }) => cells.includes(cell))?.cells.length ?? 0;
}

function extendsWound({ geometry, allowed, mustCover, shotIn }: Constraints, cell: Cell): boolean {
  const wounds = neighbours(geometry.rules, cell, true).filter((next) => mustCover.includes(next));
  const afloat = allowed.filter((ship) => ship.cells.includes(cell) && sinkingTurn(shotIn, ship) === UNSHOT);
  return afloat.some(({ cells }) => wounds.some((wound) => cells.includes(wound)));
}
