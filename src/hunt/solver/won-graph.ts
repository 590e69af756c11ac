import { formatPosition } from "../notation/position.js";
import { isAdvance, legalMoves, type Position, positionAfter } from "../position.js";
import type { Rules } from "../rules.js";
import { NEVER } from "./distances.js";
import type { Table } from "./table.js";

/** A position that the table gives to White. */
export interface WonNode {
  readonly key: string;
  readonly position: Position;
  /** The table's plies. A limit can only add to them. */
  readonly least: number;
  edges?: readonly WonEdge[];
}

export interface WonEdge {
  readonly node: WonNode;
  /** What the move does to White's count of moves without an advance. */
  readonly stall: "kept" | "raised" | "cleared";
}

export const stallAfter = (edge: WonEdge, stall: number): number =>
  edge.stall === "kept" ? stall : edge.stall === "raised" ? stall + 1 : 0;

/** The moves between the positions that the table gives to White, found as they are needed. */
export class WonGraph {
  readonly #rules: Rules;
  readonly #table: Table;
  readonly #nodes = new Map<string, WonNode>();

  constructor(rules: Rules, table: Table) {
    this.#rules = rules;
    this.#table = table;
  }

  get size(): number {
    return this.#nodes.size;
  }

  /** Null if the table gives it to Black. */
  nodeAt(position: Position): WonNode | null {
    const key = formatPosition(position);
    if (!this.#nodes.has(key)) {
      const least = this.#table.plies(position);
      if (least === NEVER) return null;
      this.#nodes.set(key, { key, position, least });
    }
    return this.#nodes.get(key)!;
  }

  /** The nearest to the trap first, and of those the advances. */
  edgesOf(from: WonNode): readonly WonEdge[] {
    const rules = this.#rules;
    const counts = rules.stallLimit !== null && from.position.toMove === "white";
    from.edges ??= legalMoves(rules, from.position)
      .flatMap((move): WonEdge[] => {
        const node = this.nodeAt(positionAfter(from.position, move));
        return node ? [{ node, stall: !counts ? "kept" : isAdvance(rules, move) ? "cleared" : "raised" }] : [];
      })
      .sort((a, b) => a.node.least - b.node.least || stallAfter(a, 0) - stallAfter(b, 0));
    return from.edges;
  }
}
