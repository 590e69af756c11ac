import type { BoardSize, Cell } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import type { Mark } from "../../sea/marks.js";

export type Guess = "ship" | "water";

/** Everything that can be drawn on a Sea Battle board. The board knows no rules: it draws what it is handed. */
export interface SeaDrawing {
  readonly board: BoardSize;
  /** One a cell. */
  readonly marks?: readonly Mark[];
  /** Drawn in ink. */
  readonly ships?: Fleet;
  /** Drawn in dashes: a ship that might be there, or is being moved. */
  readonly ghosts?: Fleet;
  /** Sunk ships, each with a box round it. */
  readonly boxes?: Fleet;
  /** Sunk ships, each drawn as its hull, in place of any other sign on its cells. */
  readonly wrecks?: Fleet;
  /** One chance a cell, shown as colour and per cent where the mark is `unknown` or `unsure`. */
  readonly heat?: ArrayLike<number>;
  /** The number of the salvo, or of the shot, that a cell belongs to. */
  readonly numbers?: ReadonlyMap<Cell, number | string>;
  /** The size of the ship that was said to be on a cell. */
  readonly sizes?: ReadonlyMap<Cell, number>;
  readonly pencil?: ReadonlyMap<Cell, Guess>;
  /** Under a gunsight. */
  readonly selected?: readonly Cell[];
  /** The latest shots, as if under a highlighter. */
  readonly last?: readonly Cell[];
  /** Ringed in green. */
  readonly hints?: readonly Cell[];
  /** Framed in red and struck through. */
  readonly wrong?: readonly Cell[];
  /** Tinted, such as the cells that a lesson counts. */
  readonly shaded?: readonly Cell[];
  /** Parts of the board, each with a line round it and a number in its first corner. */
  readonly regions?: readonly { readonly cells: readonly Cell[]; readonly shots: number }[];
}

export function chanceAt({ heat, marks }: SeaDrawing, cell: Cell): number | undefined {
  const mark = marks?.[cell] ?? "unknown";
  return mark === "unknown" || mark === "unsure" ? heat?.[cell] : undefined;
}

/** A chance in whole per cent. Only what is certain reads 0 or 100. */
export function wholePercent(chance: number): number {
  return chance <= 0 ? 0 : chance > 1 - 1e-12 ? 100 : Math.min(Math.max(Math.round(chance * 100), 1), 99);
}
