import type { Budget } from "../../../../core/budget.js";
import type { OnProgress } from "../../../../core/progress.js";
import type { Constraints } from "../../../constraints.js";
import { type Counter, PLANNING_SHARE } from "../counter.js";
import { exactCount } from "../large-count.js";
import { explore } from "./explore.js";
import { EDGE, type Graph, NODE, pruneGraph } from "./graph.js";
import { type Passes, plainPasses } from "./passes.js";
import { planRoute } from "./route.js";
import { numberSubFleets } from "./sub-fleets.js";
import { walk } from "./walk.js";
import { wasmPasses } from "./wasm-passes.js";

const WORK_PER_EDGE = 25;
/** An edge, with its share of the nodes, in arrays that grow by doubling. */
const BYTES_PER_EDGE = 32;
const WORK_PER_COUNT = { narrow: 1.5, general: 4 };
const LONGEST_TABLE = 2 ** 30;

const NOTHING_FITS: Counter = {
  work: 0,
  count: () => ({ total: 0, addUses() {} }),
  exactTotal: () => 0n,
  draw: () => [],
};

/**
 * The sweep by cells. Null if the board is too wide, or if it needs more than the budget.
 * A `brief` one saves a copy of its edges, and is good only until the next is built.
 */
export function countByCells(
  constraints: Constraints,
  budget: Budget,
  onProgress?: OnProgress,
  brief = false,
): Counter | null {
  const fleets = numberSubFleets(constraints.remaining, Math.min(budget.memory / 1024, 2 ** 16));
  const route = fleets && planRoute(constraints, fleets);
  if (!fleets || !route) return null;
  const mostEdges = Math.min((budget.work * PLANNING_SHARE) / WORK_PER_EDGE, budget.memory / BYTES_PER_EDGE);
  const explored = explore(route, mostEdges, onProgress);
  if (!explored) return null;
  const graph = pruneGraph(explored, route, fleets);
  const edgeCount = graph.edges.length / EDGE.size;
  const edgesPerNode = edgeCount / explored.nodeCount;
  const work = graph.tableLength * edgesPerNode * WORK_PER_COUNT[fleets.narrow ? "narrow" : "general"];
  const bytes = graph.tableLength * 8 + 2 * graph.edges.byteLength + graph.nodes.byteLength;
  if (work + edgeCount * WORK_PER_EDGE > budget.work || bytes > budget.memory) return null;
  if (graph.tableLength > LONGEST_TABLE) return null;
  if (graph.tableLength === 0) return NOTHING_FITS;
  return counterOf(brief ? graph : { ...graph, edges: graph.edges.slice() }, work);
}

function counterOf(graph: Graph, work: number): Counter {
  const passesFor = (weights: Float64Array): Passes => wasmPasses(graph, weights) ?? plainPasses(graph, weights);
  return {
    work,
    count(weights) {
      const passes = passesFor(weights);
      return { total: waysToReachEnd(graph, passes), addUses: (uses) => fillWaysToFinish(graph, passes, uses) };
    },
    exactTotal(weights, rounded) {
      const additions = graph.edges.length / EDGE.size;
      const remainderBy = (by: number): number => waysToReachEnd(graph, plainPasses(graph, weights, by)) % by;
      return exactCount(rounded, additions, Math.floor(2 ** 53 / (additions + 1)), remainderBy);
    },
    draw(weights, random, count) {
      const passes = passesFor(weights);
      fillWaysToFinish(graph, passes, new Float64Array(weights.length));
      if (passes.table[graph.fleets.emptyInner] === 0) return [];
      return Array.from({ length: count }, () => walk(graph, passes.table, weights, random));
    },
  };
}

function waysToReachEnd({ fleets }: Graph, { table, forward }: Passes): number {
  table[fleets.emptyInner] = 1;
  forward();
  return table.at(-1)!;
}

function fillWaysToFinish({ nodes }: Graph, { table, backward }: Passes, uses: Float64Array): void {
  table.fill(0, nodes.at(NODE.base - NODE.size));
  table[table.length - 1] = 1;
  backward(uses);
}
