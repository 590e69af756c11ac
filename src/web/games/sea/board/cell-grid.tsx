import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardWords } from "../../../../i18n/web/board.js";
import { cellsAsDrawn } from "../../../../pictures/sea/lettered-rows.js";
import { type BoardSize, type Cell, columnOf, rowOf, rowsOf } from "../../../../sea/cells.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { cellAtPoint, type PointerHandlers, usePointer } from "./pointer.js";
import "./board.css";

/** Below this many pixels a cell is too small for a finger, and the board offers to zoom. */
const SMALLEST_CELL = 24;

export interface GridHandlers extends PointerHandlers {
  /** The board's name for a screen reader. */
  readonly label: string;
  /** Any other key, with the cell under the cursor. Return true if it was used. */
  readonly onKey?: (event: KeyboardEvent, cell: Cell) => boolean;
}

interface CellGridProps extends GridHandlers {
  readonly board: BoardSize;
  /** Draws the board flipped about its diagonal. */
  readonly flipped?: boolean;
  /** The labels round the edge. */
  readonly above: readonly string[];
  readonly beside: readonly string[];
  readonly describe: (cell: Cell) => string;
  /** Makes an arrow key with Shift a drag of one step. */
  readonly dragsWithShift?: boolean;
  /** What is drawn under the grid. */
  readonly children: ComponentChildren;
}

/** An ARIA grid over a picture. It fills the width that it is given. Each cell has `data-cell`, its index. */
export function CellGrid({
  board,
  flipped = false,
  label,
  above,
  beside,
  describe,
  children,
  ...handlers
}: CellGridProps): VNode {
  const { onCell, onAltCell, onDrag, onHover, onKey, dragsWithShift } = handlers;
  const { size, cells: drawn } = cellsAsDrawn(board, flipped);
  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const [cramped, setCramped] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const cursor = Math.min(focused, board.width * board.height - 1);
  const listeners = usePointer(board, { onDrag, onHover }, ({ clientX, clientY }) =>
    cellAtPoint(board, grid.current!, clientX, clientY, flipped),
  );

  const isLarge = Math.max(size.width, size.height) > 10;
  useLayoutEffect(() => {
    const measure = (): void => setCramped(isLarge && frame.current!.clientWidth / size.width < SMALLEST_CELL);
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, [size.width, isLarge]);

  const cellOf = ({ target }: Event): Cell | null => {
    const index = (target as HTMLElement).dataset.cell;
    return index === undefined ? null : Number(index);
  };
  const click = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell !== null) onCell?.(cell);
  };
  const altClick = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell === null || !onAltCell) return;
    event.preventDefault();
    // A finger often rests a moment before it drags.
    if (!onDrag || (event as PointerEvent).pointerType !== "touch") onAltCell(cell);
  };
  const keyDown = (event: KeyboardEvent): void => {
    const cell = cellOf(event);
    if (cell === null || event.altKey || event.metaKey) return;
    const next = drawn[stepped(size, drawn.indexOf(cell), event) ?? -1];
    if (next !== undefined) {
      grid.current!.querySelector<HTMLElement>(`[data-cell="${next}"]`)!.focus();
      onHover?.(next);
      if (dragsWithShift && event.shiftKey && event.key.startsWith("Arrow")) {
        onDrag?.({ phase: "start", from: cell, cell });
        onDrag?.({ phase: "end", from: cell, cell: next });
      }
    } else if (event.key === "Enter" || event.key === " ") onCell?.(cell);
    else if (event.ctrlKey || !onKey?.(event, cell)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const states = [onCell && "active", onDrag && "draggable", zoomed && "zoomed"].filter(Boolean);
  const rows = rowsOf(size, drawn);
  return (
    <div ref={frame} class={`sea-board ${states.join(" ")}`} style={{ "--columns": size.width, "--rows": size.height }}>
      <div class="sea-scroll">
        <div class="sea-layout">
          <div class="sea-letters" aria-hidden="true">
            {above.map((name) => (
              <span key={name}>{name}</span>
            ))}
          </div>
          <div class="sea-digits" aria-hidden="true">
            {beside.map((name) => (
              <span key={name}>{name}</span>
            ))}
          </div>
          {children}
          {/* biome-ignore lint/a11y/useSemanticElements: a table cannot be laid exactly over the picture */}
          <div
            ref={grid}
            class="sea-grid"
            role="grid"
            aria-label={label}
            onClick={click}
            onContextMenu={altClick}
            onKeyDown={keyDown}
            onFocusIn={(event) => setFocused(cellOf(event) ?? cursor)}
            {...listeners}
          >
            {rows.map((cells) => (
              // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: only cells take the focus
              <div key={cells[0]} role="row">
                {cells.map((cell) => (
                  // biome-ignore lint/a11y/useSemanticElements: as for the grid
                  <div
                    key={cell}
                    role="gridcell"
                    data-cell={cell}
                    tabIndex={cell === cursor ? 0 : -1}
                    aria-label={describe(cell)}
                  />
                ))}
              </div>
            ))}
          </div>
        </div>
      </div>
      {(cramped || zoomed) && (
        <Button
          icon={zoomed ? "zoomOut" : "zoomIn"}
          label={t(zoomed ? boardWords.zoomOut : boardWords.zoomIn)}
          onClick={() => setZoomed(!zoomed)}
        />
      )}
    </div>
  );
}

/** Where a key moves the cursor, or null if it is not such a key. */
function stepped(board: BoardSize, cell: Cell, { key, ctrlKey }: KeyboardEvent): Cell | null {
  const [column, row] = [columnOf(board, cell), rowOf(board, cell)];
  const [right, bottom] = [board.width - 1, board.height - 1];
  const targets: Record<string, readonly [number, number]> = {
    ArrowLeft: [Math.max(column - 1, 0), row],
    ArrowRight: [Math.min(column + 1, right), row],
    ArrowUp: [column, Math.max(row - 1, 0)],
    ArrowDown: [column, Math.min(row + 1, bottom)],
    Home: [0, ctrlKey ? 0 : row],
    End: [right, ctrlKey ? bottom : row],
    PageUp: [column, 0],
    PageDown: [column, bottom],
  };
  const target = targets[key];
  return target ? target[1] * board.width + target[0] : null;
}
