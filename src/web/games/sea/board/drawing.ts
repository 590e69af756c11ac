import { markNames } from "../../../../i18n/sea.js";
import { boardWords } from "../../../../i18n/web/board.js";
import { chanceAt, type SeaDrawing, wholePercent } from "../../../../pictures/sea/drawing.js";
import type { Cell } from "../../../../sea/cells.js";
import { formatPercent, t } from "../../../kit/settings.js";
import { named } from "../named.js";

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
      drawing.sizes?.has(cell) && t(boardWords.size, { size: drawing.sizes.get(cell)! }),
      number !== undefined && t(boardWords.number, { number }),
      guess && t(boardWords.pencil, { guess }),
      chance !== undefined && formatPercent(wholePercent(chance) / 100),
      ...layers.map(([cells, word]) => cells.has(cell) && word),
    ]
      .filter(Boolean)
      .join(", ");
  };
}
