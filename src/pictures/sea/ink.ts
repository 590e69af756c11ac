import { type BoardSize, type Cell, columnOf, rowOf } from "../../sea/cells.js";
import type { Ship } from "../../sea/fleet.js";
import type { Mark } from "../../sea/marks.js";
import { boundsOf, shapeOfCells } from "../../sea/shapes.js";
import { el, pen, type SvgNode, text } from "../svg.js";

/** A cell's side in the picture's own units. */
export const UNIT = 40;

export const SQUARE = "M-20-20h40v40h-40z";
export const CROSS = "M-11-12Q1-2 12 11M11-12Q-2 0-11 12";
export const WAVE = "M-13 2q4-7 9-1t9 0 8-2";
const HATCH = "M-20-7l13-13M-20 7L7-20M-20 20l40-40M-7 20L20-7M7 20L20 7";

export function centreOf(board: BoardSize, cell: Cell): string {
  return `${(columnOf(board, cell) + 0.5) * UNIT} ${(rowOf(board, cell) + 0.5) * UNIT}`;
}

/** The edge of any set of cells. */
export function outlineOf(board: BoardSize, cells: readonly Cell[]): string {
  const sides = cells.map((cell) => {
    const [column, row] = [columnOf(board, cell), rowOf(board, cell)];
    const [x, y] = [column * UNIT, row * UNIT];
    return [
      cells.includes(cell - board.width) ? "" : `M${x} ${y}h${UNIT}`,
      cells.includes(cell + board.width) ? "" : `M${x} ${y + UNIT}h${UNIT}`,
      column > 0 && cells.includes(cell - 1) ? "" : `M${x} ${y}v${UNIT}`,
      column < board.width - 1 && cells.includes(cell + 1) ? "" : `M${x + UNIT} ${y}v${UNIT}`,
    ].join("");
  });
  return sides.join("");
}

/** The lines between the cells. */
export function ruling({ width, height }: BoardSize): SvgNode {
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x * UNIT} 0v${height * UNIT}`);
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y * UNIT}h${width * UNIT}`);
  return el("path", { class: "ruling", ...pen("ruling", Math.max(1.2, width / 10)), d: [...down, ...across].join("") });
}

/** A ghost is in dashes. A wreck is red, with a small cross for each cell in place of a cabin. */
const SHIP_LOOKS = {
  afloat: { class: "ship", ink: "ink", deck: "m-5-4h8v8h-8z" },
  ghost: { class: "ship ghost", ink: "ink", deck: "" },
  wreck: { class: "ship wreck", ink: "red", deck: "m-6-5l10 10m0-10l-10 10" },
} as const;

/** A straight ship has a bow and a stern. Any other shape is a raft that follows its cells. */
export function seaShip(
  board: BoardSize,
  ship: Ship,
  state: keyof typeof SHIP_LOOKS = "afloat",
  decks = ship,
): SvgNode {
  const [look, ghost] = [SHIP_LOOKS[state], state === "ghost"];
  const { width, height } = boundsOf(shapeOfCells(board, ship));
  const straight = Math.min(width, height) === 1 && width * height === ship.length;
  const hull = {
    class: "hull",
    d: `M-9-13H${(ship.length - 1) * UNIT - 3}q14 1 21 13q-7 12-21 13H-9q-7 0-7-8v-10q0-8 7-8z`,
    transform: `translate(${centreOf(board, Math.min(...ship))})${height > 1 ? " rotate(90)" : ""}`,
    ...(ghost && { "stroke-dasharray": "5 5", "fill-opacity": 0.6 }),
  };
  const deck = decks.map((cell) => `M${centreOf(board, cell)}${look.deck}`).join("");
  return el(
    "g",
    {
      key: ship.join(),
      class: look.class,
      ...(ghost && { opacity: 0.75 }),
      fill: `var(--${look.ink}-wash)`,
      ...pen(look.ink, 2.2),
    },
    straight ? el("path", hull) : raft(board, ship, look.ink),
    !ghost && el("path", { class: "deck", d: deck, ...(state === "afloat" && { "stroke-width": 1.4, opacity: 0.55 }) }),
  );
}

function raft(board: BoardSize, ship: Ship, ink: "ink" | "red"): SvgNode[] {
  const links = ship.map((cell) => {
    const [hasRight, hasLeft] = [columnOf(board, cell) < board.width - 1, columnOf(board, cell) > 0];
    const [right, left] = [hasRight && ship.includes(cell + 1), hasLeft && ship.includes(cell - 1)];
    const down = ship.includes(cell + board.width);
    const downRight = hasRight && ship.includes(cell + board.width + 1);
    const downLeft = hasLeft && ship.includes(cell + board.width - 1);
    const from = `M${centreOf(board, cell)}`;
    if (right && down && downRight) return `${from}h${UNIT}v${UNIT}h-${UNIT}z`;
    // Cells that meet only at a corner are joined across it.
    const corners = [downRight && !right && UNIT, downLeft && !left && -UNIT].filter((step) => step && !down);
    const slants = corners.map((step) => `${from}l${step} ${UNIT}`).join("");
    return `${from}h${right ? UNIT : 0}${from}v${down ? UNIT : 0}${slants}`;
  });
  return [
    el("path", { class: "raft-edge", d: links.join(""), "stroke-width": 31 }),
    el("path", { class: "raft", d: links.join(""), ...pen(`${ink}-wash`, 26.6) }),
  ];
}

/** A mark about the origin. `alone` says that nothing else is written in its cell. */
export function markInk(mark: Mark, alone: boolean): SvgNode | null {
  switch (mark) {
    case "miss":
      return el("circle", { key: "miss", class: "miss", r: 5, fill: "var(--ink)" });
    case "empty":
      return el("circle", { key: "empty", class: "empty", r: 2.4, fill: "var(--pencil)" });
    case "hit":
    case "sunk":
      return el("path", { key: "cross", class: `cross ${mark}`, d: CROSS, ...pen("red", mark === "hit" ? 4 : 2.8) });
    case "unsure":
      return el(
        "g",
        { key: "unsure", class: "unsure" },
        el("rect", { x: -17, y: -17, width: 34, height: 34, rx: 9, ...pen("ink", 1.4), "stroke-dasharray": "3 4" }),
        alone && text({ fill: "var(--ink)", "font-size": 20 }, "?"),
      );
    case "blocked":
      return el("path", {
        key: "blocked",
        class: "blocked",
        d: SQUARE + HATCH,
        fill: "var(--line)",
        ...pen("pencil", 1),
      });
    case "unknown":
      return null;
  }
}
