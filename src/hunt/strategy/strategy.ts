import type { Move, Position } from "../position.js";

/** White's move, and the node that it leads to. */
export interface WhiteStep {
  readonly white: Move;
  /** An index into the strategy's `nodes`. */
  readonly next: number;
  /** Whether the move leads to the mirror image of that node's position. */
  readonly mirrored: boolean;
}

export interface Reply extends WhiteStep {
  readonly black: Move;
}

/** A position with Black to move, and White's answer to each of Black's moves. A trap has no replies. */
export interface StrategyNode {
  readonly position: Position;
  readonly plies: number;
  readonly replies: readonly Reply[];
}

/** A complete win for White, as plain data. Each position appears once, together with its mirror image. */
export interface Strategy {
  readonly start: Position;
  /** White's first move, if White is to move at the start. Otherwise the start is the first node. */
  readonly opening: WhiteStep | null;
  readonly nodes: readonly StrategyNode[];
}
