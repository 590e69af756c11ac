import type { VNode } from "preact";
import { startPosition } from "../../hunt/position.js";
import { presetRules } from "../../hunt/presets.js";
import type { Cell } from "../../sea/cells.js";
import { chartOf } from "../../sea/marks.js";
import { type Outcome, singleShot } from "../../sea/position.js";
import { PRESETS } from "../../sea/presets.js";
import { SeaPicture } from "../boards/sea/picture.js";

const rules = { ...PRESETS.classic, width: 6, height: 6, fleet: [3, 2, 2, 1] };
const FLEET = [[25, 26, 27], [11, 17], [7, 8], [35]];
const SHOTS: readonly (readonly [Cell, Outcome])[] = [
  [21, "miss"],
  [7, "hit"],
  [8, "sunk"],
  [4, "miss"],
  [30, "miss"],
  [26, "hit"],
];

/** A game half played. */
export function SeaArt(): VNode {
  const { marks, sunkShips } = chartOf({ rules, turns: SHOTS.map(([cell, outcome]) => singleShot(cell, outcome)) });
  return <SeaPicture board={rules} ships={FLEET} marks={marks} boxes={sunkShips} selected={[17]} bare />;
}

/** The French Military Game at its start. */
export function HuntArt(): VNode {
  const hunt = presetRules();
  const { white, black } = startPosition(hunt);
  const at = (point: string): { cx: number; cy: number } => ({
    cx: hunt.points[point]![0] * 26,
    cy: 104 - hunt.points[point]![1] * 26,
  });
  return (
    <svg class="hunt-art" viewBox="-31 -9 114 122" aria-hidden="true">
      <path d={hunt.lines.map(([from, to]) => `M${at(from).cx} ${at(from).cy}L${at(to).cx} ${at(to).cy}`).join("")} />
      {Object.keys(hunt.points).map((point) => {
        const piece = white.includes(point) ? "white" : point === black ? "black" : undefined;
        return <circle key={point} class={piece} r={piece ? 7.5 : 2.5} {...at(point)} />;
      })}
    </svg>
  );
}
