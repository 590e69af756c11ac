import { type Constraints, UNSHOT } from "../constraints.js";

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

/** Each cell's chance times e to the weighted sum of its features, which count only while boats and larger ships both float. */
export function rateShots({ geometry, remaining }: Constraints, prospects: Prospects, tuning: Tuning): number[] {
  const afloat = geometry.kinds.filter((_, kind) => remaining[kind]! > 0);
  const mixed = afloat.length > 1 && afloat.at(-1)!.size === 1 && geometry.rules.touching === "never";
  return Array.from(prospects.chance, (chance, cell) => {
    if (isSure(chance)) return SURE_HIT;
    if (!mixed || chance === 0) return chance;
    return chance * Math.exp(FEATURES.reduce((sum, name) => sum + tuning[name] * prospects[name][cell]!, 0));
  });
}

/**
 * With only boats left, the likeliest cells are the edge of the open water, but a hit there clears less, and the order
 * makes no measurable difference. Going by it would make the middle a safe place to hide, so only the habits count.
 */
export function rateBoatShots(mixed: Prospects, uniform: Prospects): number[] {
  return Array.from(mixed.chance, (chance, cell) => (isSure(chance) ? SURE_HIT : chance / (uniform.chance[cell] || 1)));
}

/** Rates by the chance alone. */
export function rateChances(chances: readonly number[]): number[] {
  return chances.map((chance) => (isSure(chance) ? SURE_HIT : chance));
}

function isSure(chance: number): boolean {
  return chance > 1 - 1e-9;
}
