import type { Meter } from "../../../core/budget.js";
import { createRandom } from "../../../core/random.js";
import type { Constraints } from "../../constraints.js";
import { Chain } from "../sampler/chain.js";
import { Clashes } from "../search/clashes.js";
import { firstLayout } from "../search/enumerate.js";
import { spaceOf } from "../search/space.js";
import { Tree } from "../search/tree.js";
import { type Tally, tallyOnce } from "../sweep/sweep.js";
import { lacksRoom } from "./room.js";

export type Verdict = "yes" | "no" | "unknown";

const FIRST_TRY = 1e5;
/** The sweep proves "no" far sooner than the search does, but nearly every "yes" is found before it could start. */
const SWEEP_AFTER = FIRST_TRY * 4;

/** Whether any layout fits. A search that can prove either answer takes turns with a chain that is quicker at "yes". */
export function decideFit(constraints: Constraints, meter: Meter, limit: number): Verdict {
  if (constraints.contradictory || lacksRoom(constraints)) return "no";
  const space = spaceOf(constraints);
  const clashes = new Clashes(space, meter);
  const tree = new Tree(space, clashes, meter);
  let chain: Chain | undefined;
  for (let allowance = FIRST_TRY; ; allowance *= 4) {
    const until = (work: number): number => Math.min(meter.spent + work, limit);
    const found = firstLayout(tree, until(allowance));
    if (found !== "unknown") return found === "no" ? "no" : "yes";
    chain ??= new Chain(space, clashes, meter, createRandom(0, "fits"));
    for (const end = until(allowance / 2); !meter.reached(end); ) {
      chain.step();
      if (chain.level === 0) return "yes";
    }
    if (meter.reached(limit)) return "unknown";
    const tally = allowance === SWEEP_AFTER ? tallyWithin(constraints, meter, limit) : null;
    if (tally) return tally.total > 0 ? "yes" : "no";
  }
}

/** The sweep's tally, if it fits the work left up to `limit`. One that declines after exploring has spent up to a quarter. */
export function tallyWithin(
  constraints: Constraints,
  meter: Meter,
  limit: number,
  weights?: Float64Array,
): Tally | null {
  const start = meter.spent;
  const work = limit - start;
  const tally = tallyOnce(constraints, { work, memory: meter.memory }, weights, (done, total) => {
    meter.spent = start + (work / 4) * (total ? done / total : 0);
    meter.reached(limit);
  });
  if (!tally && meter.spent > start) meter.spent = start + work / 4;
  return tally;
}
