import type { VNode } from "preact";
import type { HuntDrawing } from "../../../../pictures/hunt/drawing.js";
import { describePieces } from "../board/drawing.js";
import { HuntPicture } from "../board/picture.js";

/** A picture for paper, described by where the pieces stand. */
export function huntFigure(drawing: HuntDrawing): VNode {
  return <HuntPicture {...drawing} label={describePieces(drawing)} large />;
}
