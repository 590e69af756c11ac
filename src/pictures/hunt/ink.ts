import type { Cast } from "../../hunt/cast.js";
import type { Side } from "../../hunt/rules.js";
import { el, pen, type SvgNode, text } from "../svg.js";
import { animalInk } from "./animals.js";
import type { MoveLabel } from "./drawing.js";
import { along, type Layout, lengthOf, PIECE_RADIUS, type Spot } from "./layout.js";

export const POINT_RADIUS = 14;
const LARGE_POINT_RADIUS = 18;
/** By a name's length. A longer name is written under its point. */
const NAME_SIZES = { usual: [0, 17, 16, 11], large: [0, 27, 21, 15] };

const SIDE_COLOURS = {
  white: { body: "white-piece", edge: "white-ink", mark: "white-ink" },
  black: { body: "black-piece", edge: "black-edge", mark: "black-ink" },
};

export const pathOf = (route: readonly Spot[]): string => `M${route.join("L")}`;

export const translation = (spot: Spot): string => `translate(${spot})`;

/** Squared paper with the board's lines on it, or a chessboard. `under` is drawn below the lines. */
export function paperInk(layout: Layout, under: SvgNode): SvgNode {
  const { width, spots, step, square, strokes } = layout;
  const height = layout.height - layout.tray;
  const sheet = { class: "sheet", width, height, fill: "var(--sheet)" };
  if (square) {
    const dark = [...spots.values()].map(
      ([x, y]) => `M${x - square / 2} ${y - square / 2}h${square}v${square}h-${square}z`,
    );
    return el(
      "g",
      {},
      el("rect", sheet),
      el("path", { class: "dark-squares", d: dark.join(""), fill: "var(--dark-square)", ...pen("ruling", 1) }),
      el("rect", { class: "frame", width, height, ...pen("ink", 2.2) }),
      under,
    );
  }
  const [x, y] = spots.values().next().value!;
  const ruled = (through: number, size: number): number[] =>
    Array.from(
      { length: Math.ceil(size / (step / 2)) },
      (_, line) => (through % (step / 2)) + (line * step) / 2,
    ).filter((offset) => offset > 1 && offset < size - 1);
  const ruling = [
    ...ruled(x, width).map((offset) => `M${offset} 0v${height}`),
    ...ruled(y, height).map((offset) => `M0 ${offset}h${width}`),
  ];
  return el(
    "g",
    {},
    el("rect", { ...sheet, rx: 8, ...pen("ruling", 1) }),
    el("path", { class: "ruling", d: ruling.join(""), ...pen("ruling", 1), opacity: 0.6 }),
    under,
    el("path", { class: "lines", d: strokes.map(pathOf).join(""), ...pen("ink", 2.2) }),
  );
}

interface PointLook {
  readonly square: number | null;
  readonly isEscape: boolean;
  readonly large: boolean;
}

export function pointInk(name: string, { square, isEscape, large }: PointLook): (SvgNode | false | null)[] {
  const small = { fill: "var(--ink)", "font-size": large ? 19 : 11 };
  if (square) {
    const corner = { x: 2 - square / 2, y: (large ? 10 : 7) - square / 2, "text-anchor": "start" };
    return [
      isEscape && fir([square / 2 - 8, square / 2 - 3]),
      text({ class: "square-name", ...corner, ...small }, name),
    ];
  }
  const below = { class: "long-name", y: PIECE_RADIUS + 8, "paint-order": "stroke", ...pen("sheet", 4) };
  const r = large ? LARGE_POINT_RADIUS : POINT_RADIUS;
  return [
    isEscape && fir([PIECE_RADIUS + 9, 12]),
    el("circle", { class: "point", r, fill: "var(--ink-wash)", ...pen("ink", 0.8) }),
    nameInk(name, "ink", large) ?? text({ ...below, ...small }, name),
  ];
}

function nameInk(name: string, colour: string, large: boolean): SvgNode | null {
  const size = NAME_SIZES[large ? "large" : "usual"][name.length];
  return size ? text({ class: "name", fill: `var(--${colour})`, "font-size": size, "font-weight": 600 }, name) : null;
}

/** Marks a point where the runner gets away, into the wood. */
function fir(at: Spot): SvgNode {
  const tree = { d: "M0 0v-3h-5l3-4h-2l4-7 4 7h-2l3 4h-5", fill: "var(--good)", ...pen("good", 1.2) };
  return el("path", { class: "escape", ...tree, transform: translation(at) });
}

/** It shows the name of the point that it covers, so that moves can still be read off the board. */
export function pieceInk(side: Side, name: string, large: boolean, cast: Cast | null): SvgNode {
  const { body, edge, mark } = SIDE_COLOURS[side];
  if (cast) {
    const tag = nameInk(name, mark, large);
    const disc = el("circle", { r: POINT_RADIUS + 1, fill: `var(--${body})`, ...pen(edge, 2) });
    return el(
      "g",
      { class: `piece ${side}`, "data-cast": cast },
      animalInk(cast, side),
      tag && el("g", { transform: "translate(-18 17) scale(0.62)" }, disc, tag),
    );
  }
  return el(
    "g",
    { class: `piece ${side}` },
    el("circle", { class: "shadow", cx: 1, cy: 2.5, r: PIECE_RADIUS, fill: "#000000", opacity: 0.28 }),
    el("circle", { class: "body", r: PIECE_RADIUS - 1, fill: `var(--${body})`, ...pen(edge, large ? 4.5 : 3) }),
    !large && el("circle", { class: "groove", r: PIECE_RADIUS - 7, ...pen(mark, 1.2), opacity: 0.55 }),
    nameInk(name, mark, large),
  );
}

export function cageInk(at: Spot): SvgNode {
  const bars = "M-27-27h54v54h-54zM-13.5-27v54M0-27v54M13.5-27v54";
  return el("path", { class: "cage", d: bars, ...pen("red", 2.6), transform: translation(at) });
}

/** Marks where a piece was taken. */
export const crossInk = (at: Spot): SvgNode =>
  el("path", {
    class: "taken",
    d: "M-15-15L15 15M15-15L-15 15",
    ...pen("red", 3.4),
    opacity: 0.75,
    transform: translation(at),
  });

export function arrowInk(route: readonly Spot[]): SvgNode {
  if (lengthOf(route) === 0) {
    return el("circle", {
      class: "arrow",
      r: PIECE_RADIUS,
      ...pen("good", 7),
      opacity: 0.9,
      transform: translation(route[0]!),
    });
  }
  const [start, end] = [PIECE_RADIUS + 2, lengthOf(route) - POINT_RADIUS - 13];
  const corners = route.filter((_, index) => {
    const reach = lengthOf(route.slice(0, index + 1));
    return reach > start && reach < end;
  });
  const shaft = [along(route, start).spot, ...corners, along(route, end).spot];
  const { spot, angle } = along(route, end);
  const transform = `${translation(spot)} rotate(${angle})`;
  return el(
    "g",
    { class: "arrow", opacity: 0.9 },
    el("path", { class: "shaft", d: pathOf(shaft), ...pen("good", 9) }),
    el("path", { class: "head", d: "M-2-12L15 0-2 12z", fill: "var(--good)", transform }),
  );
}

export function labelInk(layout: Layout, { move, side, best, text: value }: MoveLabel): SvgNode {
  const route = layout.routeOf(move);
  // Chains share their first jumps, so each is labelled near its end. A drop is labelled beside its point.
  const reach = move.landings
    ? lengthOf(route) - 0.45 * layout.step
    : Math.min(lengthOf(route) / 2 + 3, 0.7 * layout.step);
  const [x, y] = route[0]!;
  const { spot, angle } = move.from === null ? { spot: [x + 20, y - 20] as const, angle: 135 } : along(route, reach);
  // A large board is drawn small, and its labels must stay readable.
  const scale = Math.min(Math.max(Math.max(layout.width, layout.height) / 480, 1), 1.3);
  const { body, edge, mark } = SIDE_COLOURS[side];
  const disc = { d: "M7.5-8.5L19 0 7.5 8.5A11.3 11.3 0 117.5-8.5z", fill: `var(--${body})`, ...pen(edge, 1.3) };
  const transform = `${translation(spot)} scale(${scale})`;
  return el(
    "g",
    { key: `${move.from} ${move.landings ?? move.to}`, class: `label ${side}${best ? " best" : ""}`, transform },
    best && el("circle", { class: "ring", r: 15, fill: "var(--good)" }),
    el("path", { class: "disc", ...disc, transform: `rotate(${angle})` }),
    text({ fill: `var(--${mark})`, "font-size": [15, 13][value.length - 1] ?? 9.5, "font-weight": 700 }, value),
  );
}
