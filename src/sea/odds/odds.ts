import { KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import type { Position } from "../position.js";
import { Chain } from "./chain.js";
import { Clashes } from "./clashes.js";
import { enumerate, enumerateIfCheap } from "./enumerate.js";
import { sweepWithin } from "./fits.js";
import { Meter } from "./meter.js";
import { noLayoutError, weightlessError } from "./no-layout.js";
import { checkWeights, problemOf, sumByCell } from "./problem.js";
import { lacksRoom } from "./room.js";
import { likeliestCells } from "./salvo.js";
import { estimate } from "./sampler.js";
import { Tree } from "./tree.js";
import { METHODS, type Odds, type OddsOptions } from "./types.js";

/** What a method finds. Its chances may leave out the located ships. */
type Found = Pick<Odds, "method" | "layouts" | "standardError"> & { readonly chances: Float64Array };

/**
 * Each cell's chance of holding a ship, with all the fitting layouts equally likely: exact if the budget allows, and
 * otherwise an estimate. Throws `no-layout` when it is proved that none fits, and `out-of-budget` when none was found.
 */
export function odds(position: Position, options: OddsOptions = {}): Odds {
  const meter = new Meter(options.budget, options.onProgress);
  const constraints = constraintsOf(position);
  const { geometry, located, mustCover, contradictory } = constraints;
  const { method, weights } = options;
  if (method && !METHODS.includes(method)) {
    throw new KletkaError("not-one-of", { choices: METHODS.join(", ") }, { field: "method" });
  }
  if (weights) checkWeights(geometry, weights);
  const ruledOut = contradictory || located.some(({ id }) => weights?.[id] === 0);
  const found = ruledOut ? null : find(constraints, meter, options);
  if (!found) throw weights ? weightlessError(position, meter) : noLayoutError(position, meter);

  const chances = Array.from(found.chances, (chance) => Math.min(chance, 1));
  for (const { cells } of located) for (const cell of cells) chances[cell] = 1;
  for (const cell of mustCover) chances[cell] = 1;
  const [likeliest] = likeliestCells(position, chances, 1);
  const best = likeliest !== undefined && chances[likeliest]! > 0 ? likeliest : null;
  return { ...found, exact: found.method !== "sampling", chances, best };
}

/** Null when it is proved that no layout of any weight fits. */
function find(constraints: Constraints, meter: Meter, options: OddsOptions): Found | null {
  const { method, weights } = options;
  const sweep = !method || method === "sweep" ? sweepWithin(constraints, meter) : null;
  if (sweep) {
    const { total, layouts, shares } = sweep.tally(weights);
    const chances = new Float64Array(constraints.geometry.cellCount);
    for (const { id, cells } of constraints.allowed) for (const cell of cells) chances[cell]! += shares[id]!;
    return total === 0 ? null : { method: "sweep", layouts, chances, standardError: 0 };
  }
  if (lacksRoom(constraints)) return null;
  if (method === "sweep") throw new KletkaError("out-of-budget", { task: "exact" });

  const problem = problemOf(constraints, weights);
  const clashes = new Clashes(problem, meter);
  if (method !== "sampling" || constraints.remaining.every((count) => count === 0)) {
    const tree = new Tree(problem, clashes, meter);
    const tally = method ? enumerate(tree, meter.work) : enumerateIfCheap(tree);
    if (tally) {
      const { total, through } = tally;
      const chances = sumByCell(problem, through).map((sum) => sum / total);
      const layouts = weights ? null : BigInt(total);
      return total === 0 ? null : { method: "enumeration", layouts, chances, standardError: 0 };
    }
    if (method) throw new KletkaError("out-of-budget", { task: "exact" });
  }

  const chain = new Chain(problem, clashes, meter, options.random ?? createRandom(0, "odds"));
  const { chances, standardError, mismatch } = estimate(chain, meter);
  if (mismatch > 0 && !options.guess) throw new KletkaError("out-of-budget", { task: "odds" });
  return { method: "sampling", layouts: null, chances, standardError };
}
