import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type HuntPictureOptions, huntPicture } from "../../../../pictures/hunt/picture.js";
import { Svg } from "../../../kit/ui/svg.js";
import { type HuntDrawing, spelt } from "./drawing.js";
import "./board.css";

/** The board as a still picture in the reader's letters, for a page, for print and for `downloadSvg`. */
export function HuntPicture({
  label,
  large,
  handling,
  ...drawing
}: HuntDrawing & Omit<HuntPictureOptions, "spell">): VNode {
  const pieces = { white: useSteadyOrder(drawing.pieces.white), black: drawing.pieces.black };
  const spell = (point: string): string => spelt(drawing.board, point);
  return <Svg node={huntPicture({ ...drawing, pieces }, { label, large, handling, spell })} />;
}

/** The same points, ordered so that each piece keeps its index from one drawing to the next, and so can glide. */
function useSteadyOrder(points: readonly string[]): readonly string[] {
  const order = useRef(points);
  const arrived = points.filter((point) => !order.current.includes(point));
  order.current =
    order.current.length === points.length
      ? order.current.map((point) => (points.includes(point) ? point : arrived.shift()!))
      : points;
  return order.current;
}
