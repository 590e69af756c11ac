import type { VNode } from "preact";
import { type BoardSize, type Cell, columnOf, rowOf } from "../../../sea/cells.js";
import type { Ship } from "../../../sea/fleet.js";
import { boundsOf, shapeOfCells } from "../../../sea/shapes.js";

/** A cell's side in the picture's own units. */
export const UNIT = 40;

export function centreOf(board: BoardSize, cell: Cell): string {
  return `${(columnOf(board, cell) + 0.5) * UNIT} ${(rowOf(board, cell) + 0.5) * UNIT}`;
}

/** The edge of any set of cells. */
export function outlineOf(board: BoardSize, cells: readonly Cell[]): string {
  const sides = cells.map((cell) => {
    const [column, row] = [columnOf(board, cell), rowOf(board, cell)];
    const [x, y] = [column * UNIT, row * UNIT];
    return [
      cells.includes(cell - board.width) ? "" : `M${x} ${y}h${UNIT}`,
      cells.includes(cell + board.width) ? "" : `M${x} ${y + UNIT}h${UNIT}`,
      column > 0 && cells.includes(cell - 1) ? "" : `M${x} ${y}v${UNIT}`,
      column < board.width - 1 && cells.includes(cell + 1) ? "" : `M${x + UNIT} ${y}v${UNIT}`,
    ].join("");
  });
  return sides.join("");
}

interface ShipProps {
  readonly board: BoardSize;
  readonly ship: Ship;
  readonly ghost?: boolean;
}

/** A straight ship has a bow and a stern. Any other shape is a raft that follows its cells. */
export function InkShip({ board, ship, ghost }: ShipProps): VNode {
  const { width, height } = boundsOf(shapeOfCells(board, ship));
  const straight = Math.min(width, height) === 1 && width * height === ship.length;
  const end = (ship.length - 1) * UNIT;
  const hull = `M-9-13H${end - 3}q14 1 21 13q-7 12-21 13H-9q-7 0-7-8v-10q0-8 7-8z`;
  const place = `translate(${centreOf(board, Math.min(...ship))})${height > 1 ? " rotate(90)" : ""}`;
  return (
    <g class={ghost ? "ship ghost" : "ship"}>
      {straight ? <path class="hull" d={hull} transform={place} /> : <Raft board={board} ship={ship} />}
      {!ghost && <path class="deck" d={ship.map((cell) => `M${centreOf(board, cell)}m-5-4h8v8h-8z`).join("")} />}
    </g>
  );
}

function Raft({ board, ship }: ShipProps): VNode {
  const links = ship.map((cell) => {
    const right = columnOf(board, cell) < board.width - 1 && ship.includes(cell + 1);
    const down = ship.includes(cell + board.width);
    const from = `M${centreOf(board, cell)}`;
    if (right && down && ship.includes(cell + board.width + 1)) return `${from}h${UNIT}v${UNIT}h-${UNIT}z`;
    return `${from}h${right ? UNIT : 0}${from}v${down ? UNIT : 0}`;
  });
  return (
    <>
      <path class="raft-edge" d={links.join("")} />
      <path class="raft" d={links.join("")} />
    </>
  );
}
