import { bitCount } from "../../../../core/bits.js";
import type { Explored } from "./explore.js";
import { FRONTIER } from "./frontiers.js";
import { CHOICE, type Route } from "./route.js";
import type { SubFleets } from "./sub-fleets.js";

export const NODE = { base: 0, live: 1, edgesEnd: 2, size: 3 } as const;
export const EDGE = { target: 0, choice: 1, size: 2 } as const;

// Copied, because the compiler folds a local constant into a loop but not an exported one.
const { base: BASE, edgesEnd: EDGES_END, live: LIVE, size: NODE_SIZE } = NODE;
const { choice: EDGE_CHOICE, size: EDGE_SIZE, target: TARGET } = EDGE;
const { outerShift: OUTER_SHIFT, room: ROOM } = CHOICE;
// Exploring is over, so a frontier's link to another is free to hold its node.
const { older: ITS_NODE, reached: REACHED } = FRONTIER;

/**
 * The sweep's graph. A path from the first node to the last is a layout. Each node keeps a block of counts for
 * each outer sub-fleet in `live`: those that can be both reached and completed. They lie end to end from `base`.
 */
export interface Graph {
  readonly fleets: SubFleets;
  readonly choices: Int32Array;
  /** `NODE` fields. Edges name their target by its offset here. */
  readonly nodes: Int32Array;
  readonly edges: Int32Array;
  readonly tableLength: number;
}

/** Drops the sub-fleets and edges that lie on no whole layout, and lays out the table. Reuses the explored edges. */
export function pruneGraph(explored: Explored, { choices }: Route, fleets: SubFleets): Graph {
  const nodes = new Int32Array(explored.nodeCount * NODE_SIZE);
  const firstKept = pruneEdges(explored, choices, 1 << fleets.wholeOuter, nodes);
  const edges = explored.edges.subarray(firstKept, explored.firstEdge[explored.nodeCount]! * EDGE_SIZE);
  return { fleets, choices, nodes, edges, tableLength: layOut(nodes, firstKept, fleets.blockWidth) };
}

/** Going backwards, the edges that are kept pack against the end of their array. Returns where they begin. */
function pruneEdges(explored: Explored, choices: Int32Array, wholeFleet: number, nodes: Int32Array): number {
  const { nodeCount, frontiers, order, firstEdge, edges } = explored;
  let kept = firstEdge[nodeCount]! * EDGE_SIZE;
  for (let place = nodeCount - 1; place >= 0; place--) {
    const frontier = order[place]!;
    const node = place * NODE_SIZE;
    const reached = frontiers[frontier + REACHED]!;
    const first = firstEdge[place]! * EDGE_SIZE;
    let completable = place === nodeCount - 1 ? reached & wholeFleet : 0;
    nodes[node + EDGES_END] = kept;
    for (let edge = (firstEdge[place + 1]! - 1) * EDGE_SIZE; edge >= first; edge -= EDGE_SIZE) {
      const target = edges[edge + TARGET]!;
      const choice = edges[edge + EDGE_CHOICE]!;
      const onward = frontiers[target + REACHED]! >>> choices[choice + OUTER_SHIFT]!;
      const passing = reached & choices[choice + ROOM]! & onward;
      if (passing === 0) continue;
      completable |= passing;
      kept -= EDGE_SIZE;
      edges[kept + TARGET] = frontiers[target + ITS_NODE]!;
      edges[kept + EDGE_CHOICE] = choice;
    }
    nodes[node + LIVE] = completable;
    frontiers[frontier + REACHED] = completable;
    frontiers[frontier + ITS_NODE] = node;
  }
  return kept;
}

/** Gives each node its place in the table and among the kept edges, and returns the table's length. */
function layOut(nodes: Int32Array, firstKept: number, blockWidth: number): number {
  let tableLength = 0;
  for (let node = 0; node < nodes.length; node += NODE_SIZE) {
    nodes[node + EDGES_END]! -= firstKept;
    nodes[node + BASE] = tableLength;
    tableLength += bitCount(nodes[node + LIVE]!) * blockWidth;
  }
  return tableLength;
}

/** Where the counts of one outer sub-fleet begin. */
export function blockAt({ nodes, fleets }: Graph, node: number, outer: number): number {
  return nodes[node + BASE]! + bitCount(nodes[node + LIVE]! & ~(-1 << outer)) * fleets.blockWidth;
}

/** The outer sub-fleets at `node` that go on to `target` by this choice. */
export function passing({ nodes, choices }: Graph, node: number, target: number, choice: number): number {
  return nodes[node + LIVE]! & choices[choice + ROOM]! & (nodes[target + LIVE]! >>> choices[choice + OUTER_SHIFT]!);
}

export function firstEdgeOf({ nodes }: Graph, node: number): number {
  return node === 0 ? 0 : nodes[node - NODE_SIZE + EDGES_END]!;
}

/** The most counts that any one node can have. */
export function widestNode({ fleets }: Graph): number {
  return (fleets.wholeOuter + 1) * fleets.blockWidth;
}
