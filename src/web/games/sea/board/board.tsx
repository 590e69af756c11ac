import type { VNode } from "preact";
import type { SeaDrawing } from "../../../../pictures/sea/drawing.js";
import { cellsAsDrawn, edgeLabels } from "../../../../pictures/sea/lettered-rows.js";
import type { BoardSize } from "../../../../sea/cells.js";
import { letteredRows, letters } from "../../../kit/settings.js";
import { CellGrid, type GridHandlers } from "./cell-grid.js";
import { cellDescriber } from "./drawing.js";
import { SeaPicture } from "./picture.js";
import { Splashes } from "./splashes.js";

export interface SeaBoardProps extends SeaDrawing, GridHandlers {}

/** A Sea Battle board that can be played on, by pointer, keyboard or screen reader. */
export function SeaBoard({ label, onCell, onAltCell, onDrag, onHover, onKey, ...drawing }: SeaBoardProps): VNode {
  const { board } = drawing;
  const { size, cells: drawn } = cellsAsDrawn(board, letteredRows.value);
  return (
    <CellGrid
      {...{ board, label, onCell, onAltCell, onDrag, onHover, onKey }}
      {...edgeLabels(board, letters.value, letteredRows.value)}
      flipped={letteredRows.value}
      describe={cellDescriber(drawing)}
    >
      <SeaPicture {...drawing} bare />
      <Splashes
        key={letteredRows.value}
        board={size}
        marks={drawing.marks && drawn.map((cell) => drawing.marks![cell]!)}
      />
    </CellGrid>
  );
}

/** The size of a board as it is drawn, for its `BoardLayout`. */
export const drawnSize = (board: BoardSize): BoardSize => cellsAsDrawn(board, letteredRows.value).size;
