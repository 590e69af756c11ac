import { type BoardDraft, draftOf, EMPTY_DRAFT } from "../../../../../hunt/draft.js";
import { strokesOf } from "../../../../../hunt/drawing.js";
import type { Coordinates, Rules } from "../../../../../hunt/rules.js";
import { bowed, distance, type Layout, leastGap, type Spot, spreadOut } from "../../../../../pictures/hunt/layout.js";
import { type DrawnBoard, PAPER_SIDES, type Paper } from "../../stored.js";
import type { Line } from "./edits.js";

/** The side of one square, in the picture's units. */
export const STEP = 70;

export const BLANK: DrawnBoard = {
  draft: EMPTY_DRAFT,
  paper: { left: 0, bottom: 0, side: PAPER_SIDES.usual, unit: 1 },
};

/** The first and the last crossing that the points need, along one axis. */
function reach({ points }: BoardDraft, unit: number, axis: 0 | 1): readonly [number, number] {
  const steps = Object.values(points).map((place) => tidy(place[axis] / unit));
  return steps.length > 0 ? [Math.floor(Math.min(...steps)), Math.ceil(Math.max(...steps))] : [0, 0];
}

/** Without the last digits that multiplying leaves, so that one crossing always has the same coordinates. */
const tidy = (value: number): number => Number(value.toPrecision(12));

export function leastSide(draft: BoardDraft, unit: number): number {
  const spans = [reach(draft, unit, 0), reach(draft, unit, 1)].map(([first, last]) => last - first + 1);
  return Math.max(...spans, PAPER_SIDES.least);
}

/** Paper of this size, with the drawing in its middle. */
export function paperAround(draft: BoardDraft, side: number, unit: number): Paper {
  const start = ([first, last]: readonly [number, number]): number => first - Math.floor((side - 1 - last + first) / 2);
  return { left: start(reach(draft, unit, 0)), bottom: start(reach(draft, unit, 1)), side, unit };
}

/** Lays any board on paper with a margin round it. The squares are scaled to suit, and the board keeps its numbers. */
export function onPaper(rules: Rules): DrawnBoard {
  const draft = draftOf(spreadOut(rules));
  const places = Object.values(draft.points);
  const [span, room] = [leastSide(draft, 1), PAPER_SIDES.most - 2];
  const isWhole = places.flat().every(Number.isInteger) && span <= room;
  const extent = (axis: 0 | 1): number =>
    Math.max(...places.map((place) => place[axis])) - Math.min(...places.map((place) => place[axis]));
  const unit = isWhole ? 1 : Math.max(leastGap(places), extent(0) / (room - 3), extent(1) / (room - 3));
  return { draft, paper: paperAround(draft, Math.max(leastSide(draft, unit) + 2, PAPER_SIDES.usual), unit) };
}

/** A point, or a free crossing where one may be set. */
export interface Site {
  readonly place: Coordinates;
  readonly spot: Spot;
  readonly point?: string;
}

/** Its `spots` are the sites, by their places, since a site stays the same one as points come and go. */
export interface PaperLayout extends Layout {
  readonly sites: ReadonlyMap<string, Site>;
  /** In the order of `strokes`. */
  readonly lines: readonly Line[];
}

export function layOut({ draft, paper: { left, bottom, side, unit } }: DrawnBoard): PaperLayout {
  const spotOf = ([x, y]: Coordinates): Spot => [
    tidy((x / unit - left + 0.5) * STEP),
    tidy((bottom + side - 0.5 - y / unit) * STEP),
  ];
  const points = Object.entries(draft.points).map(([point, place]) => ({ point, place, spot: spotOf(place) }));
  const crossings = Array.from({ length: side * side }, (_, index): Site => {
    const place = [tidy((left + (index % side)) * unit), tidy((bottom + Math.floor(index / side)) * unit)] as const;
    return { place, spot: spotOf(place) };
  });
  const free = crossings.filter(({ spot }) => points.every((point) => distance(spot, point.spot) > 0.7 * STEP));
  const inOrder = [...points, ...free].sort((a, b) => a.spot[1] - b.spot[1] || a.spot[0] - b.spot[0]);
  const sites = new Map<string, Site>(inOrder.map((site) => [site.place.join(" "), site]));
  const obstacles = points.map(({ spot }) => spot);
  return {
    width: side * STEP,
    height: side * STEP,
    step: STEP,
    square: null,
    tray: 0,
    sites,
    spots: new Map([...sites].map(([key, { spot }]) => [key, spot])),
    lines: draft.lines,
    strokes: strokesOf(draft).map(({ path }) => bowed(path.map(spotOf), obstacles)),
    routeOf: ({ from, to }) => [spotOf(draft.points[from ?? to]!), spotOf(draft.points[to]!)],
  };
}

/** What an eraser on this spot touches. A point has the first claim, but leaves the middle of a short line free. */
export function erasableAt({ sites, strokes, lines }: PaperLayout, spot: Spot): string | Line | undefined {
  const point = [...sites.values()].find((site) => site.point && distance(site.spot, spot) < 0.32 * STEP)?.point;
  const gaps = strokes.map((path) => Math.min(...path.slice(1).map((end, at) => gapTo(path[at]!, end, spot))));
  const least = Math.min(...gaps);
  return point ?? (least < 0.3 * STEP ? lines[gaps.indexOf(least)] : undefined);
}

function gapTo(a: Spot, b: Spot, spot: Spot): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = Math.min(Math.max(((spot[0] - a[0]) * dx + (spot[1] - a[1]) * dy) / (dx * dx + dy * dy), 0), 1);
  return distance([a[0] + share * dx, a[1] + share * dy], spot);
}
