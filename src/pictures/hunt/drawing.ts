import type { Move, Position } from "../../hunt/position.js";
import type { Rules, Side } from "../../hunt/rules.js";

/** A small disc on a move's line that points the way the move goes. */
export interface MoveLabel {
  readonly move: Move;
  /** Up to three characters. */
  readonly text: string;
  /** The same in words. */
  readonly description: string;
  /** The disc is light or dark, like this side's pieces. */
  readonly side: Side;
  /** Ringed. */
  readonly best: boolean;
}

/** Everything that can be drawn on a hunt board. The board knows no rules: it draws what it is handed. */
export interface HuntDrawing {
  /** Only the points, lines, arcs and escape points are used, and the number of pieces. */
  readonly board: Rules;
  readonly pieces: Pick<Position, "white" | "black" | "hand">;
  /** Puts White at the top. */
  readonly flipped?: boolean;
  /** As if under a highlighter. */
  readonly last?: Move | null;
  readonly arrows?: readonly Move[];
  readonly labels?: readonly MoveLabel[];
  /** Points to join in red pencil, to bring out a shape. */
  readonly sketch?: readonly string[];
  /** Draws a cage round the black piece. */
  readonly caged?: boolean;
}
