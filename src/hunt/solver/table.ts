import type { OnProgress } from "../../core/progress.js";
import type { Position } from "../position.js";
import type { Side } from "../rules.js";

/** What a solver produces: the plies to the trap from each position, as if the game had no limits. */
export interface Table {
  /** NEVER if Black wins. */
  plies(position: Position): number;
  /** For a won position: true if fastest moves alone are sure to keep within the limit on stalling. False proves nothing. */
  advancesInTime?(position: Position, stall: number): boolean;
  winsByDistance(onProgress?: OnProgress): number[];
  /** The positions with this side to move whose plies fit. */
  positions(toMove: Side, fits: (plies: number) => boolean, onProgress?: OnProgress): Iterable<Position>;
  zugzwangs(onProgress?: OnProgress): Iterable<Position>;
}
