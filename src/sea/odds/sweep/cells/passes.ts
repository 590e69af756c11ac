import { blockAt, EDGE, firstEdgeOf, type Graph, NODE, passing, widestNode } from "./graph.js";
import { CHOICE } from "./route.js";

/**
 * Fills a table that holds 1 for the empty fleet at the start with the ways to reach each entry.
 * With a `modulus`, it keeps remainders, which stay exact however large the counts grow.
 */
export function forward(graph: Graph, table: Float64Array, weights: Float64Array, modulus?: number): void {
  const { nodes, edges, choices, fleets } = graph;
  for (let node = 0; node + NODE.size < nodes.length; node += NODE.size) {
    if (modulus) {
      for (let at = nodes[node + NODE.base]!; at < nodes[node + NODE.size + NODE.base]!; at++) table[at]! %= modulus;
    }
    for (let edge = firstEdgeOf(graph, node); edge < nodes[node + NODE.edgesEnd]!; edge += EDGE.size) {
      const target = edges[edge + EDGE.target]!;
      const choice = edges[edge + EDGE.choice]!;
      const kind = choices[choice + CHOICE.kind]!;
      const weight = weights[choices[choice + CHOICE.placement]!]!;
      const { outerShift, inners, innerShift } = fleets.steps[kind]!;
      for (let rest = passing(graph, node, target, kind); rest !== 0; rest &= rest - 1) {
        const outer = 31 - Math.clz32(rest & -rest);
        const from = blockAt(graph, node, outer);
        const to = blockAt(graph, target, outer + outerShift) + innerShift;
        for (let index = 0; index < inners.length; index++)
          table[to + inners[index]!]! += weight * table[from + inners[index]!]!;
      }
    }
  }
}

/**
 * Overwrites the table, node by node from the end, with the ways to finish from each entry. On the way it adds
 * to `uses` each placement's ways to arrive times its ways to finish. The last node must hold 1 for the whole fleet.
 */
export function backward(graph: Graph, table: Float64Array, weights: Float64Array, uses: Float64Array): void {
  const { nodes, edges, choices, fleets } = graph;
  const finishing = new Float64Array(widestNode(graph));
  for (let node = nodes.length - 2 * NODE.size; node >= 0; node -= NODE.size) {
    const base = nodes[node + NODE.base]!;
    for (let edge = firstEdgeOf(graph, node); edge < nodes[node + NODE.edgesEnd]!; edge += EDGE.size) {
      const target = edges[edge + EDGE.target]!;
      const choice = edges[edge + EDGE.choice]!;
      const kind = choices[choice + CHOICE.kind]!;
      const placement = choices[choice + CHOICE.placement]!;
      const weight = weights[placement]!;
      const { outerShift, inners, innerShift } = fleets.steps[kind]!;
      let through = 0;
      for (let rest = passing(graph, node, target, kind); rest !== 0; rest &= rest - 1) {
        const outer = 31 - Math.clz32(rest & -rest);
        const from = blockAt(graph, node, outer);
        const to = blockAt(graph, target, outer + outerShift) + innerShift;
        for (let index = 0; index < inners.length; index++) {
          const inner = inners[index]!;
          const onward = weight * table[to + inner]!;
          finishing[from - base + inner]! += onward;
          through += table[from + inner]! * onward;
        }
      }
      uses[placement]! += through;
    }
    for (let at = base; at < nodes[node + NODE.size + NODE.base]!; at++) {
      table[at] = finishing[at - base]!;
      finishing[at - base] = 0;
    }
  }
}
