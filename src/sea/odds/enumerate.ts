import { createRandom } from "../../core/random.js";
import type { Tree } from "./tree.js";

/** The weight of all the fitting layouts, and of those that use each slot. Without weights these are counts. */
export interface Tally {
  readonly total: number;
  readonly through: Float64Array;
}

/** Enumerates if that looks likely to leave some of the budget, and otherwise gives up having spent little of it. */
export function enumerateIfCheap(tree: Tree): Tally | null {
  const { meter } = tree;
  const small = enumerate(tree, meter.limitAt(0.01));
  if (small) return small;
  const foreseen = foreseeWork(tree, meter.limitAt(0.02));
  return meter.spent + foreseen < meter.limitAt(0.6) ? enumerate(tree, meter.limitAt(0.75)) : null;
}

/** Walks the tree to its end. Null if the work reaches `limit` first, or if the count is too large to be exact. */
export function enumerate(tree: Tree, limit: number): Tally | null {
  const through = new Float64Array(tree.problem.placements.length);
  tree.restart();
  const total = weigh(tree, through, 1, limit);
  return total <= Number.MAX_SAFE_INTEGER ? { total, through } : null;
}

/** The weight of the ways to finish from this node, or NaN if the work ran out. `above` weighs the ships placed. */
function weigh(tree: Tree, through: Float64Array, above: number, limit: number): number {
  const shipsLeft = tree.ships - tree.depth;
  if (shipsLeft === 0) return tree.quotasMet ? 1 : 0;
  if (tree.meter.reached(limit)) return Number.NaN;
  if (tree.branch() === 0) return 0;
  const { weights } = tree.problem;
  let total = 0;
  for (let slot = tree.next(); slot >= 0 && !Number.isNaN(total); slot = tree.next()) {
    let weight = weights ? weights[slot]! : 1;
    if (shipsLeft > 1) {
      tree.enter(slot);
      weight *= weigh(tree, through, above * weight, limit);
      tree.leave();
    }
    tree.meter.spent += 4;
    through[slot]! += above * weight;
    total += weight;
  }
  return total;
}

/** Shows `visit` the slots of each layout of a fresh tree while it returns true. Returns whether it saw them all. */
export function visitLayouts(tree: Tree, limit: number, visit: (slots: Int32Array) => boolean): boolean {
  if (tree.depth === tree.ships) return !tree.quotasMet || visit(tree.path);
  if (tree.meter.reached(limit)) return false;
  if (tree.branch() === 0) return true;
  for (let slot = tree.next(); slot >= 0; slot = tree.next()) {
    tree.enter(slot);
    const finished = visitLayouts(tree, limit, visit);
    tree.leave();
    if (!finished) return false;
  }
  return true;
}

/** Knuth's estimate of the work that `enumerate` needs, from random descents made until the work reaches `limit`. */
function foreseeWork(tree: Tree, limit: number): number {
  const { meter } = tree;
  const random = createRandom(0, "foresee");
  tree.restart();
  let [sum, descents] = [0, 0];
  do {
    for (let nodes = 1; tree.depth < tree.ships; ) {
      const before = meter.spent;
      const branches = tree.branch();
      sum += nodes * (meter.spent - before + 4 * branches);
      if (branches === 0 || tree.depth === tree.ships - 1) break;
      for (let skip = random.int(branches); skip > 0; skip--) tree.next();
      nodes *= branches;
      const entering = meter.spent;
      tree.enter(tree.next());
      sum += nodes * (meter.spent - entering);
      meter.spent += 30 + 2 * branches;
    }
    tree.restart();
    descents++;
  } while (tree.ships > 0 && !meter.reached(limit));
  return sum / descents;
}
