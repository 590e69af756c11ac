import { sumOf } from "../../core/sum.js";
import { allCells, type Cell } from "../../sea/cells.js";
import { checkedMarks, isClue, type PuzzleMarks, type Settled } from "../../solitaire/marks.js";
import { inspectMarks, type TotalState } from "../../solitaire/progress.js";
import type { LineTotal, Puzzle } from "../../solitaire/puzzle.js";
import { ruling, SQUARE, UNIT } from "../sea/ink.js";
import { labels, MARGIN, placed, RING, type SeaPictureOptions, STRUCK } from "../sea/picture.js";
import { type Box, el, pen, picture, type SvgAttributes, type SvgNode, text } from "../svg.js";
import { flatShip, signInk } from "./ink.js";

/** A puzzle with what has been marked on it. */
export interface PuzzleDrawing {
  readonly puzzle: Puzzle;
  /** With marks, whatever breaks a rule is shown in red, and totals that are met are ticked until all are. */
  readonly marks?: PuzzleMarks;
  /** Where to look, as if under a highlighter. */
  readonly focus?: readonly Cell[];
  /** Ringed in green. */
  readonly hints?: readonly Cell[];
  /** Blank cells that are about to be marked. They are ringed too, with a faint mark inside. */
  readonly settles?: Settled;
  /** Marks that are only a guess, or follow from one. They are drawn pale. */
  readonly pencilled?: readonly Cell[];
  /** Framed in red and struck through. */
  readonly wrong?: readonly Cell[];
}

export interface PuzzlePictureOptions extends Pick<SeaPictureOptions, "letters" | "label" | "bare" | "large"> {
  /** Draws the fleet under the board. */
  readonly fleet?: boolean;
}

/** The fleet shrinks from the first of these to the second, if that keeps it to one row. */
const [FLEET_SCALE, LEAST_FLEET_SCALE] = [0.5, 0.42];

export const ringedCells = ({ hints = [], settles }: PuzzleDrawing): Cell[] => [
  ...hints,
  ...(settles ? [...settles.water, ...settles.ship] : []),
];

/** The grid, with a cell's room for each total to its right and below. */
export function puzzlePicture(drawing: PuzzleDrawing, options: PuzzlePictureOptions = {}): SvgNode {
  const { puzzle, marks, focus = [], pencilled = [], wrong = [], settles = { water: [], ship: [] } } = drawing;
  const progress = inspectMarks(puzzle, checkedMarks(puzzle, marks ?? ""));
  const [width, height] = [puzzle.width * UNIT, puzzle.height * UNIT];
  const fleet = options.fleet ? fleetInk(puzzle) : null;
  const margin = options.bare ? 0 : MARGIN;
  const box: Box = [
    -margin,
    -margin,
    margin + Math.max(width + UNIT, fleet?.width ?? 0),
    margin + height + UNIT + (fleet?.height ?? 0),
  ];
  const stamp = (look: SvgAttributes, cells: readonly Cell[]): SvgNode =>
    el(
      "g",
      {},
      cells.map((cell) => el("path", { ...look, ...placed(puzzle, cell) })),
    );
  const cells = allCells(puzzle);
  const signs = marks === undefined ? puzzle.clues.join("") : progress.signs;
  const stateOf = (state: TotalState | undefined): TotalState =>
    marks === undefined || progress.solved ? "open" : state!;
  const broken = marks === undefined ? [] : progress.broken;
  const colourOf = (cell: Cell): string => (broken.includes(cell) ? "red" : isClue(puzzle, cell) ? "text" : "ink");
  const wet = cells.filter((cell) => signs[cell] === "~" && !pencilled.includes(cell));
  const inkOf = (cell: Cell): SvgNode =>
    el("g", placed(puzzle, cell), signInk(signs[cell]!, colourOf(cell), pencilled.includes(cell)));
  const faint = (sign: string, cell: Cell): SvgNode | false =>
    signs[cell] === "." && el("g", { ...placed(puzzle, cell), opacity: 0.55 }, signInk(sign, "good"));

  return picture(
    { name: "puzzle-picture", box, label: options.label },
    el("rect", { class: "sheet", width, height, fill: "var(--sheet)" }),
    stamp({ class: "wet", d: SQUARE, fill: "var(--ink-wash)" }, wet),
    stamp({ class: "focus", d: SQUARE, fill: "var(--marker)", ...pen("marker-edge", 2) }, focus),
    ruling(puzzle),
    el("rect", { class: "frame", width, height, ...pen("ink", 2.4) }),
    el(
      "g",
      {},
      cells.map((cell) => signs[cell] !== "." && inkOf(cell)),
    ),
    settles.water.map((cell) => faint("~", cell)),
    settles.ship.map((cell) => faint("#", cell)),
    stamp({ class: "broken", d: "M0-8v9M0 7v.1", ...pen("sheet", 3.6) }, broken),
    stamp({ class: "hint", d: RING, ...pen("good", 3.6) }, ringedCells(drawing)),
    stamp({ class: "wrong", d: STRUCK, fill: "var(--red)", "fill-opacity": 0.16, ...pen("red", 2.6) }, wrong),
    puzzle.rows.map((total, row) => totalInk(total, stateOf(progress.rows[row]), puzzle.width, row)),
    puzzle.columns.map((total, column) => totalInk(total, stateOf(progress.columns[column]), column, puzzle.height)),
    fleet?.ink,
    !options.bare && labels(puzzle, options),
  );
}

function totalInk(total: LineTotal, state: TotalState, column: number, row: number): SvgNode {
  const colour = state === "broken" ? "red" : state === "met" || total === null ? "muted" : "text";
  return el(
    "g",
    { class: `total ${state}`, transform: `translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT})` },
    text({ fill: `var(--${colour})`, "font-size": 24, "font-weight": colour === "muted" ? 400 : 700 }, total ?? "?"),
    // A stroke through the number would make 0 look like Ø, and 1 like 7.
    state === "met" && el("path", { d: "M7 9l4 4 7-9", ...pen("good", 2.4) }),
    state === "broken" && el("path", { d: "M-15-15h30v30h-30z", ...pen("red", 2.4) }),
  );
}

/** The ships in rows as wide as the board. */
function fleetInk({ fleet, width, height }: Puzzle): { ink: SvgNode; width: number; height: number } {
  const fitting = Math.floor((100 * (width + 1)) / (sumOf(fleet) + (fleet.length - 1) / 2)) / 100;
  const scale = fitting < LEAST_FLEET_SCALE ? FLEET_SCALE : Math.min(fitting, FLEET_SCALE);
  const room = Math.max((width + 1) / scale, fleet[0]!);
  let [x, y] = [0, 0];
  const ships = fleet.map((length) => {
    if (x + length > room) [x, y] = [0, y + 1.2];
    const ship = el("g", { transform: `translate(${x * UNIT} ${Math.round(y * UNIT)})` }, flatShip(length, "text"));
    x += length + 0.5;
    return ship;
  });
  return {
    ink: el("g", { class: "fleet", transform: `translate(0 ${(height + 1) * UNIT + 4}) scale(${scale})` }, ships),
    width: Math.round(room * UNIT * scale),
    height: Math.ceil((y + 1.4) * UNIT * scale),
  };
}
