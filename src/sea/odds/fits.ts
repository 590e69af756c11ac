import { createRandom } from "../../core/random.js";
import type { Constraints } from "../constraints.js";
import { Chain } from "./chain.js";
import { Clashes } from "./clashes.js";
import { visitLayouts } from "./enumerate.js";
import type { Meter } from "./meter.js";
import { problemOf } from "./problem.js";
import { lacksRoom } from "./room.js";
import { Tree } from "./tree.js";

export type Verdict = "yes" | "no" | "unknown";

const FIRST_TRY = 1e5;

/** Whether any layout fits. A search that can prove either answer takes turns with a chain that is quicker at "yes". */
export function decideFit(constraints: Constraints, meter: Meter, limit: number): Verdict {
  if (constraints.contradictory || lacksRoom(constraints)) return "no";
  const problem = problemOf(constraints);
  const clashes = new Clashes(problem, meter);
  const chain = new Chain(problem, clashes, meter, createRandom(0, "fits"));
  for (let allowance = FIRST_TRY; ; allowance *= 4) {
    const until = (work: number): number => Math.min(meter.spent + work, limit);
    let found = false;
    const finished = visitLayouts(new Tree(problem, clashes, meter), until(allowance), () => {
      found = true;
      return false;
    });
    if (found || finished) return found ? "yes" : "no";
    for (const end = until(allowance / 2); !meter.reached(end); ) {
      chain.step();
      if (chain.mismatch === 0) return "yes";
    }
    if (meter.reached(limit)) return "unknown";
  }
}
