import type { BudgetOptions } from "../../../core/budget.js";
import { finiteMeter } from "../../../core/budget.js";
import { createRandom, type Random } from "../../../core/random.js";
import { constraintsOf } from "../../constraints.js";
import type { Position } from "../../position.js";
import { Clashes } from "./clashes.js";
import { spaceOf } from "./space.js";
import { Tree } from "./tree.js";

interface CountEstimate {
  readonly layouts: number;
  readonly standardError: number;
}

/** With fewer descents than this carrying the estimate, its own standard error cannot be trusted. */
const LEAST_EFFECTIVE_DESCENTS = 50;

/**
 * Estimates how many layouts fit a position that is too hard to count, by Knuth's method: a random descent of the search
 * tree that ends in a layout stands for the product of its numbers of branches. Null if the budget gives too little to go on.
 */
export function estimateLayoutCount(position: Position, options?: BudgetOptions): CountEstimate | null {
  const constraints = constraintsOf(position);
  if (constraints.contradictory) return null;
  const meter = finiteMeter(options);
  const space = spaceOf(constraints);
  const tree = new Tree(space, new Clashes(space, meter), meter);
  const random = createRandom(0, "count");
  let [descents, sum, squares] = [0, 0, 0];
  for (; !meter.reached(meter.work); descents++) {
    const layouts = descend(tree, random);
    sum += layouts;
    squares += layouts ** 2;
  }
  if (!(sum ** 2 / squares >= LEAST_EFFECTIVE_DESCENTS)) return null;
  const mean = sum / descents;
  return { layouts: mean, standardError: Math.sqrt(Math.max(squares / descents - mean ** 2, 0) / (descents - 1)) };
}

function descend(tree: Tree, random: Random): number {
  tree.restart();
  if (tree.ships === 0) return Number(tree.quotasMet);
  for (let layouts = 1; ; ) {
    const branches = tree.branch();
    layouts *= branches;
    if (branches === 0 || tree.depth === tree.ships - 1) return layouts;
    tree.enter(tree.pick(branches, random));
  }
}
