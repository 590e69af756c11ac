import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { HuntDrawing } from "../../../../pictures/hunt/drawing.js";
import { type HuntPictureOptions, huntPicture } from "../../../../pictures/hunt/picture.js";
import { Svg } from "../../../kit/ui/svg.js";
import { spelt } from "./drawing.js";
import "./board.css";

/** The board as a still picture in the reader's letters, for a page, for print and for `downloadSvg`. */
export function HuntPicture({
  label,
  large,
  handling,
  ...drawing
}: HuntDrawing & Omit<HuntPictureOptions, "spell" | "keys">): VNode {
  const keys = useSteadyKeys(drawing.pieces.white);
  const pieces = { ...drawing.pieces, white: [...keys.keys()] };
  const spell = (point: string): string => spelt(drawing.board, point);
  return (
    <Svg node={huntPicture({ ...drawing, pieces }, { label, large, handling, spell, keys: [...keys.values()] })} />
  );
}

/** A number for the piece on each point. Each piece keeps its number and its order from one drawing to the next. */
function useSteadyKeys(points: readonly string[]): ReadonlyMap<string, number> {
  const keys = useRef(new Map<string, number>());
  const arrived = points.filter((point) => !keys.current.has(point));
  const stayed = [...keys.current].flatMap(([point, key]) => {
    const now = points.includes(point) ? point : arrived.shift();
    return now === undefined ? [] : [[now, key] as const];
  });
  const unused = Math.max(-1, ...keys.current.values()) + 1;
  keys.current = new Map([...stayed, ...arrived.map((point, index) => [point, unused + index] as const)]);
  return keys.current;
}
