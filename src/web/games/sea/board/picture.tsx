import type { VNode } from "preact";
import type { SeaDrawing } from "../../../../pictures/sea/drawing.js";
import { type SeaPictureOptions, seaPicture } from "../../../../pictures/sea/picture.js";
import { letteredRows, letters } from "../../../kit/settings.js";
import { Svg } from "../../../kit/ui/svg.js";
import "./board.css";

/** The board as a still picture in the reader's letters, for a page, for print and for `downloadSvg`. */
export function SeaPicture({
  label,
  bare,
  large,
  ...drawing
}: SeaDrawing & Omit<SeaPictureOptions, "letters" | "letteredRows">): VNode {
  return (
    <Svg node={seaPicture(drawing, { label, bare, large, letters: letters.value, letteredRows: letteredRows.value })} />
  );
}
