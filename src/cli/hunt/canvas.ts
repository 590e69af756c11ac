import type { Stroke } from "../../hunt/drawing.js";
import type { Coordinates } from "../../hunt/rules.js";

/** A board's lines drawn in characters, and the character cell of each place on it. */
interface Canvas {
  readonly rows: readonly (readonly string[])[];
  cellOf(place: Coordinates): readonly [column: number, row: number];
}

const WIDEST = 120;
const TALLEST = 60;
const BRAILLE = 0x2800;
/** The bit of each dot in a Braille character, by row and column. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** Draws in box characters if the board lies on a grid, and else in Braille dots. Null if the labels cannot fit. */
export function drawLines(
  places: readonly Coordinates[],
  strokes: readonly Stroke[],
  labelWidth: number,
): Canvas | null {
  return onGrid(places, strokes, labelWidth) ?? inDots(places, strokes, labelWidth);
}

function onGrid(places: readonly Coordinates[], strokes: readonly Stroke[], labelWidth: number): Canvas | null {
  const xs = [...new Set(places.map(([x]) => x))].sort((a, b) => a - b);
  const ys = [...new Set(places.map(([, y]) => y))].sort((a, b) => b - a);
  const down = ys.length <= 6 ? 3 : 2;
  for (let across = 2 * down; across * (xs.length - 1) <= WIDEST && across <= 4 * labelWidth; across += down) {
    const cellOf: Canvas["cellOf"] = ([x, y]) => [xs.indexOf(x) * across, ys.indexOf(y) * down];
    if (!haveRoom(places.map(cellOf), labelWidth)) continue;
    const rows = blank((xs.length - 1) * across + 1, (ys.length - 1) * down + 1, " ");
    const taken = new Set(places.map((place) => String(cellOf(place))));
    for (const { path } of strokes) {
      const [[left, top], [right, bottom]] = [cellOf(path[0]!), cellOf(path.at(-1)!)];
      const [width, height] = [right - left, bottom - top];
      const isRegular = width === 0 || height === 0 || Math.abs(width / across) === Math.abs(height / down);
      if (path.length > 2 || !isRegular) return null;
      const symbol = height === 0 ? "─" : width === 0 ? "│" : width * height > 0 ? "╲" : "╱";
      const steps = Math.abs(height || width);
      for (let step = 1; step < steps; step++) {
        const [column, row] = [left + (width * step) / steps, top + (height * step) / steps];
        if (taken.has(String([column, row]))) return null;
        rows[row]![column] = crossed(rows[row]![column]!, symbol);
      }
    }
    return { rows, cellOf };
  }
  return null;
}

function crossed(old: string, symbol: string): string {
  if (old === " " || old === symbol) return symbol;
  return "╲╱".includes(old) && "╲╱".includes(symbol) ? "╳" : "┼";
}

function inDots(places: readonly Coordinates[], strokes: readonly Stroke[], labelWidth: number): Canvas | null {
  const all = [...places, ...strokes.flatMap(({ path }) => path)];
  const [left, right] = span(all.map(([x]) => x));
  const [bottom, top] = span(all.map(([, y]) => y));
  const extent = Math.max(right - left, top - bottom) || 1;
  // A character is two dots wide and four high, which makes the dots about square.
  for (let size = 64; size <= Math.min(2 * WIDEST, 4 * TALLEST); size += 8) {
    const dotOf = ([x, y]: Coordinates): Coordinates => [
      ((x - left) * size) / extent + 1,
      ((top - y) * size) / extent + 2,
    ];
    const cellOf: Canvas["cellOf"] = (place) => [Math.floor(dotOf(place)[0] / 2), Math.floor(dotOf(place)[1] / 4)];
    const isVisible = ({ path }: Stroke): boolean => {
      const [[x1, y1], [x2, y2]] = [cellOf(path[0]!), cellOf(path.at(-1)!)];
      return Math.abs(y1 - y2) > 2 || Math.abs(x1 - x2) > labelWidth + 1;
    };
    const isLargest = size + 8 > Math.min(2 * WIDEST, 4 * TALLEST);
    if (!haveRoom(places.map(cellOf), labelWidth) || !(isLargest || strokes.every(isVisible))) continue;
    const [lastColumn, lastRow] = cellOf([right, bottom]);
    const dots = blank(lastColumn + 1, lastRow + 1, 0);
    for (const { path } of strokes) {
      for (const [index, end] of path.slice(1).entries()) plot(dots, dotOf(path[index]!), dotOf(end));
    }
    return { rows: dots.map((row) => row.map((bits) => (bits ? String.fromCharCode(BRAILLE + bits) : " "))), cellOf };
  }
  return null;
}

function plot(dots: number[][], [x1, y1]: Coordinates, [x2, y2]: Coordinates): void {
  const steps = Math.ceil(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1));
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [Math.floor(x1 + ((x2 - x1) * step) / steps), Math.floor(y1 + ((y2 - y1) * step) / steps)];
    const row = dots[y >> 2];
    if (row && x >> 1 < row.length) row[x >> 1]! |= DOT_BITS[y & 3]![x & 1]!;
  }
}

/** Whether labels centred on these cells stay apart, with a character of line between them. */
function haveRoom(cells: readonly (readonly [number, number])[], labelWidth: number): boolean {
  const sorted = cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  return sorted
    .slice(1)
    .every(([column, row], index) => row !== sorted[index]![1] || column - sorted[index]![0] > labelWidth);
}

function span(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function blank<T>(columns: number, rows: number, filler: T): T[][] {
  return Array.from({ length: rows }, () => new Array<T>(columns).fill(filler));
}
