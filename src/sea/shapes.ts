import { type BoardSize, type Cell, columnOf, connectedGroups, rowOf } from "./cells.js";

/** A ship in a rules file: a length, or a picture of `#` and `.`. */
export type ShipSpec = number | readonly string[];

/** `[column, row]` pairs in reading order, pushed into the top left corner. */
export type Shape = readonly (readonly [number, number])[];

export function shapeOfSpec(spec: ShipSpec): Shape {
  const picture = typeof spec === "number" ? ["#".repeat(spec)] : spec;
  return aligned(
    picture.flatMap((line, row) => [...line].flatMap((mark, x) => (mark === "#" ? [[x, row] as const] : []))),
  );
}

export function shapeOfCells(board: BoardSize, cells: readonly Cell[]): Shape {
  return aligned(cells.map((cell) => [columnOf(board, cell), rowOf(board, cell)]));
}

/** A length for a straight ship, and otherwise its picture. */
export function specOfShape(shape: Shape): ShipSpec {
  const { width, height } = boundsOf(shape);
  if (Math.min(width, height) === 1 && width * height === shape.length) return shape.length;
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  for (const [x, y] of shape) rows[y]![x] = "#";
  return rows.map((row) => row.join(""));
}

export function boundsOf(shape: Shape): BoardSize {
  return { width: Math.max(...shape.map(([x]) => x)) + 1, height: Math.max(...shape.map(([, y]) => y)) + 1 };
}

/** Every distinct way to turn and mirror a shape: itself and its quarter turns, then their mirror images. */
export function orientationsOf(shape: Shape): Shape[] {
  const found = new Map<string, Shape>();
  for (let current of [shape, aligned(shape.map(([x, y]) => [-x, y]))]) {
    for (let turn = 0; turn < 4; turn++) {
      found.set(current.join(" "), current);
      current = aligned(current.map(([x, y]) => [-y, x]));
    }
  }
  return [...found.values()];
}

/** Equal for shapes that differ only by turning or mirroring. */
export function shapeKey(shape: Shape): string {
  return orientationsOf(shape)
    .map((turned) => turned.join(" "))
    .sort()[0]!;
}

/** The cells of a shape whose top left corner is at `column` and `row`, or null if it leaves the board. */
export function cellsOfShape(board: BoardSize, shape: Shape, column: number, row: number): Cell[] | null {
  const inside = column >= 0 && row >= 0 && shape.every(([x, y]) => column + x < board.width && row + y < board.height);
  return inside ? shape.map(([x, y]) => (row + y) * board.width + column + x) : null;
}

/** Into how many pieces a shape falls, if its cells hold together by their sides, or by their corners too. */
export function piecesOf(shape: Shape, byCorners: boolean): number {
  const bounds = boundsOf(shape);
  return connectedGroups(bounds, cellsOfShape(bounds, shape, 0, 0)!, byCorners).length;
}

function aligned(points: Shape): Shape {
  const left = Math.min(...points.map(([x]) => x));
  const top = Math.min(...points.map(([, y]) => y));
  return points.map(([x, y]) => [x - left, y - top] as const).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}
