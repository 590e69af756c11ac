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
  /** The better cell is beside a wounded ship that is sure to be afloat. */
  | { readonly kind: "wounded" }
  /** The better cell is beside a hit, whose ship may be afloat or may have sunk untold. */
  | { readonly kind: "beside-hit" }
  /** Only ships up to this size fit there, and a larger one that is sure to be afloat fits the better cell. */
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
  const { allowed, remaining, shotIn } = constraints;
  const sunk = allowed.filter((ship) => sinkingTurn(shotIn, ship) !== UNSHOT);
  const hits = hitsContinued(constraints, better);
  if (hits.length > 0 && hitsContinued(constraints, cell).length === 0) {
    const isAfloat = hits.some((hit) => !sunk.some(({ cells }) => cells.includes(hit)));
    return { kind: isAfloat ? "wounded" : "beside-hit" };
  }
  const size = largestThrough(constraints, cell);
  // A sunk ship stays among the remaining ones for as long as its cells are in doubt.
  const isAfloat = (kind: number): boolean => remaining[kind]! > sunk.filter((ship) => ship.kind === kind).length;
  const fitsLarger = allowed.some(({ cells, kind }) => cells.length > size && cells.includes(better) && isAfloat(kind));
  return size > 0 && fitsLarger ? { kind: "small-ships", size } : { kind: "fewer-ways" };
}

function largestThrough({ allowed }: Constraints, cell: Cell): number {
  // Placements are listed largest first.
  return allowed.find(({ cells }) => cells.includes(cell))?.cells.length ?? 0;
}

/** The hits beside a cell that may be on one ship with it. */
function hitsContinued({ geometry, allowed, mustCover }: Constraints, cell: Cell): Cell[] {
  const ships = allowed.filter(({ cells }) => cells.includes(cell));
  const hits = neighbours(geometry.rules, cell, true).filter((next) => mustCover.includes(next));
  return hits.filter((hit) => ships.some(({ cells }) => cells.includes(hit)));
}
