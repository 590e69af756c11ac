import type { BoardDraft } from "../../../../../hunt/draft.js";
import { pathOf, pieceInk, pointInk, translation } from "../../../../../pictures/hunt/ink.js";
import { along, lengthOf, PIECE_RADIUS, type Spot } from "../../../../../pictures/hunt/layout.js";
import { el, pen, picture, type SvgNode } from "../../../../../pictures/svg.js";
import { type PaperLayout, STEP } from "./paper.js";

/** The site that a line or a move starts from, and where the pointer has taken it. */
export interface Stretch {
  readonly from: Spot;
  readonly to: Spot | null;
}

/** A draft on its paper. Arrowheads mark the lines that White may walk only one way. */
export function draftPicture(draft: BoardDraft, layout: PaperLayout, stretch: Stretch | null): SvgNode {
  const { width, height, sites, strokes, lines } = layout;
  const offsets = Array.from({ length: width / STEP }, (_, line) => (line + 0.5) * STEP);
  const ruling = offsets.map((offset) => `M${offset} 0v${height}M0 ${offset}h${width}`).join("");
  const dots = [...sites.values()].flatMap(({ point, spot }) => (point ? [] : `M${spot}h0`)).join("");
  const points = [...sites.values()].flatMap(({ point, spot }) => {
    if (!point) return [];
    const side = draft.white.includes(point) ? "white" : draft.black === point && "black";
    const look = { square: null, large: false, isEscape: draft.escape.includes(point) };
    const piece = side && pieceInk(side, point, false, null);
    return el("g", { key: point, transform: translation(spot) }, pointInk(point, look), piece);
  });
  const arrowheads = lines.map(([from, to], index) => {
    const rise = draft.points[to]![1] - draft.points[from]![1];
    return !draft.retreat && rise !== 0 && arrowhead(rise > 0 ? strokes[index]! : strokes[index]!.toReversed());
  });
  const held = stretch && [
    el("circle", { r: PIECE_RADIUS + 5, transform: translation(stretch.from), ...pen("red", 3) }),
    stretch.to && el("path", { d: pathOf([stretch.from, stretch.to]), ...pen("red", 3), "stroke-dasharray": "2 7" }),
  ];
  return picture(
    { name: "hunt-picture", box: [0, 0, width, height] },
    el("rect", { class: "sheet", width, height, rx: 8, ...pen("ruling", 1) }),
    el("path", { d: ruling, ...pen("ruling", 1), opacity: 0.6 }),
    el("path", { d: dots, ...pen("pencil", 6) }),
    el("path", { class: "lines", d: strokes.map(pathOf).join(""), ...pen("ink", 2.6) }),
    el("g", {}, arrowheads),
    el("g", {}, points),
    el("g", {}, held),
  );
}

/** Short of the middle on a longer line, where two diagonals may cross. */
function arrowhead(route: readonly Spot[]): SvgNode {
  const { spot, angle } = along(route, Math.min(lengthOf(route), STEP) / 2);
  const transform = `${translation(spot)} rotate(${angle})`;
  return el("path", { class: "one-way", d: "M-3-5L3 0-3 5", ...pen("ink", 2.2), transform });
}
