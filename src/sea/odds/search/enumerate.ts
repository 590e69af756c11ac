import { createRandom } from "../../../core/random.js";
import { LastShips } from "./last-ships.js";
import type { Tree } from "./tree.js";

const WORK_PER_BRANCH = 6;

/** The weight of all the fitting layouts, and of those that use each slot. Without weights these are counts. */
export interface SlotWeights {
  readonly total: number;
  readonly through: Float64Array;
}

/** Walks the tree to its end. Null if the work reaches `limit` first, or if the count is too large to be exact. */
export function enumerate(tree: Tree, limit: number): SlotWeights | null {
  const { meter, space } = tree;
  const { weights } = space;
  const through = new Float64Array(space.placements.length);
  const lastShips = new LastShips(tree);

  /** The weight of the ways to finish from this node, or NaN if the work ran out. `above` weighs the ships placed. */
  const weigh = (above: number): number => {
    const shipsLeft = tree.ships - tree.depth;
    if (shipsLeft === 0) return tree.quotasMet ? 1 : 0;
    if (meter.reached(limit)) return Number.NaN;
    if (lastShips.applies) return lastShips.count(through, limit);
    if (tree.branch() === 0) return 0;
    let total = 0;
    for (let slot = tree.next(); slot >= 0 && !Number.isNaN(total); slot = tree.next()) {
      let weight = weights ? weights[slot]! : 1;
      if (shipsLeft > 1) {
        tree.enter(slot);
        weight *= weigh(above * weight);
        tree.leave();
      }
      meter.spent += WORK_PER_BRANCH;
      through[slot]! += above * weight;
      total += weight;
    }
    return total;
  };
  tree.restart();
  const total = weigh(1);
  return total <= Number.MAX_SAFE_INTEGER ? { total, through } : null;
}

/** Shows `visit` the slots of each layout below this node while it returns true. Returns whether it saw them all. */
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

/** The slots of some layout, "no" if there is none, or "unknown" if the work reaches `limit` first. */
export function firstLayout(tree: Tree, limit: number): Int32Array | "no" | "unknown" {
  let found: Int32Array | undefined;
  tree.restart();
  const finished = visitLayouts(tree, limit, (slots) => {
    found = slots.slice();
    return false;
  });
  return found ?? (finished ? "no" : "unknown");
}

/**
 * Knuth's estimate of the work that `enumerate` needs: on a random descent, each node stands for as many nodes as the
 * product of the numbers of branches above it. It descends until the work reaches `limit`, or the answer is plain.
 */
export function foreseeWork(tree: Tree, limit: number): number {
  const { meter, space } = tree;
  const random = createRandom(0, "foresee");
  const lastShips = new LastShips(tree);
  const unused = new Float64Array(space.placements.length);
  const allowance = limit - meter.spent;
  let [sum, descents] = [0, 0];
  do {
    tree.restart();
    for (let nodes = 1, counted = meter.spent; ; ) {
      const isLeaf = lastShips.applies;
      if (isLeaf && Number.isNaN(lastShips.count(unused, meter.spent + allowance))) return Number.POSITIVE_INFINITY;
      const branches = isLeaf ? 0 : tree.branch();
      sum += nodes * (meter.spent - counted + WORK_PER_BRANCH * branches);
      if (branches === 0 || tree.depth === tree.ships - 1) break;
      const slot = tree.pick(branches, random);
      nodes *= branches;
      counted = meter.spent;
      tree.enter(slot);
    }
    descents++;
  } while (!meter.reached(limit) && sum / descents < 1e4 * meter.work);
  return sum / descents;
}
