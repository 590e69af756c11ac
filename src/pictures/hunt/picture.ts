import { type Cast, castOf } from "../../hunt/cast.js";
import type { Side } from "../../hunt/rules.js";
import { el, pen, picture, type SvgAttributes, type SvgNode } from "../svg.js";
import type { HuntDrawing } from "./drawing.js";
import { EDGE_MARGIN, edgeInk } from "./edges.js";
import {
  arrowInk,
  cageInk,
  crossInk,
  labelInk,
  POINT_RADIUS,
  paperInk,
  pathOf,
  pieceInk,
  pointInk,
  translation,
} from "./ink.js";
import { layoutOf, PIECE_RADIUS, type Spot } from "./layout.js";
import { trayInk } from "./tray.js";

/** What a player is doing with the pieces. */
export interface Handling {
  readonly selected: string | null;
  readonly targets: readonly string[];
  /** Where the selected piece is being dragged. */
  readonly carried: Spot | null;
}

export interface HuntPictureOptions {
  /** Gives a point's name as the reader writes it. */
  readonly spell?: (point: string) => string;
  /** What it shows, in words. */
  readonly label?: string;
  /** Makes the points' names large, for a picture that will be printed small. */
  readonly large?: boolean;
  readonly handling?: Handling;
  /** A number for each white piece that stays with it from one drawing to the next, so that it can glide. */
  readonly keys?: readonly number[];
}

// Green rings say that a move is the best, so what is only possible is dotted in ink.
const SELECTED = { class: "selected", r: PIECE_RADIUS + 4, fill: "var(--ink-wash)", ...pen("ink", 3) };
const TARGET = {
  class: "target",
  fill: "var(--ink)",
  "fill-opacity": 0.12,
  ...pen("ink", 2.4),
  "stroke-dasharray": "1 5",
};

/** A hunt board. It knows no rules: it draws what it is handed. */
export function huntPicture(drawing: HuntDrawing, options: HuntPictureOptions = {}): SvgNode {
  const { board, pieces, last, sketch, arrows = [], labels = [] } = drawing;
  const { spell = String, large = false, label, handling, keys } = options;
  const layout = layoutOf(board, drawing.flipped);
  const { width, height, spots, square } = layout;

  // On paper a piece would hide its square's name, so a chessboard is lettered along its edges.
  const edges = large ? edgeInk(layout) : null;
  const margin = edges ? EDGE_MARGIN : 2;

  const rings = (look: SvgAttributes, points: readonly string[]): SvgNode[] =>
    points.map((point) => el("circle", { key: point, ...look, transform: translation(spots.get(point)!) }));
  const piece = (side: Side, point: string, key: string | number): SvgNode => {
    const carried = handling?.selected === point ? handling.carried : null;
    const [x, y] = carried ?? spots.get(point)!;
    // Only a style glides in every browser, and only an attribute is understood by every editor of SVG.
    const place = handling
      ? { class: carried ? "carried" : "gliding", style: `transform: translate(${x}px, ${y}px)` }
      : { transform: translation([x, y]) };
    return el("g", { key, ...place }, pieceInk(side, square || carried ? "" : spell(point), large, castOf(board)));
  };
  const points = [...spots].map(([point, spot]) =>
    el(
      "g",
      { transform: translation(spot) },
      pointInk(edges ? "" : spell(point), { square, large, isEscape: board.escape.includes(point) }),
    ),
  );
  const trail =
    last && el("path", { class: "last", d: pathOf(layout.routeOf(last)), ...pen("trail", 36), opacity: 0.38 });
  const shape = sketch && pathOf(sketch.map((point) => spots.get(point)!));

  return picture(
    { name: "hunt-picture", box: [-margin, -2, width + 2 + margin, height + 2 + margin], label },
    edges,
    paperInk(layout, el("g", {}, trail)),
    el("g", {}, shape && el("path", { class: "sketch", d: shape, ...pen("red", 8), opacity: 0.6 })),
    el(
      "g",
      {},
      points,
      last?.taken?.map((point) => crossInk(spots.get(point)!)),
    ),
    el("g", {}, rings(SELECTED, handling?.selected ? [handling.selected] : [])),
    el("g", {}, rings({ ...TARGET, r: square ? 9 : POINT_RADIUS + 4 }, handling?.targets ?? [])),
    el(
      "g",
      {},
      pieces.white.map((point, index) => piece("white", point, keys?.[index] ?? index)),
      pieces.black !== null && piece("black", pieces.black, "black"),
    ),
    el("g", {}, drawing.caged && pieces.black !== null && cageInk(spots.get(pieces.black)!)),
    el(
      "g",
      {},
      arrows.map((move) => arrowInk(layout.routeOf(move))),
    ),
    el(
      "g",
      {},
      labels.map((item) => labelInk(layout, item)),
    ),
    trayInk(layout, drawing),
  );
}

/** One piece alone, to stand for its side. */
export function piecePicture(side: Side, cast: Cast | null): SvgNode {
  return picture({ name: "hunt-picture", box: [-27, -27, 54, 54] }, pieceInk(side, "", false, cast));
}
