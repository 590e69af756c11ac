import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { cellsAsDrawn } from "../../../../pictures/sea/lettered-rows.js";
import { type BoardSize, type Cell, columnOf, rowOf } from "../../../../sea/cells.js";
import { letteredRows } from "../../../kit/settings.js";
import { endDrag } from "../../../kit/ui/slips/drag.js";

/**
 * A drag begins when the pointer leaves the cell that it went down in: `start` with that cell, `move` with each cell
 * crossed, then `end`, or `off` if it is let go off the board, or `cancel` if the browser takes it for a scroll or a
 * pinch. To paint, paint at `start` and `move`.
 */
export interface Drag {
  readonly phase: "start" | "move" | "end" | "off" | "cancel";
  readonly from: Cell;
  readonly cell: Cell;
}

export interface PointerHandlers {
  /** A tap, a click, Enter or Space. */
  readonly onCell?: (cell: Cell) => void;
  /** A right click or a long press. Offer another way to do the same. */
  readonly onAltCell?: (cell: Cell) => void;
  readonly onDrag?: (drag: Drag) => void;
  /** The cell under the mouse or the keyboard's cursor. */
  readonly onHover?: (cell: Cell | null) => void;
}

type Pointer = TargetedPointerEvent<HTMLElement>;

/** The cell at a point of the window, on the board whose cells `area` covers. */
export function cellAtPoint(
  board: BoardSize,
  area: Element,
  x: number,
  y: number,
  flipped = letteredRows.value,
): Cell | null {
  const box = area.getBoundingClientRect();
  const { size, cells } = cellsAsDrawn(board, flipped);
  const column = Math.floor(((x - box.left) / box.width) * size.width);
  const row = Math.floor(((y - box.top) / box.height) * size.height);
  return column >= 0 && column < size.width ? (cells[row * size.width + column] ?? null) : null;
}

/** The cells after `from` on the straight way to `to`, since a quick finger skips some. */
function cellsBetween(board: BoardSize, from: Cell, to: Cell): Cell[] {
  const [across, down] = [columnOf(board, to) - columnOf(board, from), rowOf(board, to) - rowOf(board, from)];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    return from + Math.round(down * part) * board.width + Math.round(across * part);
  });
}

interface Listeners {
  onPointerDown(event: Pointer): void;
  onPointerMove(event: Pointer): void;
  onPointerUp(event: Pointer): void;
  onPointerCancel(event: Pointer): void;
  onPointerLeave(): void;
}

/** One path for mouse, pen and finger. A tap is left to `click`, which screen readers send too. */
export function usePointer(
  board: BoardSize,
  { onDrag, onHover }: PointerHandlers,
  cellAt: (event: Pointer) => Cell | null,
): Listeners {
  const press = useRef<{ from: Cell; cell: Cell; dragging: boolean } | null>(null);
  const hovered = useRef<Cell | null>(null);

  const hover = (cell: Cell | null): void => {
    if (cell !== hovered.current) onHover?.(cell);
    hovered.current = cell;
  };
  const release = (phase: Drag["phase"]): void => {
    const held = press.current;
    press.current = null;
    if (!held?.dragging) return;
    endDrag();
    onDrag?.({ phase, from: held.from, cell: held.cell });
  };

  return {
    onPointerDown(event) {
      if (!event.isPrimary) return;
      const cell = cellAt(event);
      press.current = onDrag && cell !== null && event.button === 0 ? { from: cell, cell, dragging: false } : null;
    },
    onPointerMove(event) {
      if (!event.isPrimary) return;
      const [cell, held] = [cellAt(event), press.current];
      if (!held || event.buttons === 0) return hover(event.pointerType === "touch" ? null : cell);
      if (cell === null || cell === held.cell) return;
      if (!held.dragging) {
        held.dragging = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        onDrag?.({ phase: "start", from: held.from, cell: held.from });
      }
      for (const next of cellsBetween(board, held.cell, cell)) onDrag?.({ phase: "move", from: held.from, cell: next });
      held.cell = cell;
    },
    onPointerUp: (event) => release(cellAt(event) === null ? "off" : "end"),
    onPointerCancel: () => release("cancel"),
    onPointerLeave: () => hover(null),
  };
}
