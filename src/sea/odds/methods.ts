import { createRandom } from "../../core/random.js";
import type { Constraints } from "../constraints.js";
import { Chain } from "./chain.js";
import { Clashes } from "./clashes.js";
import { enumerate, enumerateIfCheap, firstLayout } from "./enumerate.js";
import { sweepWithin } from "./fits.js";
import type { Meter } from "./meter.js";
import { problemOf, sumByCell } from "./problem.js";
import { estimate } from "./sampler.js";
import { Tree } from "./tree.js";
import type { Method, Odds, OddsOptions } from "./types.js";

/** What a method finds. Its chances leave out the located ships. */
type Found = Pick<Odds, "method" | "layouts" | "standardError"> & { readonly chances: Float64Array };

/** "none" is a proof that no layout of any weight fits. "declined" says nothing but that the budget was too small. */
export type Outcome = Found | "none" | "declined";

export const BY_METHOD: Record<Method, (constraints: Constraints, meter: Meter, options: OddsOptions) => Outcome> = {
  sweep(constraints, meter, { weights }) {
    const sweep = sweepWithin(constraints, meter);
    if (!sweep) return "declined";
    const { total, layouts, shares } = sweep.tally(weights);
    const chances = new Float64Array(constraints.geometry.cellCount);
    for (const { id, cells } of constraints.allowed) for (const cell of cells) chances[cell]! += shares[id]!;
    return total === 0 ? "none" : { method: "sweep", layouts, chances, standardError: 0 };
  },

  enumeration(constraints, meter, { method, weights }) {
    const problem = problemOf(constraints, weights);
    const tree = new Tree(problem, new Clashes(problem, meter), meter);
    const tally = method ? enumerate(tree, meter.work) : enumerateIfCheap(tree);
    if (!tally) return "declined";
    const { total, through } = tally;
    if (total === 0) return "none";
    const chances = sumByCell(problem, through).map((sum) => sum / total);
    return { method: "enumeration", layouts: weights ? null : BigInt(total), chances, standardError: 0 };
  },

  sampling(constraints, meter, { weights, guess, random = createRandom(0, "odds") }) {
    const problem = problemOf(constraints, weights);
    const clashes = new Clashes(problem, meter);
    const chain = new Chain(problem, clashes, meter, random);
    const { chances, standardError, fits } = estimate(chain, meter, meter.limitAt(0.97));
    if (!fits && !guess) {
      // Odds from layouts that nearly fit are given only for a position that is known to be possible.
      const witness = firstLayout(new Tree(problem, clashes, meter), meter.work);
      if (witness === "no") return "none";
      if (witness === "unknown") return "declined";
    }
    return { method: "sampling", layouts: null, chances, standardError };
  },
};
