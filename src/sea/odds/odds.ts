import { KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import type { Position } from "../position.js";
import { Chain } from "./chain.js";
import { Clashes } from "./clashes.js";
import { enumerate, foreseeWork } from "./enumerate.js";
import { Meter } from "./meter.js";
import { noLayoutError } from "./no-layout.js";
import { problemOf, sumByCell } from "./problem.js";
import { lacksRoom } from "./room.js";
import { likeliestCells } from "./salvo.js";
import { estimate } from "./sampler.js";
import { Tree } from "./tree.js";
import type { Odds, OddsOptions } from "./types.js";

type Found = Pick<Odds, "method" | "layouts" | "standardError"> & { readonly chances: Float64Array };

/**
 * Each cell's chance of holding a ship, with all the fitting layouts equally likely: exact if the budget allows,
 * and otherwise an estimate. Throws `no-layout` when it is proved that none fits, and `out-of-budget` if none was found.
 */
export function odds(position: Position, options: OddsOptions = {}): Odds {
  const meter = new Meter(options.budget, options.onProgress);
  const constraints = constraintsOf(position);
  const found = constraints.contradictory ? null : search(constraints, meter, options);
  if (!found) throw noLayoutError(position, meter);
  const chances = Array.from(found.chances, (chance) => Math.min(chance, 1));
  for (const { cells } of constraints.located) for (const cell of cells) chances[cell] = 1;
  for (const cell of constraints.mustCover) chances[cell] = 1;
  const [best] = likeliestCells(position, chances, 1);
  return {
    ...found,
    exact: found.method !== "sampling",
    chances,
    best: best !== undefined && chances[best]! > 0 ? best : null,
  };
}

function search(constraints: Constraints, meter: Meter, options: OddsOptions): Found | null {
  const { method, weights, random = createRandom(0, "odds") } = options;
  if (lacksRoom(constraints)) return null;
  const problem = problemOf(constraints, weights);
  const clashes = new Clashes(problem, meter);
  const tree = (): Tree => new Tree(problem, clashes, meter);
  if (method !== "sampling" || constraints.remaining.every((count) => count === 0)) {
    let tally = enumerate(tree(), meter.limitAt(method ? 1 : 0.01));
    if (!tally && !method && foreseeWork(tree(), random, meter.limitAt(0.01)) < meter.work / 2) {
      tally = enumerate(tree(), meter.limitAt(0.7));
    }
    if (tally) {
      const { total, through } = tally;
      if (total === 0) return null;
      const chances = sumByCell(problem, through).map((sum) => sum / total);
      return { method: "enumeration", layouts: weights ? null : BigInt(total), chances, standardError: 0 };
    }
    if (method) throw new KletkaError("out-of-budget", { task: "exact" });
  }
  const { chances, standardError, mismatch } = estimate(new Chain(problem, clashes, meter, random), meter, meter.work);
  if (mismatch > 0 && !options.guess) throw new KletkaError("out-of-budget", { task: "odds" });
  return { method: "sampling", layouts: null, chances, standardError };
}
