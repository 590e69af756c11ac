import type { VNode } from "preact";
import { startPosition } from "../../../hunt/position.js";
import { presetRules } from "../../../hunt/presets.js";
import "./art.css";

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
