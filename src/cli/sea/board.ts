import type { SeaDrawing } from "../../pictures/sea/drawing.js";
import { cellsAsDrawn, edgeLabels } from "../../pictures/sea/lettered-rows.js";
import { seaPicture } from "../../pictures/sea/picture.js";
import { fleetDrawing, positionDrawing } from "../../pictures/sea/position.js";
import { type BoardSize, type Cell, rowsOf } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { chartOf, type Mark } from "../../sea/marks.js";
import { formatFleet } from "../../sea/notation/clean-grid.js";
import type { Position } from "../../sea/position.js";
import { blockedCells, type Rules } from "../../sea/rules.js";
import { type Block, widthOf } from "../layout.js";
import type { Output, TextStyle } from "../output.js";

/** Signs that read back as a grid: `~`, `?` and `░` all stand for a cell whose mark is not known. */
export const SIGNS: Readonly<Record<Mark, string>> = {
  unknown: ".",
  miss: "o",
  hit: "x",
  sunk: "#",
  empty: "~",
  unsure: "?",
  blocked: "░",
};

const COLOURS: Readonly<Record<Mark, TextStyle | null>> = {
  unknown: null,
  miss: "blue",
  hit: "yellow",
  sunk: "red",
  empty: "dim",
  unsure: "cyan",
  blocked: "dim",
};

export function drawMark(out: Output, mark: Mark): string {
  const style = COLOURS[mark];
  return style ? out.paint(style, SIGNS[mark]) : SIGNS[mark];
}

/** A board with its labels. `draw` gives each cell's text, which is set flush right in `cellWidth` columns. */
export function drawBoard(out: Output, board: BoardSize, draw: (cell: Cell) => string, cellWidth = 2): Block {
  const { above, beside } = edgeLabels(board, out.letters, out.letteredRows);
  const { size, cells } = cellsAsDrawn(board, out.letteredRows);
  // Numbers of two digits need a space between them.
  const width = Math.max(cellWidth, above.at(-1)!.length + 1);
  const margin = beside.at(-1)!.length;
  // Wide cells may be full from edge to edge, so a space keeps them off the row labels.
  const gutter = cellWidth > 3 ? " " : "";
  const pad = (text: string): string => " ".repeat(Math.max(width - widthOf(text), 0)) + text;
  // Wide cells end in a space or a bracket, so their labels stand one column to the left.
  const labels = above.map((label) => pad(cellWidth > 3 ? `${label} ` : label));
  const rows = rowsOf(size, cells).map(
    (row, y) => out.paint("dim", beside[y]!.padStart(margin)) + gutter + row.map((cell) => pad(draw(cell))).join(""),
  );
  return [" ".repeat(margin) + gutter + out.paint("dim", labels.join("").trimEnd()), ...rows];
}

/** The same board for `--svg`. */
export function pictureBoard(out: Output, drawing: () => SeaDrawing, caption?: string): void {
  out.picture(
    () => seaPicture(drawing(), { letters: out.letters, letteredRows: out.letteredRows, label: caption }),
    caption,
  );
}

/** What the shooter knows. The `recent` cells stand out where there is colour. */
export function drawPosition(out: Output, position: Position, recent: readonly Cell[] = []): Block {
  pictureBoard(out, () => ({ ...positionDrawing(position), last: recent }));
  const { marks } = chartOf(position);
  return drawBoard(out, position.rules, (cell) => highlight(out, drawMark(out, marks[cell]!), recent.includes(cell)));
}

/** A fleet as `sea check` reads it, with `x` and `o` over it wherever it was `shot`. */
export function drawFleet(
  out: Output,
  rules: Rules,
  fleet: Fleet,
  shot: ReadonlySet<Cell> = new Set(),
  recent: readonly Cell[] = [],
): Block {
  pictureBoard(out, () => ({ ...fleetDrawing(rules, fleet, [...shot]), last: recent }));
  const signs = formatFleet(rules, fleet).join("");
  const draw = (cell: Cell): string => {
    const sign = signs[cell]!;
    if (blockedCells(rules).has(cell)) return drawMark(out, "blocked");
    if (sign === ".") return drawMark(out, shot.has(cell) ? "miss" : "unknown");
    return shot.has(cell) ? out.paint("red", SIGNS.hit) : out.paint("green", sign);
  };
  return drawBoard(out, rules, (cell) => highlight(out, draw(cell), recent.includes(cell)));
}

const highlight = (out: Output, text: string, isOn: boolean): string => (isOn ? out.paint("inverse", text) : text);
