import type { Random } from "../../../../core/random.js";
import { blockAt, EDGE, firstEdgeOf, type Graph, NODE, passing } from "./graph.js";
import { CHOICE } from "./route.js";

/** The placements along one random path. Each edge is taken in proportion to its ways to finish, which `table` holds. */
export function walk(graph: Graph, table: Float64Array, weights: Float64Array, random: Random): number[] {
  const { nodes, edges, choices, fleets } = graph;
  const placements: number[] = [];
  let [node, outer, inner] = [0, 0, fleets.emptyInner];
  while (node + NODE.size < nodes.length) {
    let ticket = random.float() * table[blockAt(graph, node, outer) + inner]!;
    let chosen = 0;
    for (let edge = firstEdgeOf(graph, node); edge < nodes[node + NODE.edgesEnd]! && ticket >= 0; edge += EDGE.size) {
      const target = edges[edge + EDGE.target]!;
      const choice = edges[edge + EDGE.choice]!;
      const kind = choices[choice + CHOICE.kind]!;
      const { outerShift, inners, innerShift } = fleets.steps[kind]!;
      if (!(passing(graph, node, target, kind) & (1 << outer)) || !inners.includes(inner)) continue;
      const onward = table[blockAt(graph, target, outer + outerShift) + inner + innerShift]!;
      const ways = weights[choices[choice + CHOICE.placement]!]! * onward;
      // Rounding may leave a sliver of the ticket after the last edge, which then takes it.
      if (ways > 0) chosen = edge;
      ticket -= ways;
    }
    const choice = edges[chosen + EDGE.choice]!;
    const kind = choices[choice + CHOICE.kind]!;
    if (kind < fleets.steps.length - 1) placements.push(choices[choice + CHOICE.placement]!);
    node = edges[chosen + EDGE.target]!;
    outer += fleets.steps[kind]!.outerShift;
    inner += fleets.steps[kind]!.innerShift;
  }
  return placements;
}
