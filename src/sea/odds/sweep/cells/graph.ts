import type { Explored } from "./explore.js";
import { CHOICE, type Route } from "./route.js";
import type { SubFleets } from "./sub-fleets.js";

export const NODE = { base: 0, offsets: 1, live: 2, edgesEnd: 3, size: 4 } as const;
export const EDGE = { target: 0, choice: 1, size: 2 } as const;

/**
 * The sweep's graph. A path from the first node to the last is a layout. Each node keeps a block of counts for
 * each outer sub-fleet in `live`: those that can be both reached and completed. The block of sub-fleet `f`
 * begins in the table at `base + offsets[node's offsets + f]`.
 */
export interface Graph {
  readonly fleets: SubFleets;
  readonly choices: Int32Array;
  /** `NODE` fields. Edges name their target by its offset here. */
  readonly nodes: Int32Array;
  readonly edges: Int32Array;
  readonly offsets: Int32Array;
  /** By kind, copied out of `fleets.steps` for the inner loops. */
  readonly room: Int32Array;
  readonly outerShift: Int32Array;
  readonly innerShift: Int32Array;
  readonly tableLength: number;
}

/** Drops the sub-fleets and edges that lie on no whole layout, and lays out the table. Reuses the explored edges. */
export function pruneGraph(explored: Explored, { choices }: Route, fleets: SubFleets): Graph {
  const { nodeCount, order, reached: live, firstEdge, edges } = explored;
  const room = new Int32Array(fleets.steps.map((step) => step.room));
  const outerShift = new Int32Array(fleets.steps.map((step) => step.outerShift));
  const innerShift = new Int32Array(fleets.steps.map((step) => step.innerShift));
  const nodes = new Int32Array(nodeCount * NODE.size);
  const nodeOf = new Int32Array(nodeCount);

  // Going backwards, the edges that are kept pack against the end of their array.
  let kept = firstEdge[nodeCount]! * EDGE.size;
  for (let place = nodeCount - 1; place >= 0; place--) {
    const frontier = order[place]!;
    const node = place * NODE.size;
    const reached = live[frontier]!;
    let completable = place === nodeCount - 1 ? reached & (1 << fleets.wholeOuter) : 0;
    nodes[node + NODE.edgesEnd] = kept;
    for (let edge = (firstEdge[place + 1]! - 1) * EDGE.size; edge >= firstEdge[place]! * EDGE.size; edge -= EDGE.size) {
      const target = edges[edge + EDGE.target]!;
      const choice = edges[edge + EDGE.choice]!;
      const kind = choices[choice + CHOICE.kind]!;
      const passing = reached & room[kind]! & (live[target]! >>> outerShift[kind]!);
      if (passing === 0) continue;
      completable |= passing;
      kept -= EDGE.size;
      edges[kept + EDGE.target] = nodeOf[target]!;
      edges[kept + EDGE.choice] = choice;
    }
    live[frontier] = completable;
    nodes[node + NODE.live] = completable;
    nodeOf[frontier] = node;
  }
  for (let node = 0; node < nodes.length; node += NODE.size) nodes[node + NODE.edgesEnd]! -= kept;
  const liveEdges = edges.subarray(kept, firstEdge[nodeCount]! * EDGE.size);
  return { fleets, choices, nodes, edges: liveEdges, room, outerShift, innerShift, ...layOutTable(nodes, fleets) };
}

/** Few distinct sets of live sub-fleets occur, so nodes with the same set share one row of offsets. */
function layOutTable(nodes: Int32Array, { blockWidth, wholeOuter }: SubFleets): Pick<Graph, "offsets" | "tableLength"> {
  const rows = new Map<number, number>();
  const offsets: number[] = [];
  let tableLength = 0;
  for (let node = 0; node < nodes.length; node += NODE.size) {
    const live = nodes[node + NODE.live]!;
    let row = rows.get(live);
    if (row === undefined) {
      row = offsets.length;
      rows.set(live, row);
      offsets.push(0);
      for (let outer = 0; outer <= wholeOuter; outer++)
        offsets.push(offsets.at(-1)! + ((live >>> outer) & 1) * blockWidth);
    }
    nodes[node + NODE.base] = tableLength;
    nodes[node + NODE.offsets] = row;
    tableLength += offsets[row + wholeOuter + 1]!;
  }
  return { offsets: new Int32Array(offsets), tableLength };
}

/** Where the counts of one outer sub-fleet begin. */
export function blockAt({ nodes, offsets }: Graph, node: number, outer: number): number {
  return nodes[node + NODE.base]! + offsets[nodes[node + NODE.offsets]! + outer]!;
}

/** The outer sub-fleets at `node` that go on to `target` with a ship of this kind. */
export function passing({ nodes, room, outerShift }: Graph, node: number, target: number, kind: number): number {
  return nodes[node + NODE.live]! & room[kind]! & (nodes[target + NODE.live]! >>> outerShift[kind]!);
}

export function firstEdgeOf({ nodes }: Graph, node: number): number {
  return node === 0 ? 0 : nodes[node - NODE.size + NODE.edgesEnd]!;
}

/** The most counts that any one node can have. */
export function widestNode({ fleets }: Graph): number {
  return (fleets.wholeOuter + 1) * fleets.blockWidth;
}
