import type { Rules } from "../rules.js";
import { NEVER } from "./distances.js";
import { stallAfter, type WonGraph, type WonNode } from "./won-graph.js";

/** How many plies longer than the table's a detour may be, before it is quicker to settle all that lies ahead. */
const LONGEST_DETOUR = 24;
/** The most pairs of a position and a count of stalls that are settled together. */
const MOST_STATES = 4_000_000;
/** Once a race has proved too large, later questions about it get only a glance. */
export const GLANCE = 3000;

class OutOfWork extends Error {}

/** Whether a win may need to come back to a position, which it does only to clear its count of stalls. */
export const mayRevisit = ({ retreat, stallLimit, repetition }: Rules): boolean =>
  retreat && stallLimit !== null && repetition !== null;

/** White's race against the limits on stalling and repetition, after one history. */
export class Race {
  readonly #rules: Rules;
  readonly #graph: WonGraph;
  readonly #stallLimit: number;
  /** A position for each time that it has occurred, where that can matter. */
  readonly #history: readonly WonNode[];
  readonly #known = new Map<string, boolean>();
  /** The plies for each count of stalls. They are exact, or a lower bound if a win `mayRevisit`. */
  readonly #settled = new Map<WonNode, Float64Array>();
  #allowance: number;
  #workLeft = 0;
  #ranOutOfPlies = false;

  /** `allowance` is how many positions one question may look at. */
  constructor(rules: Rules, graph: WonGraph, history: readonly WonNode[], allowance: number) {
    this.#rules = rules;
    this.#graph = graph;
    this.#stallLimit = rules.stallLimit ?? NEVER;
    this.#history = history;
    this.#allowance = allowance;
  }

  /** The plies in which White forces the trap, or NEVER if that takes more than `most`. Null if it is too hard to tell. */
  plies(node: WonNode, stall: number, most: number): number | null {
    if (!this.#settled.has(node)) {
      const near = this.#attempt(() => this.#deepen(node, stall, Math.min(most, node.least + LONGEST_DETOUR)));
      if (near !== null && (near !== NEVER || most <= node.least + LONGEST_DETOUR || !this.#ranOutOfPlies)) return near;
    }
    const found = this.#attempt(() => {
      this.#settle(node);
      const plies = mayRevisit(this.#rules) ? this.#deepen(node, stall, most) : this.#bound(node, stall);
      return plies > most ? NEVER : plies;
    });
    if (found === null) this.#allowance = GLANCE;
    return found;
  }

  #attempt(search: () => number): number | null {
    this.#workLeft = this.#allowance;
    try {
      return search();
    } catch (error) {
      if (error instanceof OutOfWork) return null;
      throw error;
    }
  }

  #edgesOf(node: WonNode): ReturnType<WonGraph["edgesOf"]> {
    const edges = this.#graph.edgesOf(node);
    this.#workLeft -= edges.length;
    if (this.#workLeft < 0) throw new OutOfWork();
    return edges;
  }

  #bound(node: WonNode, stall: number): number {
    if (node.least === 0) return 0;
    return stall >= this.#stallLimit ? NEVER : (this.#settled.get(node)?.[stall] ?? node.least);
  }

  #isWorn(node: WonNode, history: readonly WonNode[]): boolean {
    return history.filter((earlier) => earlier === node).length + 1 >= (this.#rules.repetition ?? NEVER);
  }

  #deepen(node: WonNode, stall: number, most: number): number {
    this.#ranOutOfPlies = true;
    for (let plies = this.#bound(node, stall); plies <= most && plies !== NEVER; plies += 2) {
      this.#ranOutOfPlies = false;
      if (this.#trapsWithin(node, stall, plies, this.#history)) return plies;
      if (!this.#ranOutOfPlies) break;
    }
    return NEVER;
  }

  #trapsWithin(node: WonNode, stall: number, plies: number, earlier: readonly WonNode[]): boolean {
    const bound = this.#bound(node, stall);
    if (bound === 0) return true;
    if (bound === NEVER || this.#isWorn(node, earlier)) return false;
    if (bound > plies) {
      this.#ranOutOfPlies = true;
      return false;
    }
    const isClear = stall + Math.ceil(node.least / 2) <= this.#stallLimit;
    if (isClear && earlier.every(({ least }) => least >= node.least)) return true;

    const tracks = mayRevisit(this.#rules);
    const ahead = tracks ? [...earlier, node].filter(({ least }) => least < plies) : earlier;
    const key = [node.key, stall, plies, tracks ? ahead.map((each) => each.key).sort() : ""].join(" ");
    if (!this.#known.has(key)) {
      const edges = this.#edgesOf(node);
      const traps = (edge: (typeof edges)[number]): boolean =>
        this.#trapsWithin(edge.node, stallAfter(edge, stall), plies - 1, ahead);
      this.#known.set(key, node.position.toMove === "white" ? edges.some(traps) : edges.every(traps));
    } else if (!this.#known.get(key)) this.#ranOutOfPlies = true;
    return this.#known.get(key)!;
  }

  /** Lowers the plies of all that can follow from `root`, from NEVER, until none changes. */
  #settle(root: WonNode): void {
    const counts = this.#rules.stallLimit ?? 1;
    const found = new Set(this.#settled.has(root) ? [] : [root]);
    for (const node of found) {
      for (const edge of this.#edgesOf(node)) if (!this.#settled.has(edge.node)) found.add(edge.node);
      if (found.size * counts > MOST_STATES) throw new OutOfWork();
    }
    for (const node of found) this.#settled.set(node, new Float64Array(counts).fill(NEVER));
    const open = [...found].filter((node) => node.least > 0 && !this.#isWorn(node, this.#history));
    open.sort((a, b) => a.least - b.least);
    for (let changed = true; changed; ) {
      changed = false;
      for (const node of open) {
        const plies = this.#settled.get(node)!;
        const best = node.position.toMove === "white" ? Math.min : Math.max;
        for (let stall = 0; stall < counts; stall++) {
          const now = 1 + best(...node.edges!.map((edge) => this.#bound(edge.node, stallAfter(edge, stall))));
          changed ||= now < plies[stall]!;
          plies[stall] = now;
        }
      }
    }
  }
}
