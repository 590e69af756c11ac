import { KletkaError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { constraintsOf } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { emptyPosition, type Position } from "../position.js";
import type { Rules } from "../rules.js";
import { Chain } from "./chain.js";
import { Clashes } from "./clashes.js";
import { drawFromChain } from "./draw.js";
import { firstLayout, visitLayouts } from "./enumerate.js";
import { decideFit, type Verdict } from "./fits.js";
import { Meter } from "./meter.js";
import { fleetError, noLayoutError, weightlessError } from "./no-layout.js";
import { checkWeights, fleetOf, problemOf } from "./problem.js";
import { lacksRoom } from "./room.js";
import { Tree } from "./tree.js";
import type { Budget, OddsOptions } from "./types.js";

/** Every fleet that fits, sunk ships included. Null if there are more than `limit`, or if the budget runs out. */
export function listLayouts(position: Position, limit: number, budget?: Partial<Budget>): Fleet[] | null {
  const meter = new Meter(budget);
  const constraints = constraintsOf(position);
  if (constraints.contradictory || lacksRoom(constraints)) return [];
  const problem = problemOf(constraints);
  const found: Int32Array[] = [];
  const tree = new Tree(problem, new Clashes(problem, meter), meter);
  const finished = visitLayouts(tree, meter.work, (slots) => found.push(slots.slice()) <= limit);
  return finished ? found.map((slots) => fleetOf(problem, slots)) : null;
}

/** Whether any layout fits. "yes" and "no" are proved; "unknown" means that the budget ran out. */
export function anyLayoutFits(position: Position, budget?: Partial<Budget>): Verdict {
  const meter = new Meter(budget);
  return decideFit(constraintsOf(position), meter, meter.work);
}

/** Throws `no-layout`, naming the cause, if it is proved that no layout fits. It is much quicker than `odds`. */
export function checkPosition(position: Position, budget?: Partial<Budget>): void {
  if (anyLayoutFits(position, budget) === "no") throw noLayoutError(position, new Meter(budget));
}

/** Throws `no-layout` if the fleet cannot be placed, and `out-of-budget` if that could not be settled. */
export function checkFleetFits(rules: Rules, budget?: Partial<Budget>): void {
  const verdict = anyLayoutFits(emptyPosition(rules), budget);
  if (verdict === "no") throw fleetError(emptyPosition(rules));
  if (verdict === "unknown") throw new KletkaError("out-of-budget", { task: "fleet" });
}

/** Draws fitting fleets where the sweep declines. They come from the sampler, so they are only close to uniform. */
export function drawLayouts(
  position: Position,
  random: Random,
  count: number,
  { budget, weights }: Pick<OddsOptions, "budget" | "weights"> = {},
): Fleet[] {
  const meter = new Meter(budget);
  const constraints = constraintsOf(position);
  const problem = problemOf(constraints, weights && checkWeights(constraints.geometry, weights));
  const clashes = new Clashes(problem, meter);
  const hopeless = constraints.contradictory || lacksRoom(constraints);
  // The search packs ships into a corner, and so can start a chain on a board that is too tight for it to fill.
  const start = hopeless ? "no" : firstLayout(new Tree(problem, clashes, meter), meter.limitAt(0.02));
  if (start === "no") throw weights ? weightlessError(position, meter) : noLayoutError(position, meter);
  const chain = new Chain(problem, clashes, meter, random);
  if (start !== "unknown") chain.startFrom(start);
  const drawn = chain.slots.length > 0 ? drawFromChain(chain, meter, count) : new Array(count).fill([]);
  if (drawn) return drawn.map((slots) => fleetOf(problem, slots));
  checkPosition(position, budget);
  throw new KletkaError("out-of-budget", { task: "fleet" });
}
