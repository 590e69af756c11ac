// A search for the larger ships passes over some cells game after game, and a hider who knows it puts the boats there.
// So once only boats are left, Admiral looks back at its search, and goes first where that was least likely to go.
import { sumOf } from "../../core/sum.js";
import { allCells } from "../cells.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import type { Placement } from "../geometry.js";
import type { Position } from "../position.js";
import { perRules } from "../rules.js";
import { roughBeliefIn } from "./belief.js";
import { HARDENING } from "./fitted/hardening.js";
import { TUNING } from "./fitted/tuning.js";
import type { Suspicion } from "./prior.js";
import { isSureHit, rateShots, sinkingClearsHalo } from "./shot-rating.js";

/** How many moments of the search stand for all of it. */
const MOMENTS = 6;

/** Every shot at the boats looks back at the same search. */
const lastSearch = perRules((): { key?: string; prior?: readonly Suspicion[]; exposures?: readonly number[] } => ({}));

/** With only boats left, what each cell's chance is multiplied by. Empty under rules that this was not made for. */
export function boatLifts(position: Position, prior: readonly Suspicion[]): number[] {
  if (!sinkingClearsHalo(position.rules) || position.rules.salvo !== 1) return [];
  return exposuresIn(position, prior).map((exposure) => Math.exp(HARDENING.exposure * exposure));
}

/** For each cell, about how many shots it could expect from the search that sank the larger ships. */
export function exposuresIn(position: Position, prior: readonly Suspicion[]): readonly number[] {
  const searching = searchingTurns(constraintsOf(position));
  const last = lastSearch(position.rules);
  const key = JSON.stringify([position.grid, searching, position.turns.slice(0, searching.at(-1) ?? 0)]);
  if (last.key !== key || last.prior !== prior) {
    Object.assign(last, { key, prior, exposures: lookBack(position, prior, searching) });
  }
  return last.exposures!;
}

/** The turns before the last larger ship sank that did not follow up a wound. */
function searchingTurns({ located, shotIn, steps }: Constraints): number[] {
  const hunts = located.filter(({ cells }) => cells.length > 1).map((ship) => huntOf(ship, shotIn));
  const followUps = new Set(hunts.flat());
  return [...steps.keys()].filter((turn) => turn < Math.max(...followUps) && !followUps.has(turn));
}

/** The turns spent on and around a ship after its first wound, up to its sinking. */
function huntOf({ cells, halo }: Placement, shotIn: Int32Array): number[] {
  const hits = cells.map((cell) => shotIn[cell]!);
  return [...hits, ...halo.map((cell) => shotIn[cell]!)].filter(
    (turn) => turn > Math.min(...hits) && turn <= Math.max(...hits),
  );
}

function lookBack(position: Position, prior: readonly Suspicion[], searching: readonly number[]): number[] {
  const exposures = allCells(position.rules).map(() => 0);
  const moments = Math.min(MOMENTS, searching.length);
  const shotsEach = searching.length / moments;
  for (let moment = 0; moment < moments; moment++) {
    const turn = searching[Math.floor((moment + 0.5) * shotsEach)]!;
    const constraints = constraintsOf({ ...position, turns: position.turns.slice(0, turn) });
    const shares = roughBeliefIn(constraints, prior)?.shares;
    const ratings = shares && rateShots(constraints, shares, TUNING);
    if (!ratings || ratings.some(isSureHit)) continue;
    // In proportion to the ratings: far more widely than Admiral strays, since other games would have gone otherwise.
    const total = sumOf(ratings);
    for (const [cell, rating] of ratings.entries()) exposures[cell]! += (shotsEach * rating) / total;
  }
  return exposures;
}
