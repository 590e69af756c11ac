import type { Budget } from "../../../core/budget.js";
import type { OnProgress } from "../../../core/progress.js";
import type { Random } from "../../../core/random.js";
import type { Constraints } from "../../constraints.js";
import { type Fleet, sortedFleet } from "../../fleet.js";
import { explore } from "./explore.js";
import { EDGE, type Graph, NODE, pruneGraph } from "./graph.js";
import { exactCount } from "./large-count.js";
import { backwardNarrow, forwardNarrow } from "./narrow-passes.js";
import { backward, forward } from "./passes.js";
import { planRoute } from "./route.js";
import { numberSubFleets } from "./sub-fleets.js";
import { walk } from "./walk.js";

/** Exploring may spend this share of the work, so that a sweep that declines leaves the rest to another method. */
const EXPLORING_SHARE = 1 / 4;
const WORK_PER_EDGE = 25;
/** An edge, with its share of the nodes, in arrays that grow by doubling. */
const BYTES_PER_EDGE = 32;
const WORK_PER_COUNT = { narrow: 1.5, general: 4 };
const LONGEST_TABLE = 2 ** 30;

export interface Tally {
  /** The sum of the layouts' weights, located ships included. With no weights, their number as a double. */
  readonly total: number;
  /** Null under weights. */
  readonly layouts: bigint | null;
  /** For each placement, by id, the chance that a ship is there. All 0 when nothing fits. */
  readonly shares: Float64Array;
}

/** Null if the position has salvo totals, is too wide, or needs more than the budget. */
export function buildSweep(constraints: Constraints, budget: Budget, onProgress?: OnProgress): Sweep | null {
  if (constraints.contradictory) return new Sweep(constraints, null, 0);
  if (constraints.totals.length > 0) return null;
  const route = planRoute(constraints);
  const fleets = route && numberSubFleets(constraints.remaining, Math.min(budget.memory / 1024, 2 ** 16));
  if (!route || !fleets) return null;
  const mostEdges = Math.min((budget.work * EXPLORING_SHARE) / WORK_PER_EDGE, budget.memory / BYTES_PER_EDGE);
  const explored = explore(route, fleets, mostEdges, onProgress);
  if (!explored) return null;
  const graph = pruneGraph(explored, route, fleets);
  const edgeCount = graph.edges.length / EDGE.size;
  const edgesPerNode = edgeCount / explored.nodeCount;
  const work = graph.tableLength * edgesPerNode * WORK_PER_COUNT[fleets.narrow ? "narrow" : "general"];
  const bytes = graph.tableLength * 8 + explored.edges.byteLength + graph.nodes.byteLength;
  if (work + edgeCount * WORK_PER_EDGE > budget.work || bytes > budget.memory) return null;
  return graph.tableLength > LONGEST_TABLE ? null : new Sweep(constraints, graph.tableLength > 0 ? graph : null, work);
}

/** All the layouts that fit a position, as one graph. It can be tallied and sampled under any number of weightings. */
export class Sweep {
  /** The work of one `tally`. */
  readonly work: number;
  readonly #constraints: Constraints;
  /** Null when it is already plain that nothing fits. */
  readonly #graph: Graph | null;

  constructor(constraints: Constraints, graph: Graph | null, work: number) {
    this.#constraints = constraints;
    this.#graph = graph;
    this.work = work;
  }

  /** The sum of the layouts' weights, at half the cost of a `tally`. */
  total(weights: ArrayLike<number>): number {
    return this.tally(weights, Number.POSITIVE_INFINITY).total;
  }

  /** If the total is no more than `negligible`, the shares are left at 0, which saves the backward pass. */
  tally(weights?: ArrayLike<number>, negligible = 0): Tally {
    const { geometry, located } = this.#constraints;
    const graph = this.#graph;
    const padded = this.#padded(weights);
    const uses = new Float64Array(padded.length);
    const shares = uses.subarray(0, geometry.placements.length);
    const table = graph && waysToReach(graph, padded);
    const ways = table?.at(-1) ?? 0;
    const total = located.reduce((product, { id }) => product * padded[id]!, ways);
    if (!graph || !table || total <= negligible) return { total, layouts: weights ? null : 0n, shares };

    waysToFinish(graph, table, padded, uses);
    for (let id = 0; id < shares.length; id++) shares[id]! /= ways;
    for (const { id } of located) shares[id] = 1;
    if (weights) return { total, layouts: null, shares };
    if (ways <= Number.MAX_SAFE_INTEGER) return { total, layouts: BigInt(ways), shares };
    const remainderBy = (modulus: number): number => waysToReach(graph, padded, modulus).at(-1)! % modulus;
    return { total, layouts: exactCount(ways, graph.edges.length / EDGE.size, remainderBy), shares };
  }

  /** Independent fleets, each drawn in proportion to its weight: exactly uniform with none. Empty when nothing fits. */
  sample(random: Random, count: number, weights?: ArrayLike<number>): Fleet[] {
    const { geometry, located } = this.#constraints;
    const graph = this.#graph;
    if (!graph) return [];
    const padded = this.#padded(weights);
    const table = emptyTable(graph.tableLength);
    waysToFinish(graph, table, padded, new Float64Array(padded.length));
    if (table[graph.fleets.emptyInner] === 0) return [];
    return Array.from({ length: count }, () => {
      const afloat = walk(graph, table, padded, random).map((id) => geometry.placements[id]!);
      return sortedFleet([...located, ...afloat].map(({ cells }) => cells));
    });
  }

  /** One more weight, of 1, serves the edges that place nothing. */
  #padded(weights: ArrayLike<number> = []): Float64Array {
    const padded = new Float64Array(this.#constraints.geometry.placements.length + 1).fill(1);
    padded.set(weights);
    return padded;
  }
}

function waysToReach(graph: Graph, weights: Float64Array, modulus?: number): Float64Array {
  const table = emptyTable(graph.tableLength);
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

let spareTable: WeakRef<Float64Array> | undefined;

/** Reuses the last table's memory, since fresh pages cost as much as a pass. It is let go when the program idles. */
function emptyTable(length: number): Float64Array {
  const spare = spareTable?.deref();
  if (spare && spare.length >= length) return spare.subarray(0, length).fill(0);
  const table = new Float64Array(length);
  spareTable = new WeakRef(table);
  return table;
}
