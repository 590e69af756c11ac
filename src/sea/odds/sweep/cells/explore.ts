import { withRoomFor } from "../../../../core/bits.js";
import type { OnProgress } from "../../../../core/progress.js";
import { spareOf } from "../spare.js";
import { FRONTIER, Frontiers, NONE } from "./frontiers.js";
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
const { high: HIGH, low: LOW, next: NEXT, reached: REACHED } = FRONTIER;

/** Every frontier that some part of the fleet can reach, in the order of the sweep. It is good until the next call. */
export interface Explored {
  readonly nodeCount: number;
  /** `FRONTIER` fields. */
  readonly frontiers: Int32Array;
  /** The frontier at each place in that order. The last one is past the end of the board. */
  readonly order: Int32Array;
  /** By place in the order, and one more: where its edges begin. */
  readonly firstEdge: Int32Array;
  /** Pairs of a target frontier and the offset of a choice in the route. */
  readonly edges: Int32Array;
}

const spareExplorer = spareOf(() => new Explorer());

/** Null as soon as it is plain that there will be more than `mostEdges` edges. */
export function explore(route: Route, mostEdges: number, onProgress?: OnProgress): Explored | null {
  // A caller's `onProgress` may start a sweep of its own, which must not get this explorer.
  return spareExplorer((explorer) => {
    explorer.start(route);
    for (let stop = 0; stop < route.length; stop++) {
      const before = explorer.edgeCount;
      if (!explorer.visit(route, stop, mostEdges / 2)) return null;
      // Stops cost about the same until the last rows, so half of the rest at this rate is a cautious forecast.
      const forecast = explorer.edgeCount + ((explorer.edgeCount - before) * (route.length - stop)) / 2;
      if (explorer.edgeCount > mostEdges || forecast > 2 * mostEdges) return null;
      onProgress?.(stop + 1, route.length);
    }
    return explorer.finish(route);
  });
}

class Explorer {
  edgeCount = 0;
  #nodeCount = 0;
  #order: Int32Array = new Int32Array(64);
  #firstEdge: Int32Array = new Int32Array(64);
  #edges: Int32Array = new Int32Array(512);
  readonly #frontiers = new Frontiers();

  start({ length }: Route): void {
    this.edgeCount = 0;
    this.#nodeCount = 0;
    this.#frontiers.reset(length);
    this.#frontiers.reach(0, 0, 0, 1);
  }

  /** False if this stop alone could add more than `mostEdges`. */
  visit({ firstChoice, choices }: Route, stop: number, mostEdges: number): boolean {
    const frontiers = this.#frontiers;
    const begin = firstChoice[stop]! * CHOICE_SIZE;
    const end = firstChoice[stop + 1]! * CHOICE_SIZE;
    const mostNew = (frontiers.countAt(stop) * (end - begin)) / CHOICE_SIZE;
    if (mostNew > mostEdges) return false;
    const first = frontiers.enter(stop, mostNew);
    this.#makeRoom(frontiers.countAt(stop), mostNew);
    this.edgeCount = this.#addEdges(stop, first, choices, begin, end);
    this.#nodeCount += frontiers.countAt(stop);
    return true;
  }

  /** Tries the choices from `begin` up to `end` at each frontier of a stop, and returns the new number of edges. */
  #addEdges(stop: number, first: number, choices: Int32Array, begin: number, end: number): number {
    const frontiers = this.#frontiers;
    const { fields } = frontiers;
    const order = this.#order;
    const firstEdge = this.#firstEdge;
    const edges = this.#edges;
    let place = this.#nodeCount;
    let edgeAt = this.edgeCount * 2;
    for (let frontier = first; frontier !== NONE; frontier = fields[frontier + NEXT]!) {
      order[place] = frontier;
      firstEdge[place++] = edgeAt >> 1;
      const low = fields[frontier + LOW]!;
      const high = fields[frontier + HIGH]!;
      const reached = fields[frontier + REACHED]!;
      for (let at = begin; at < end; at += CHOICE_SIZE) {
        if ((choices[at + BODY_LOW]! & low) | (choices[at + BODY_HIGH]! & high)) continue;
        const arriving = (reached & choices[at + ROOM]!) << choices[at + OUTER_SHIFT]!;
        if (arriving === 0) continue;
        // Nothing is decided at a taken cell, so the edge jumps to the next free one. Bit 0 is always taken.
        let takenLow = low | choices[at + TAKEN_LOW]!;
        let takenHigh = high | choices[at + TAKEN_HIGH]!;
        const target = stop + (takenLow === -1 ? 32 : 0);
        if (takenLow === -1) {
          takenLow = takenHigh;
          takenHigh = 0;
        }
        const jump = 31 - Math.clz32(~takenLow & (takenLow + 1));
        takenLow = (takenLow >>> jump) | (takenHigh << (32 - jump));
        edges[edgeAt++] = frontiers.reach(target + jump, takenLow, takenHigh >> jump, arriving);
        edges[edgeAt++] = at;
      }
    }
    return edgeAt >> 1;
  }

  /** Adds the end's node, which is there even when nothing reaches it. */
  finish({ length }: Route): Explored {
    this.#makeRoom(1, 0);
    const end = this.#frontiers.enter(length, 1) || this.#frontiers.reach(length, 0, 0, 0);
    this.#order[this.#nodeCount] = end;
    const [nodeCount, firstEdge] = [this.#nodeCount + 1, this.#firstEdge];
    firstEdge.fill(this.edgeCount, nodeCount - 1, nodeCount + 1);
    return { nodeCount, frontiers: this.#frontiers.fields, order: this.#order, firstEdge, edges: this.#edges };
  }

  #makeRoom(nodes: number, edges: number): void {
    this.#order = withRoomFor(this.#order, this.#nodeCount + nodes);
    this.#firstEdge = withRoomFor(this.#firstEdge, this.#nodeCount + nodes + 1);
    this.#edges = withRoomFor(this.#edges, (this.edgeCount + edges) * 2);
  }
}
