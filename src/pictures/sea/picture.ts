import { LATIN_LETTERS } from "../../core/letters.js";
import { allCells, type BoardSize, type Cell } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { type Box, el, pen, picture, type SvgAttributes, type SvgNode, text } from "../svg.js";
import { chanceAt, type SeaDrawing, wholePercent } from "./drawing.js";
import { CROSS, centreOf, markInk, outlineOf, ruling, SQUARE, seaShip, UNIT, WAVE } from "./ink.js";
import { edgeLabels, flippedDrawing } from "./lettered-rows.js";

export interface SeaPictureOptions {
  /** One for each column. */
  readonly letters?: string;
  /** Puts the letters beside the rows, as on Hasbro's board. Every cell keeps its name. */
  readonly letteredRows?: boolean;
  /** What it shows, in words. */
  readonly label?: string;
  /** Leaves out the letters and numbers round the edge. */
  readonly bare?: boolean;
  /** Makes them large and upright, for a picture that will be printed small. */
  readonly large?: boolean;
}

export const MARGIN = 30;
export const RING = "M0-17a17 17 0 100 34 17 17 0 000-34";
const SIGHT = "M0-15a15 15 0 100 30 15 15 0 000-30M0-20v8M0 20v-8M-20 0h7M20 0h-7";
export const STRUCK = "M-18-18h36v36h-36zM-18 18l36-36";
const TINTS = ["ink-wash", "good-wash", "marker", "red-wash"];
/** A number stays readable over whatever is drawn under it. */
const OUTLINED = { fill: "var(--ink)", "font-weight": 700, "paint-order": "stroke", ...pen("sheet", 3) };

/** A Sea Battle board. It knows no rules: it draws what it is handed. */
export function seaPicture(given: SeaDrawing, options: SeaPictureOptions = {}): SvgNode {
  const drawing = options.letteredRows ? flippedDrawing(given) : given;
  const { board, ships = [], ghosts = [], boxes = [], wrecks = [], regions = [] } = drawing;
  const [width, height] = [board.width * UNIT, board.height * UNIT];
  const box: Box = options.bare ? [0, 0, width, height] : [-MARGIN, -MARGIN, width + MARGIN + 4, height + MARGIN + 4];
  const stamp = (look: SvgAttributes, cells: readonly Cell[] = []): SvgNode =>
    layer(cells, (cell) => el("path", { ...look, ...placed(board, cell) }));
  const outline = (name: string, cells: readonly Cell[]): SvgNode =>
    el("path", { key: cells.join(), class: name, d: outlineOf(board, cells), ...pen("ink", 3.6) });
  const wrecked = new Set(wrecks.flat());
  const afloat = (fleet: Fleet): Fleet => fleet.filter((ship) => !wrecked.has(ship[0]!));
  const isIntact = (cell: Cell): boolean => drawing.marks?.[cell] !== "hit";
  const highlighter = { d: `${SQUARE}M-17-17h34v34h-34z`, fill: "var(--marker)", ...pen("marker-edge", 1) };

  return picture(
    { name: "sea-picture", box, label: options.label },
    el("rect", { class: "sheet", width, height, fill: "var(--sheet)" }),
    layer(regions, ({ cells }, index) => stamp({ d: SQUARE, fill: `var(--${TINTS[index % TINTS.length]})` }, cells)),
    stamp({ class: "shaded", d: SQUARE, fill: "var(--good-wash)" }, drawing.shaded),
    heatInk(drawing),
    stamp(
      { class: "last", ...highlighter },
      drawing.last?.filter((cell) => !wrecked.has(cell)),
    ),
    ruling(board),
    el("rect", { class: "frame", width, height, ...pen("ink", 2.4) }),
    layer(afloat(ships), (ship) => seaShip(board, ship, "afloat", ship.filter(isIntact))),
    layer(afloat(ghosts), (ship) => seaShip(board, ship, "ghost")),
    layer(wrecks, (ship) => seaShip(board, ship, "wreck")),
    layer(boxes, (ship) => outline("box", ship)),
    layer(regions, ({ cells }) => outline("region", cells)),
    layer(allCells(board), (cell) => cellInk(drawing, cell, wrecked.has(cell))),
    layer(regions, ({ cells, shots }) =>
      text({ class: "need", ...placed(board, cells[0]!), x: -10, y: -9, "font-size": 17, ...OUTLINED }, shots),
    ),
    stamp({ class: "hint", d: RING, ...pen("good", 3.6) }, drawing.hints),
    stamp({ class: "sight", d: SIGHT, ...pen("red", 2.6) }, drawing.selected),
    stamp({ class: "wrong", d: STRUCK, fill: "var(--red)", "fill-opacity": 0.16, ...pen("red", 2) }, drawing.wrong),
    !options.bare && labels(given.board, options),
  );
}

function layer<T>(items: readonly T[], draw: (item: T, index: number) => SvgNode | null): SvgNode {
  return el("g", {}, items.map(draw));
}

export const placed = (board: BoardSize, cell: Cell): SvgAttributes => ({
  key: cell,
  transform: `translate(${centreOf(board, cell)})`,
});

export function labels(
  board: BoardSize,
  { letters = LATIN_LETTERS, letteredRows = false, large }: SeaPictureOptions,
): SvgNode {
  const { above, beside } = edgeLabels(board, letters, letteredRows);
  // A small б is too like a 6, even when it is large.
  const print = (letter: string): string =>
    large && /\p{Script=Cyrillic}/u.test(letter) ? letter.toUpperCase() : letter;
  return el(
    "g",
    { class: "labels", fill: "var(--ink)", "font-size": large ? 23 : 18 },
    above.map((label, x) => text({ x: (x + 0.5) * UNIT, y: -MARGIN / 2 }, print(label))),
    beside.map((label, y) => text({ x: -MARGIN / 2, y: (y + 0.5) * UNIT }, print(label))),
  );
}

/** Colour is scaled to the best cell that can still be shot. */
function heatInk(drawing: SeaDrawing): SvgNode {
  const { board, marks } = drawing;
  const unshot = allCells(board).filter((cell) => marks?.[cell] !== "unsure");
  const hottest = Math.max(1e-9, ...unshot.map((cell) => chanceAt(drawing, cell) ?? 0));
  return layer(allCells(board), (cell) => {
    const chance = chanceAt(drawing, cell);
    if (!chance) return null;
    const warmth = marks?.[cell] === "unsure" ? chance / 2 : (chance / hottest) ** 2;
    const opacity = (0.04 + 0.96 * warmth).toFixed(2);
    return el("path", { class: "heat", d: SQUARE, fill: "var(--heat)", opacity, ...placed(board, cell) });
  });
}

function cellInk(drawing: SeaDrawing, cell: Cell, isWrecked: boolean): SvgNode | null {
  const mark = drawing.marks?.[cell] ?? "unknown";
  const [chance, number, guess] = [chanceAt(drawing, cell), drawing.numbers?.get(cell), drawing.pencil?.get(cell)];
  if (mark === "unknown" && chance === undefined && number === undefined && !guess) return null;
  const size = isWrecked ? undefined : drawing.sizes?.get(cell);
  const open = mark === "unknown" || mark === "unsure";
  // A number takes the middle of the cell when nothing else needs it.
  const numbering =
    open && chance === undefined && !guess
      ? { class: "number central", "font-size": 19 }
      : { class: "number", "font-size": 13, x: -11, y: -11 };
  const pencil = { class: "pencil", d: guess === "ship" ? CROSS : WAVE, ...pen("pencil", 2.2) };
  const aside = chance === undefined ? undefined : "translate(11 -11) scale(0.45)";
  const percent = { class: "chance", y: number === undefined ? 0 : 6, fill: "var(--text)", "font-size": 16 };
  return el(
    "g",
    placed(drawing.board, cell),
    !isWrecked && markInk(mark, number === undefined && chance === undefined),
    open && guess && el("path", { ...pencil, transform: aside }),
    chance !== undefined && text(percent, wholePercent(chance)),
    number !== undefined && text({ ...numbering, ...OUTLINED }, number),
    size !== undefined && text({ class: "size", "font-size": 17, x: 12, y: 11, ...OUTLINED }, size),
  );
}
