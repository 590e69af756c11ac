import type { Meter } from "../../core/budget.js";
import { createRandom } from "../../core/random.js";
import type { Constraints } from "../constraints.js";
import { sweepWithin } from "./diagnosis/fits.js";
import { Chain } from "./sampler/chain.js";
import { estimate } from "./sampler/sampler.js";
import { Clashes } from "./search/clashes.js";
import { enumerate, enumerateIfCheap, firstLayout } from "./search/enumerate.js";
import { spaceOf, sumByCell } from "./search/space.js";
import { Tree } from "./search/tree.js";
import type { Method, Odds, OddsOptions } from "./types.js";

/** What a method finds. Its chances leave out the located ships. */
type Found = Pick<Odds, "method" | "layouts" | "standardError"> & { readonly chances: Float64Array };

/** "none" is a proof that no layout of any weight fits. "declined" says nothing but that the budget was too small. */
export type Finding = Found | "none" | "declined";

export const BY_METHOD: Record<Method, (constraints: Constraints, meter: Meter, options: OddsOptions) => Finding> = {
  sweep(constraints, meter, { weights }) {
    const sweep = sweepWithin(constraints, meter);
    if (!sweep) return "declined";
    const { total, layouts, shares } = sweep.tally(weights);
    const chances = new Float64Array(constraints.geometry.cellCount);
    for (const { id, cells } of constraints.allowed) for (const cell of cells) chances[cell]! += shares[id]!;
    return total === 0 ? "none" : { method: "sweep", layouts, chances, standardError: 0 };
  },

  enumeration(constraints, meter, { method, weights }) {
    const space = spaceOf(constraints, weights);
    const tree = new Tree(space, new Clashes(space, meter), meter);
    const tally = method ? enumerate(tree, meter.work) : enumerateIfCheap(tree);
    if (!tally) return "declined";
    const { total, through } = tally;
    if (total === 0) return "none";
    const chances = sumByCell(space, through).map((sum) => sum / total);
    return { method: "enumeration", layouts: weights ? null : BigInt(total), chances, standardError: 0 };
  },

  sampling(constraints, meter, { weights, guess, random = createRandom(0, "odds") }) {
    const space = spaceOf(constraints, weights);
    const clashes = new Clashes(space, meter);
    const chain = new Chain(space, clashes, meter, random);
    const { chances, standardError, fits } = estimate(chain, meter, meter.limitAt(0.97));
    if (!fits && !guess) {
      // Odds from layouts that nearly fit are given only for a position that is known to be possible.
      const witness = firstLayout(new Tree(space, clashes, meter), meter.work);
      if (witness === "no") return "none";
      if (witness === "unknown") return "declined";
    }
    return { method: "sampling", layouts: null, chances, standardError };
  },
};
