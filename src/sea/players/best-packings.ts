import type { Constraints } from "../constraints.js";
import { freeCells } from "../free-cells.js";
import { perRules } from "../rules.js";
import { packingsOf, placementIdsOf } from "./habits.js";

/** About how many open cells one boat takes from the next. */
const BOAT_ROOM = 5;

const packingsAsIds = perRules((rules) =>
  packingsOf(rules).map((ships) => ({
    ships: placementIdsOf(rules, ships),
    spots: placementIdsOf(
      rules,
      freeCells(rules, ships).map((cell) => [cell]),
    ),
  })),
);

/**
 * The case that the other side uses one of the best packings exactly. Weights on single ships cannot say that they
 * lie snugly together, so the packings that still fit are counted one by one, with an estimate for the boats.
 * `evidence` is the chance of the answers so far, and each placement's entry in `shares` is a part of it.
 */
export function weighBestPackings(constraints: Constraints): { evidence: number; shares: Float64Array } {
  const { rules, kinds, placements } = constraints.geometry;
  const shares = new Float64Array(placements.length);
  const boats = kinds.at(-1)!;
  const packings = boats.size === 1 ? packingsAsIds(rules) : [];
  const possible = new Uint8Array(placements.length);
  for (const { id } of constraints.allowed) possible[id] = 1;
  for (const { id } of constraints.located) possible[id] = 1;
  const sunkBoats = new Set(constraints.located.filter(({ cells }) => cells.length === 1).map(({ id }) => id));
  const sunkShips = constraints.located.filter(({ id }) => !sunkBoats.has(id));
  const afloat = constraints.remaining.at(-1)!;

  let evidence = 0;
  for (const { ships, spots } of packings) {
    if (!ships.every((id) => possible[id]) || !sunkShips.every(({ id }) => ships.includes(id))) continue;
    if (!constraints.mustCover.every((cell) => ships.some((id) => placements[id]!.cells.includes(cell)))) continue;
    const open = spots.filter((id) => possible[id] && !sunkBoats.has(id));
    if (open.length < afloat) continue;
    const chance = boatLayouts(open.length, afloat) / boatLayouts(spots.length, boats.count) / packings.length;
    evidence += chance;
    for (const id of ships) shares[id]! += chance;
    for (const id of open) shares[id]! += (chance * afloat) / open.length;
  }
  return { evidence, shares };
}

function boatLayouts(cells: number, boats: number): number {
  let layouts = 1;
  for (let placed = 0; placed < boats; placed++) layouts *= Math.max(cells - placed * BOAT_ROOM, 1) / (placed + 1);
  return layouts;
}
