import { sumOf } from "../../core/sum.js";
import { allCells, type Cell, columnOf, rowOf } from "../cells.js";
import { type Constraints, UNSHOT } from "../constraints.js";
import type { Placement } from "../geometry.js";
import { type Rules, tellsSunk } from "../rules.js";

/**
 * What Admiral knows of a shot besides its chance. While boats are afloat, most open water must be shot in the end,
 * so the misses that really cost are those in a ship's halo, which its sinking would have cleared for nothing.
 */
export const FEATURES = [
  /** If the shot hits: the chance that it is a boat. */
  "boat",
  /** If the shot hits: the chance that the ship was already wounded. */
  "wounded",
  /** If the shot hits: the open cells that the ship's sinking will clear, in eights. */
  "clears",
  /** The expected number of larger ships that have the cell in their halo. */
  "besideShips",
  /** The same for boats. */
  "besideBoats",
] as const;

export type Feature = (typeof FEATURES)[number];
export type Tuning = Readonly<Record<Feature, number>>;

/** For each unshot cell, its chance of a hit and its features. */
export type Prospects = Readonly<Record<Feature | "chance", Float64Array>>;

/** Above any other rating, so that a sure hit is never put off. */
const SURE_HIT = 1e9;

/** For ships that may touch. The search is on while fewer than `wounded` ships are expected to be wounded. */
export const SEARCH = { wounded: 0.5, smallFirst: 1.5, lattice: 0.15, most: 26 };

export function prospectsOf({ geometry, allowed, shotIn }: Constraints, shares: Float64Array): Prospects {
  const perCell = (): Float64Array => new Float64Array(geometry.cellCount);
  const [chance, boat, wounded, clears] = [perCell(), perCell(), perCell(), perCell()];
  const [besideShips, besideBoats] = [perCell(), perCell()];
  for (const { id, cells } of allowed) {
    for (const cell of cells) if (shotIn[cell] === UNSHOT) chance[cell]! += shares[id]!;
  }
  for (const { id, cells, halo } of allowed) {
    const share = shares[id]!;
    if (share === 0) continue;
    let open = 0;
    for (const cell of halo) {
      if (chance[cell]! > 0) open++;
      (cells.length === 1 ? besideBoats : besideShips)[cell]! += share;
    }
    const isWounded = cells.some((cell) => shotIn[cell] !== UNSHOT);
    for (const cell of cells) {
      if (shotIn[cell] !== UNSHOT) continue;
      const ifHit = share / chance[cell]!;
      clears[cell]! += (ifHit * open) / 8;
      if (cells.length === 1) boat[cell]! += ifHit;
      if (isWounded) wounded[cell]! += ifHit;
    }
  }
  return { chance, boat, wounded, clears, besideShips, besideBoats };
}

export const sinkingClearsHalo = (rules: Rules): boolean => rules.touching === "never" && tellsSunk(rules);

/** Each cell's chance, raised or lowered by what a shot there does for the rest of the game. */
export function rateShots(constraints: Constraints, shares: Float64Array, tuning: Tuning): number[] {
  const { geometry, remaining } = constraints;
  const { rules, kinds } = geometry;
  if (rules.touching === "anywhere") return rateChances(rateAmongTouching(constraints, shares));
  const prospects = prospectsOf(constraints, shares);
  // The features count only while boats and larger ships both float, and a sinking is known to clear its halo.
  const afloat = kinds.filter((_, kind) => remaining[kind]! > 0);
  const mixed = afloat.length > 1 && afloat.at(-1)!.size === 1 && sinkingClearsHalo(rules);
  return Array.from(prospects.chance, (chance, cell) => {
    if (isSure(chance)) return SURE_HIT;
    if (!mixed || chance === 0) return chance;
    return chance * Math.exp(FEATURES.reduce((sum, name) => sum + tuning[name] * prospects[name][cell]!, 0));
  });
}

/**
 * Where ships may touch, a sinking clears nothing, and the game lasts until the smallest ship is found. The larger ones
 * turn up on the way. So the search counts small ships for more, and keeps to one lattice of diagonals.
 */
function rateAmongTouching(constraints: Constraints, shares: Float64Array): number[] {
  const { geometry, allowed, remaining, shotIn } = constraints;
  const chances = [...prospectsOf(constraints, shares).chance];
  const isWounded = ({ cells }: Placement): boolean =>
    cells.some((cell) => shotIn[cell] !== UNSHOT) && cells.some((cell) => shotIn[cell] === UNSHOT);
  const wounded = sumOf(allowed.filter(isWounded).map(({ id }) => shares[id]!));
  const smallest = geometry.kinds.findLast((_, kind) => remaining[kind]! > 0)?.size;
  if (!smallest || wounded > SEARCH.wounded || chances.some(isSure)) return chances;
  const ratings = chances.map(() => 0);
  for (const { id, cells } of allowed) {
    const worth = shares[id]! * (smallest / cells.length) ** SEARCH.smallFirst;
    for (const cell of cells) if (shotIn[cell] === UNSHOT) ratings[cell]! += worth / (1 + SEARCH.lattice);
  }
  const open = allCells(geometry.rules).filter((cell) => chances[cell]! > 0);
  if (smallest <= SEARCH.most)
    for (const cell of thinnestLattice(geometry.rules, open, smallest)) ratings[cell]! *= 1 + SEARCH.lattice;
  return ratings;
}

/** Every straight ship of this length crosses each lattice. This is the one with the fewest open cells, if one is. */
function thinnestLattice(rules: Rules, open: readonly Cell[], length: number): Cell[] {
  const slopes = length > 2 ? [1, length - 1] : [1];
  const lattices = slopes.flatMap((slope) =>
    Array.from({ length }, (_, offset) =>
      open.filter((cell) => (columnOf(rules, cell) + slope * rowOf(rules, cell)) % length === offset),
    ),
  );
  const [thinnest, next] = lattices.sort((a, b) => a.length - b.length);
  return next && thinnest!.length < next.length ? thinnest! : [];
}

/** False while a salvo's totals are open, since they make some cells far likelier than others. */
export function onlyBoatsLeft({ allowed, totals }: Constraints): boolean {
  return totals.length === 0 && allowed.every(({ cells }) => cells.length === 1);
}

export const isSureHit = (rating: number): boolean => rating >= SURE_HIT;

/** Rates by the chance alone. */
export function rateChances(chances: readonly number[]): number[] {
  return chances.map((chance) => (isSure(chance) ? SURE_HIT : chance));
}

function isSure(chance: number): boolean {
  return chance > 1 - 1e-9;
}
