import { type BudgetOptions, finiteMeter } from "../../core/budget.js";
import { hasCode, KletkaError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { constraintsOf } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { checkPosition, emptyPosition, type Position } from "../position.js";
import type { Rules } from "../rules.js";
import { checkRules } from "../rules-file.js";
import { decideFit, type Verdict } from "./diagnosis/fits.js";
import { fleetError, noLayoutError, weightlessError } from "./diagnosis/no-layout.js";
import { lacksRoom } from "./diagnosis/room.js";
import { checkCount } from "./likeliest.js";
import { Chain } from "./sampler/chain.js";
import { drawFromChain } from "./sampler/draw.js";
import { Clashes } from "./search/clashes.js";
import { firstLayout, visitLayouts } from "./search/enumerate.js";
import { checkWeights, fleetOf, spaceOf } from "./search/space.js";
import { Tree } from "./search/tree.js";
import type { OddsOptions } from "./types.js";

/** Every fleet that fits, sunk ships included. Throws `too-many-layouts` past `limit`, or else `out-of-budget`. */
export function allLayouts(position: Position, limit: number, options?: BudgetOptions): Fleet[] {
  checkPosition(position);
  checkCount("limit", limit);
  const meter = finiteMeter(options);
  const constraints = constraintsOf(position);
  if (constraints.contradictory || lacksRoom(constraints)) return [];
  const space = spaceOf(constraints);
  const found: Int32Array[] = [];
  const tree = new Tree(space, new Clashes(space, meter), meter);
  const finished = visitLayouts(tree, meter.work, (slots) => found.push(slots.slice()) <= limit);
  if (found.length > limit) throw new KletkaError("too-many-layouts", { limit });
  if (!finished) throw new KletkaError("out-of-budget", { task: "list" });
  return found.map((slots) => fleetOf(space, slots));
}

/** `allLayouts`, but null in place of either of its errors. */
export function listLayouts(position: Position, limit: number, options?: BudgetOptions): Fleet[] | null {
  try {
    return allLayouts(position, limit, options);
  } catch (error) {
    if (hasCode(error, "too-many-layouts", "out-of-budget")) return null;
    throw error;
  }
}

/** Whether any layout fits. "yes" and "no" are proved; "unknown" means that the budget ran out. */
export function anyLayoutFits(position: Position, options?: BudgetOptions): Verdict {
  const meter = finiteMeter(options);
  return decideFit(constraintsOf(position), meter, meter.work);
}

/** Throws `no-layout`, naming the cause, if it is proved that no layout fits. It is much quicker than `odds`. */
export function checkLayoutFits(position: Position, options?: BudgetOptions): void {
  if (anyLayoutFits(position, options) === "no") throw noLayoutError(position, finiteMeter(options));
}

/** Throws `no-layout` if the fleet cannot be placed, and `out-of-budget` if that could not be settled. */
export function checkFleetFits(rules: Rules, options?: BudgetOptions): void {
  checkRules(rules);
  const verdict = anyLayoutFits(emptyPosition(rules), options);
  if (verdict === "no") throw fleetError(emptyPosition(rules));
  if (verdict === "unknown") throw new KletkaError("out-of-budget", { task: "fleet" });
}

/** Draws fitting fleets where the sweep declines. They come from the sampler, so they are only close to uniform. */
export function drawLayouts(
  position: Position,
  random: Random,
  count: number,
  options: Pick<OddsOptions, "budget" | "weights"> = {},
): Fleet[] {
  const { weights } = options;
  const meter = finiteMeter(options);
  const constraints = constraintsOf(position);
  const space = spaceOf(constraints, weights && checkWeights(constraints.geometry, weights));
  const clashes = new Clashes(space, meter);
  const hopeless = constraints.contradictory || lacksRoom(constraints);
  // The search packs ships into a corner, and so can start a chain on a board that is too tight for it to fill.
  const start = hopeless ? "no" : firstLayout(new Tree(space, clashes, meter), meter.limitAt(0.02));
  if (start === "no") throw weights ? weightlessError(position, meter) : noLayoutError(position, meter);
  const chain = new Chain(space, clashes, meter, random);
  if (start !== "unknown") chain.startFrom(start);
  const drawn = chain.slots.length > 0 ? drawFromChain(chain, meter, count) : new Array(count).fill([]);
  if (drawn) return drawn.map((slots) => fleetOf(space, slots));
  checkLayoutFits(position, options);
  throw new KletkaError("out-of-budget", { task: "fleet" });
}
