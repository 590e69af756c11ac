import type { VNode } from "preact";
import { ruling, seaShip, UNIT } from "../../../../pictures/sea/ink.js";
import { pen } from "../../../../pictures/svg.js";
import { type BoardSize, columnOf, rowOf } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { grownArea } from "../../../../sea/reasons/sure-cell.js";
import { boundsOf, shapeOfCells } from "../../../../sea/shapes.js";
import { Svg } from "../../../kit/ui/svg.js";

/** The area of a straight ship that has grown by half a cell all round. */
interface GrownProps {
  readonly board: BoardSize;
  readonly ships: Fleet;
  /** From 0 to 1, where each ship has grown by half a cell. */
  readonly growth: number;
  readonly label?: string;
}

/** Straight ships inside their grown rectangles, on a board that has grown as much. */
export function GrownPicture({ board, ships, growth, label }: GrownProps): VNode {
  const margin = (growth * UNIT) / 2;
  const [width, height] = [board.width * UNIT, board.height * UNIT];
  const grown = (x: number, y: number, across: number, down: number): Record<string, number> => ({
    x: x - margin,
    y: y - margin,
    width: across + 2 * margin,
    height: down + 2 * margin,
  });
  const edge = UNIT / 2 + 3;
  return (
    <svg
      class="sea-picture grown"
      viewBox={[-edge, -edge, width + 2 * edge, height + 2 * edge].join(" ")}
      role="img"
      aria-label={label}
    >
      <rect class="sheet" {...grown(0, 0, width, height)} />
      <Svg node={ruling(board)} />
      {ships.map((ship) => {
        const size = boundsOf(shapeOfCells(board, ship));
        const [x, y] = [columnOf(board, ship[0]!) * UNIT, rowOf(board, ship[0]!) * UNIT];
        const tile = grown(x, y, size.width * UNIT, size.height * UNIT);
        return (
          <g key={ship.join()}>
            <rect class={`tile size-${ship.length}`} {...tile} />
            <Svg node={seaShip(board, ship)} />
            {growth === 1 && (
              <text class="area" x={x - UNIT / 4} y={y - UNIT / 4}>
                {grownArea(ship.length)}
              </text>
            )}
          </g>
        );
      })}
      <rect class="frame" {...pen("ink", 2.4)} {...grown(0, 0, width, height)} />
    </svg>
  );
}
