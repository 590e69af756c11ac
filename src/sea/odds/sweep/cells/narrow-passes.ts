// The two passes of `passes.ts` again, unrolled for blocks of five counts. Nearly all the engine's time is spent here.
import { EDGE, type Graph, NODE, widestNode } from "./graph.js";
import { CHOICE } from "./route.js";

// Copied, because the compiler folds a local constant into a loop but not an imported one.
const { base: BASE, edgesEnd: EDGES_END, live: LIVE, offsets: OFFSETS, size: NODE_SIZE } = NODE;
const { choice: EDGE_CHOICE, size: EDGE_SIZE, target: TARGET } = EDGE;
const { kind: KIND, placement: PLACEMENT } = CHOICE;

export function forwardNarrow(graph: Graph, table: Float64Array, weights: Float64Array): void {
  const { nodes, edges, choices, offsets, room, outerShift, innerShift } = graph;
  let edge = 0;
  for (let node = 0; node < nodes.length; node += NODE_SIZE) {
    const base = nodes[node + BASE]!;
    const row = nodes[node + OFFSETS]!;
    const live = nodes[node + LIVE]!;
    for (const end = nodes[node + EDGES_END]!; edge < end; edge += EDGE_SIZE) {
      const target = edges[edge + TARGET]!;
      const choice = edges[edge + EDGE_CHOICE]!;
      const kind = choices[choice + KIND]!;
      const weight = weights[choices[choice + PLACEMENT]!]!;
      const shift = innerShift[kind]!;
      const targetBase = nodes[target + BASE]! + shift;
      const targetRow = nodes[target + OFFSETS]! + outerShift[kind]!;
      let rest = live & room[kind]! & (nodes[target + LIVE]! >>> outerShift[kind]!);
      while (rest !== 0) {
        const outer = 31 - Math.clz32(rest);
        rest ^= 1 << outer;
        const from = (base + offsets[row + outer]!) | 0;
        const to = (targetBase + offsets[targetRow + outer]!) | 0;
        table[to]! += weight * table[from]!;
        table[(to + 1) | 0]! += weight * table[(from + 1) | 0]!;
        table[(to + 2) | 0]! += weight * table[(from + 2) | 0]!;
        table[(to + 3) | 0]! += weight * table[(from + 3) | 0]!;
        if (shift === 0) table[(to + 4) | 0]! += weight * table[(from + 4) | 0]!;
      }
    }
  }
}

export function backwardNarrow(graph: Graph, table: Float64Array, weights: Float64Array, uses: Float64Array): void {
  const { nodes, edges, choices, offsets, room, outerShift, innerShift } = graph;
  const finishing = new Float64Array(widestNode(graph));
  let edge = edges.length;
  for (let node = nodes.length - 2 * NODE_SIZE; node >= 0; node -= NODE_SIZE) {
    const base = nodes[node + BASE]!;
    const row = nodes[node + OFFSETS]!;
    const live = nodes[node + LIVE]!;
    for (const begin = node === 0 ? 0 : nodes[node - NODE_SIZE + EDGES_END]!; edge > begin; ) {
      edge -= EDGE_SIZE;
      const target = edges[edge + TARGET]!;
      const choice = edges[edge + EDGE_CHOICE]!;
      const kind = choices[choice + KIND]!;
      const placement = choices[choice + PLACEMENT]!;
      const weight = weights[placement]!;
      const shift = innerShift[kind]!;
      const targetBase = nodes[target + BASE]! + shift;
      const targetRow = nodes[target + OFFSETS]! + outerShift[kind]!;
      let rest = live & room[kind]! & (nodes[target + LIVE]! >>> outerShift[kind]!);
      let through = 0;
      while (rest !== 0) {
        const outer = 31 - Math.clz32(rest);
        rest ^= 1 << outer;
        const at = offsets[row + outer]!;
        const from = (base + at) | 0;
        const to = (targetBase + offsets[targetRow + outer]!) | 0;
        const a = weight * table[to]!;
        const b = weight * table[(to + 1) | 0]!;
        const c = weight * table[(to + 2) | 0]!;
        const d = weight * table[(to + 3) | 0]!;
        const e = shift === 0 ? weight * table[(to + 4) | 0]! : 0;
        finishing[at]! += a;
        finishing[(at + 1) | 0]! += b;
        finishing[(at + 2) | 0]! += c;
        finishing[(at + 3) | 0]! += d;
        finishing[(at + 4) | 0]! += e;
        through +=
          a * table[from]! +
          b * table[(from + 1) | 0]! +
          (c * table[(from + 2) | 0]! + d * table[(from + 3) | 0]!) +
          e * table[(from + 4) | 0]!;
      }
      uses[placement]! += through;
    }
    for (let at = 0, end = nodes[node + NODE_SIZE + BASE]! - base; at < end; at++) {
      table[base + at] = finishing[at]!;
      finishing[at] = 0;
    }
  }
}
