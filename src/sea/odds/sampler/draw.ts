import type { Meter } from "../../../core/budget.js";
import type { Chain } from "./chain.js";

const WARM_UP_TRIPS = 20;
const TRIPS_APART = 5;
const LEAST_SWEEPS_APART = 5;
/** Shares of the budget: for warming up, and for each layout after that. */
const WARM_UP_SHARE = 1 / 4;
const DRAW_SHARE = 1 / 50;

/** The slots of `count` layouts, a few round trips of the chain apart. Null if the budget ends before one is found. */
export function drawFromChain(chain: Chain, meter: Meter, count: number): Int32Array[] | null {
  const latest = chain.slots.slice();
  let found = chain.level === 0;
  let [fitting, trips, away] = [0, 0, true];
  const step = (): void => {
    chain.step();
    if (chain.level > 0) {
      away ||= chain.level >= chain.levels.loose;
      return;
    }
    latest.set(chain.slots);
    found = true;
    fitting++;
    if (away) trips++;
    away = false;
  };
  const warm = meter.limitAt(WARM_UP_SHARE);
  while (trips < WARM_UP_TRIPS && !meter.reached(found ? warm : meter.work)) step();
  if (!found) return null;

  // The gap is a fixed number of fitting states. Stopping on arrival would favour the layouts that are easy to reach.
  const gap = Math.max((fitting / (trips + 1)) * TRIPS_APART, LEAST_SWEEPS_APART * latest.length);
  return Array.from({ length: count }, () => {
    const limit = meter.spent + meter.work * DRAW_SHARE;
    for (fitting = 0; fitting < gap && !meter.reached(limit); ) step();
    return latest.slice();
  });
}
