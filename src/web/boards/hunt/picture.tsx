import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Side } from "../../../hunt/rules.js";
import { language } from "../../shell/settings.js";
import { type HuntDrawing, spelt } from "./drawing.js";
import { Arrow, Cage, Label, Paper, Piece, POINT_RADIUS, Point, pathOf, translation } from "./ink.js";
import { layoutOf, PIECE_RADIUS, type Spot } from "./layout.js";
import "./board.css";

/** What a player is doing with the pieces. */
interface Handling {
  readonly selected: string | null;
  readonly targets: readonly string[];
  /** Where the selected piece is being dragged. */
  readonly carried: Spot | null;
}

interface PictureProps extends HuntDrawing {
  /** What it shows, in words. Without them it is hidden from screen readers. */
  readonly label?: string;
  readonly handling?: Handling;
}

/** The board as a still picture, for a page, for print and for `downloadSvg`. */
export function HuntPicture({ label, handling, ...drawing }: PictureProps): VNode {
  const { board, pieces, last, sketch, arrows = [], labels = [] } = drawing;
  const layout = layoutOf(board, drawing.flipped);
  const { width, height, spots, square } = layout;
  const white = useSteadyOrder(pieces.white);
  const paper = useMemo(() => <Paper layout={layout} />, [layout]);
  const lines = useMemo(() => !square && <path class="lines" d={layout.strokes.map(pathOf).join("")} />, [layout]);
  const points = useMemo(
    () =>
      [...spots].map(([point, spot]) => (
        <g key={point} transform={translation(spot)}>
          <Point name={spelt(board, point)} square={square} isEscape={board.escape.includes(point)} />
        </g>
      )),
    [layout, language.value],
  );

  const rings = (name: string, radius: number, at: readonly string[]): VNode[] =>
    at.map((point) => <circle key={point} class={name} r={radius} transform={translation(spots.get(point)!)} />);
  const piece = (side: Side, point: string, key: string | number): VNode => {
    const carried = handling?.selected === point ? handling.carried : null;
    const [x, y] = carried ?? spots.get(point)!;
    // Only a style glides in every browser, and only an attribute is understood by every editor of SVG.
    const place = handling
      ? { class: carried ? "carried" : "gliding", style: { transform: `translate(${x}px, ${y}px)` } }
      : { transform: translation([x, y]) };
    return (
      <g key={key} {...place}>
        <Piece side={side} name={square || carried ? "" : spelt(board, point)} />
      </g>
    );
  };

  return (
    <svg
      class="hunt-picture"
      viewBox={`-2 -2 ${width + 4} ${height + 4}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {paper}
      {last && <path class="last" d={pathOf(layout.routeOf(last))} />}
      {lines}
      {sketch && <path class="sketch" d={pathOf(sketch.map((point) => spots.get(point)!))} />}
      <g>{points}</g>
      <g>{rings("selected", PIECE_RADIUS + 4, handling?.selected ? [handling.selected] : [])}</g>
      <g>{rings("target", square ? 9 : POINT_RADIUS + 4, handling?.targets ?? [])}</g>
      <g>
        {white.map((point, index) => piece("white", point, index))}
        {piece("black", pieces.black, "black")}
      </g>
      {drawing.caged && <Cage at={spots.get(pieces.black)!} />}
      <g>
        {arrows.map((move) => (
          <Arrow key={`${move.from} ${move.to}`} route={layout.routeOf(move)} />
        ))}
      </g>
      <g>
        {labels.map((item) => (
          <Label key={`${item.move.from} ${item.move.to}`} layout={layout} label={item} />
        ))}
      </g>
    </svg>
  );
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
