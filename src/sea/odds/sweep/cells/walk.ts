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
      const outerShift = choices[choice + CHOICE.outerShift]!;
      const innerShift = choices[choice + CHOICE.innerShift]!;
      const run = choices[choice + CHOICE.run]!;
      const hasRoom = (inner - fleets.emptyInner) % (run + innerShift) < run;
      if (!hasRoom || !(passing(graph, node, target, choice) & (1 << outer))) continue;
      const onward = table[blockAt(graph, target, outer + outerShift) + inner + innerShift]!;
      const ways = weights[choices[choice + CHOICE.placement]!]! * onward;
      // Rounding may leave a sliver of the ticket after the last edge, which then takes it.
      if (ways > 0) chosen = edge;
      ticket -= ways;
    }
    const choice = edges[chosen + EDGE.choice]!;
    const placement = choices[choice + CHOICE.placement]!;
    if (placement < weights.length - 1) placements.push(placement);
    node = edges[chosen + EDGE.target]!;
    outer += choices[choice + CHOICE.outerShift]!;
    inner += choices[choice + CHOICE.innerShift]!;
  }
  return placements;
}
