import { bitCount } from "../../../../core/bits.js";
import { spareZeros } from "../spare.js";
import { blockAt, EDGE, firstEdgeOf, type Graph, NODE, passing, widestNode } from "./graph.js";
import { CHOICE } from "./route.js";

/** A table of counts for one graph and one weighting, and the two passes over it. */
export interface Passes {
  /** Only its first block is sure to start as zeros. */
  readonly table: Float64Array;
  /** Given 1 for the empty fleet at the first node, fills the table with the ways to reach each entry. */
  forward(): void;
  /**
   * Given 1 for the whole fleet at the last node, overwrites the table from the end with the ways to finish from each
   * entry. On the way it puts in `uses`, which are zeros, each placement's ways to arrive times its ways to finish.
   */
  backward(uses: Float64Array): void;
}

// Copied, because the compiler folds a local constant into a loop but not an imported one.
const { base: BASE, edgesEnd: EDGES_END, live: LIVE, size: NODE_SIZE } = NODE;
const { choice: EDGE_CHOICE, size: EDGE_SIZE, target: TARGET } = EDGE;
const { innerShift: INNER_SHIFT, outerShift: OUTER_SHIFT, placement: PLACEMENT, run: RUN } = CHOICE;

/** With a `modulus`, the forward pass keeps remainders, which stay exact however large the counts grow. */
export function plainPasses(graph: Graph, weights: Float64Array, modulus = 0): Passes {
  const table = spareZeros(graph.tableLength);
  return {
    table,
    forward: () => forward(graph, table, weights, modulus),
    backward: (uses) => backward(graph, table, weights, uses),
  };
}

function forward(graph: Graph, table: Float64Array, weights: Float64Array, modulus: number): void {
  const { nodes, edges, choices } = graph;
  const { blockWidth, emptyInner, narrow } = graph.fleets;
  for (let node = 0, edge = 0; node + NODE_SIZE < nodes.length; node += NODE_SIZE) {
    const base = nodes[node + BASE]!;
    const live = nodes[node + LIVE]!;
    if (modulus !== 0) for (let at = base; at < nodes[node + NODE_SIZE + BASE]!; at++) table[at]! %= modulus;
    for (const end = nodes[node + EDGES_END]!; edge < end; edge += EDGE_SIZE) {
      const target = edges[edge + TARGET]!;
      const choice = edges[edge + EDGE_CHOICE]!;
      const weight = weights[choices[choice + PLACEMENT]!]!;
      const outerShift = choices[choice + OUTER_SHIFT]!;
      const innerShift = choices[choice + INNER_SHIFT]!;
      const run = choices[choice + RUN]!;
      const targetLive = nodes[target + LIVE]! >> outerShift;
      const targetBase = blockAt(graph, target, outerShift) + innerShift;
      for (let rest = passing(graph, node, target, choice); rest !== 0; rest &= rest - 1) {
        const below = ~rest & (rest - 1);
        const from = (base + Math.imul(bitCount(live & below), blockWidth)) | 0;
        const to = (targetBase + Math.imul(bitCount(targetLive & below), blockWidth)) | 0;
        if (narrow) {
          table[to]! += weight * table[from]!;
          table[to + 1]! += weight * table[from + 1]!;
          table[to + 2]! += weight * table[from + 2]!;
          table[to + 3]! += weight * table[from + 3]!;
          if (innerShift === 0) table[to + 4]! += weight * table[from + 4]!;
          continue;
        }
        for (let first = emptyInner; first < blockWidth; first += run + innerShift) {
          for (let at = first, last = first + run; at < last; at++) table[to + at]! += weight * table[from + at]!;
        }
      }
    }
  }
}

function backward(graph: Graph, table: Float64Array, weights: Float64Array, uses: Float64Array): void {
  const { nodes, edges, choices } = graph;
  const { blockWidth, emptyInner, narrow } = graph.fleets;
  const finishing = new Float64Array(widestNode(graph));
  for (let node = nodes.length - 2 * NODE_SIZE; node >= 0; node -= NODE_SIZE) {
    const base = nodes[node + BASE]!;
    const live = nodes[node + LIVE]!;
    for (let edge = firstEdgeOf(graph, node); edge < nodes[node + EDGES_END]!; edge += EDGE_SIZE) {
      const target = edges[edge + TARGET]!;
      const choice = edges[edge + EDGE_CHOICE]!;
      const placement = choices[choice + PLACEMENT]!;
      const weight = weights[placement]!;
      const outerShift = choices[choice + OUTER_SHIFT]!;
      const innerShift = choices[choice + INNER_SHIFT]!;
      const run = choices[choice + RUN]!;
      const targetLive = nodes[target + LIVE]! >> outerShift;
      const targetBase = blockAt(graph, target, outerShift) + innerShift;
      let through = 0;
      for (let rest = passing(graph, node, target, choice); rest !== 0; rest &= rest - 1) {
        const below = ~rest & (rest - 1);
        const sum = Math.imul(bitCount(live & below), blockWidth);
        const from = (base + sum) | 0;
        const to = (targetBase + Math.imul(bitCount(targetLive & below), blockWidth)) | 0;
        if (narrow) {
          const none = table[to]!;
          const one = table[to + 1]!;
          const two = table[to + 2]!;
          const three = table[to + 3]!;
          const four = innerShift === 0 ? table[to + 4]! : 0;
          finishing[sum]! += weight * none;
          finishing[sum + 1]! += weight * one;
          finishing[sum + 2]! += weight * two;
          finishing[sum + 3]! += weight * three;
          finishing[sum + 4]! += weight * four;
          through += table[from]! * none + table[from + 1]! * one + table[from + 2]! * two;
          through += table[from + 3]! * three + table[from + 4]! * four;
          continue;
        }
        for (let first = emptyInner; first < blockWidth; first += run + innerShift) {
          for (let at = first, last = first + run; at < last; at++) {
            finishing[sum + at]! += weight * table[to + at]!;
            through += table[from + at]! * table[to + at]!;
          }
        }
      }
      uses[placement]! += weight * through;
    }
    for (let at = base; at < nodes[node + NODE_SIZE + BASE]!; at++) {
      table[at] = finishing[at - base]!;
      finishing[at - base] = 0;
    }
  }
}
