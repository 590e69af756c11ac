import { doubled } from "../../../../core/bits.js";
import type { OnProgress } from "../../../../core/progress.js";
import { Frontiers, NONE } from "./frontiers.js";
import { CHOICE, type Route } from "./route.js";

// Copied, because the compiler folds a local constant into a loop but not an imported one.
const {
  bodyHigh: BODY_HIGH,
  bodyLow: BODY_LOW,
  outerShift: OUTER_SHIFT,
  room: ROOM,
  size: CHOICE_SIZE,
  takenHigh: TAKEN_HIGH,
  takenLow: TAKEN_LOW,
} = CHOICE;

/** Every frontier that some part of the fleet can reach, in the order of the sweep. */
export interface Explored {
  readonly nodeCount: number;
  /** The frontier at each place in that order. The last one is past the end of the board. */
  readonly order: Int32Array;
  /** By frontier. */
  readonly reached: Int32Array;
  /** By place in the order, and one more: where its edges begin. */
  readonly firstEdge: Int32Array;
  /** Pairs of a target frontier and the offset of a choice in the route. */
  readonly edges: Int32Array;
}

/** Null as soon as it is plain that there will be more than `mostEdges` edges. */
export function explore(route: Route, mostEdges: number, onProgress?: OnProgress): Explored | null {
  const explorer = new Explorer(route);
  for (let stop = 0; stop <= route.length; stop++) {
    const before = explorer.edgeCount;
    if (!explorer.visit(stop, mostEdges)) return null;
    // Stops cost about the same until the last rows, so half of the rest at this rate is a cautious forecast.
    const forecast = explorer.edgeCount + ((explorer.edgeCount - before) * (route.length - stop)) / 2;
    if (forecast > 2 * mostEdges) return null;
    onProgress?.(stop, route.length);
  }
  return explorer.result();
}

class Explorer {
  edgeCount = 0;
  #nodeCount = 0;
  #order: Int32Array = new Int32Array(64);
  #firstEdge: Int32Array = new Int32Array(64);
  #edges: Int32Array = new Int32Array(512);
  readonly #route: Route;
  readonly #frontiers: Frontiers;

  constructor(route: Route) {
    this.#route = route;
    this.#frontiers = new Frontiers(route.length);
    this.#frontiers.reached[this.#frontiers.idOf(0, 0, 0)] = 1;
    // The end always has a node, even when nothing reaches it.
    this.#frontiers.idOf(route.length, 0, 0);
  }

  visit(stop: number, mostEdges: number): boolean {
    const frontiers = this.#frontiers;
    const { firstChoice, choices } = this.#route;
    const [begin, end] = [firstChoice[stop]!, firstChoice[stop + 1] ?? 0];
    for (let node = frontiers.enter(stop); node !== NONE; node = frontiers.nextAtStop(node)) {
      if (this.edgeCount > mostEdges) return false;
      this.#addNode(node, end - begin);
      const edges = this.#edges;
      const low = frontiers.low(node);
      const high = frontiers.high(node);
      const reached = frontiers.reached[node]!;
      let edgeAt = this.edgeCount * 2;
      for (let at = begin * CHOICE_SIZE; at < end * CHOICE_SIZE; at += CHOICE_SIZE) {
        if ((choices[at + BODY_LOW]! & low) | (choices[at + BODY_HIGH]! & high)) continue;
        const arriving = (reached & choices[at + ROOM]!) << choices[at + OUTER_SHIFT]!;
        if (arriving === 0) continue;
        const target = this.#nextFree(stop, low | choices[at + TAKEN_LOW]!, high | choices[at + TAKEN_HIGH]!);
        frontiers.reached[target]! |= arriving;
        edges[edgeAt++] = target;
        edges[edgeAt++] = at;
      }
      this.edgeCount = edgeAt >> 1;
    }
    return true;
  }

  result(): Explored {
    this.#firstEdge[this.#nodeCount] = this.edgeCount;
    const { reached } = this.#frontiers;
    return { nodeCount: this.#nodeCount, order: this.#order, reached, firstEdge: this.#firstEdge, edges: this.#edges };
  }

  #addNode(node: number, mostNewEdges: number): void {
    if (this.#nodeCount + 1 === this.#order.length) {
      this.#order = doubled(this.#order);
      this.#firstEdge = doubled(this.#firstEdge);
    }
    while ((this.edgeCount + mostNewEdges) * 2 > this.#edges.length) this.#edges = doubled(this.#edges);
    this.#order[this.#nodeCount] = node;
    this.#firstEdge[this.#nodeCount++] = this.edgeCount;
  }

  /** Jumps over the taken cells, since nothing is decided at them. Bit 0 is always taken. */
  #nextFree(stop: number, low: number, high: number): number {
    if (low === -1) {
      const jump = 31 - Math.clz32(~high & (high + 1));
      return this.#frontiers.idOf(stop + 32 + jump, high >> jump, 0);
    }
    const jump = 31 - Math.clz32(~low & (low + 1));
    return this.#frontiers.idOf(stop + jump, (low >>> jump) | (high << (32 - jump)), high >> jump);
  }
}
