import type { VNode } from "preact";
import { seaShip, UNIT } from "../../../../pictures/sea/ink.js";
import { boundsOf, cellsOfShape, type Shape } from "../../../../sea/shapes.js";
import { Svg } from "../../../kit/ui/svg.js";
import "./board.css";

/** One ship on its own, for a list. The CSS variable `--icon-cell` sets its scale. */
export function ShipIcon({ shape, sunk }: { readonly shape: Shape; readonly sunk?: boolean }): VNode {
  const bounds = boundsOf(shape);
  const [width, height] = [bounds.width * UNIT, bounds.height * UNIT];
  return (
    <svg
      class={sunk ? "sea-picture ship-icon gone" : "sea-picture ship-icon"}
      viewBox={`0 0 ${width} ${height}`}
      style={{ "--columns": bounds.width }}
      aria-hidden="true"
    >
      <Svg node={seaShip(bounds, cellsOfShape(bounds, shape, 0, 0)!)} />
      {sunk && <path class="strike" d={`M2 ${height - 5}L${width - 2} 5`} />}
    </svg>
  );
}
