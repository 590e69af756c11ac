import { markNames } from "../../../i18n/sea.js";
import { boardWords } from "../../../i18n/web/board.js";
import type { BoardSize, Cell } from "../../../sea/cells.js";
import type { Fleet } from "../../../sea/fleet.js";
import type { Mark } from "../../../sea/marks.js";
import { formatPercent, named, t } from "../../shell/settings.js";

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
  /** One chance a cell, shown as colour and per cent where the mark is `unknown` or `unsure`. */
  readonly heat?: ArrayLike<number>;
  /** The number of the salvo, or of the shot, that a cell belongs to. */
  readonly numbers?: ReadonlyMap<Cell, number | string>;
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
}

export function chanceAt({ heat, marks }: SeaDrawing, cell: Cell): number | undefined {
  const mark = marks?.[cell] ?? "unknown";
  return mark === "unknown" || mark === "unsure" ? heat?.[cell] : undefined;
}

/** A chance in whole per cent. Only what is certain reads 0 or 100. */
export function wholePercent(chance: number): number {
  return chance <= 0 ? 0 : chance > 1 - 1e-12 ? 100 : Math.min(Math.max(Math.round(chance * 100), 1), 99);
}

/** Gives the words for a cell: all that the picture shows there. */
export function cellDescriber(drawing: SeaDrawing): (cell: Cell) => string {
  const layers = (["ships", "ghosts", "selected", "last", "hints", "wrong", "shaded"] as const).map(
    (layer) => [new Set(drawing[layer]?.flat()), t(boardWords[layer])] as const,
  );
  return (cell) => {
    const mark = drawing.marks?.[cell] ?? "unknown";
    const [chance, number, guess] = [chanceAt(drawing, cell), drawing.numbers?.get(cell), drawing.pencil?.get(cell)];
    return [
      named(drawing.board, cell),
      mark !== "unknown" && t(markNames[mark]),
      number !== undefined && t(boardWords.number, { number }),
      guess && t(boardWords.pencil, { guess }),
      chance !== undefined && formatPercent(wholePercent(chance) / 100),
      ...layers.map(([cells, word]) => cells.has(cell) && word),
    ]
      .filter(Boolean)
      .join(", ");
  };
}
