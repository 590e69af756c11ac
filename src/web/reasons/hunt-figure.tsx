import type { VNode } from "preact";
import { describePieces, type HuntDrawing } from "../boards/hunt/drawing.js";
import { HuntPicture } from "../boards/hunt/picture.js";

/** A picture for paper, described by where the pieces stand. */
export function huntFigure(drawing: HuntDrawing): VNode {
  return <HuntPicture {...drawing} label={describePieces(drawing)} large />;
}
