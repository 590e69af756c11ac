import type { Budget } from "../../../../core/budget.js";
import type { OnProgress } from "../../../../core/progress.js";
import type { Constraints } from "../../../constraints.js";
import { type Counter, PLANNING_SHARE } from "../counter.js";
import { exactCount } from "../large-count.js";
import { spareZeros } from "../spare.js";
import { explore } from "./explore.js";
import { EDGE, type Graph, NODE, pruneGraph } from "./graph.js";
import { backwardNarrow, forwardNarrow } from "./narrow-passes.js";
import { backward, forward } from "./passes.js";
import { planRoute } from "./route.js";
import { numberSubFleets } from "./sub-fleets.js";
import { walk } from "./walk.js";

const WORK_PER_EDGE = 25;
/** An edge, with its share of the nodes, in arrays that grow by doubling. */
const BYTES_PER_EDGE = 32;
const WORK_PER_COUNT = { narrow: 1.5, general: 4 };
const LONGEST_TABLE = 2 ** 30;

const NOTHING_FITS: Counter = { work: 0, total: () => 0, addUses() {}, exactTotal: () => 0n, draw: () => [] };

/** The sweep by cells. Null if the board is too wide, or if it needs more than the budget. */
export function countByCells(constraints: Constraints, budget: Budget, onProgress?: OnProgress): Counter | null {
  const route = planRoute(constraints);
  const fleets = route && numberSubFleets(constraints.remaining, Math.min(budget.memory / 1024, 2 ** 16));
  if (!route || !fleets) return null;
  const mostEdges = Math.min((budget.work * PLANNING_SHARE) / WORK_PER_EDGE, budget.memory / BYTES_PER_EDGE);
  const explored = explore(route, fleets, mostEdges, onProgress);
  if (!explored) return null;
  const graph = pruneGraph(explored, route, fleets);
  const edgeCount = graph.edges.length / EDGE.size;
  const edgesPerNode = edgeCount / explored.nodeCount;
  const work = graph.tableLength * edgesPerNode * WORK_PER_COUNT[fleets.narrow ? "narrow" : "general"];
  const bytes = graph.tableLength * 8 + explored.edges.byteLength + graph.nodes.byteLength;
  if (work + edgeCount * WORK_PER_EDGE > budget.work || bytes > budget.memory) return null;
  if (graph.tableLength > LONGEST_TABLE) return null;
  return graph.tableLength > 0 ? counterOf(graph, work) : NOTHING_FITS;
}

function counterOf(graph: Graph, work: number): Counter {
  let last: WeakRef<Float64Array> | undefined;
  return {
    work,
    total(weights) {
      const table = waysToReach(graph, weights);
      last = new WeakRef(table);
      return table.at(-1)!;
    },
    addUses: (weights, uses) => waysToFinish(graph, last!.deref()!, weights, uses),
    exactTotal(weights, rounded) {
      const additions = graph.edges.length / EDGE.size;
      const remainderBy = (modulus: number): number => waysToReach(graph, weights, modulus).at(-1)! % modulus;
      return exactCount(rounded, additions, Math.floor(2 ** 53 / (additions + 1)), remainderBy);
    },
    draw(weights, random, count) {
      const table = spareZeros(graph.tableLength);
      waysToFinish(graph, table, weights, new Float64Array(weights.length));
      if (table[graph.fleets.emptyInner] === 0) return [];
      return Array.from({ length: count }, () => walk(graph, table, weights, random));
    },
  };
}

function waysToReach(graph: Graph, weights: Float64Array, modulus?: number): Float64Array {
  const table = spareZeros(graph.tableLength);
  table[graph.fleets.emptyInner] = 1;
  if (graph.fleets.narrow && !modulus) forwardNarrow(graph, table, weights);
  else forward(graph, table, weights, modulus);
  return table;
}

function waysToFinish(graph: Graph, table: Float64Array, weights: Float64Array, uses: Float64Array): void {
  table.fill(0, graph.nodes.at(NODE.base - NODE.size));
  table[table.length - 1] = 1;
  (graph.fleets.narrow ? backwardNarrow : backward)(graph, table, weights, uses);
}
