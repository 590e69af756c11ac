import { excerpt, KletkaError } from "../core/errors.js";
import { LATIN_LETTERS } from "../core/letters.js";
import { LIMITS } from "../core/limits.js";
import { parseRange, parseSizes, type Size } from "../core/ranges.js";
import type { Coordinates, Rules } from "./rules.js";

type GameFile = Partial<Rules>;
type Line = readonly [string, string];

/** One board of a family: the hare's with so many rows of three, or Wolf and Sheep on so many files and ranks. */
export type MemberName = `ladder:${number}` | `chess:${number}x${number}`;
export type Member = { readonly rows: number } | Size;

/** The boards that `ladder:2-8` or `chess:8x6-10` stands for. Null if the text names no family. */
export function membersOf(text: string): Member[] | null {
  const [, family, sizes] = /^\s*(ladder|chess)\s*:(.*)$/is.exec(text) ?? [];
  if (!family) return null;
  const members =
    family.toLowerCase() === "ladder"
      ? parseRange(sizes!, 1, LIMITS.ladderRows)?.map((rows) => ({ rows }))
      : parseSizes(sizes!, 2, LIMITS.boardSide);
  if (members) return members;
  throw new KletkaError("bad-family", { text: excerpt(text), rows: LIMITS.ladderRows, side: LIMITS.boardSide });
}

export const memberName = (member: Member): MemberName =>
  "rows" in member ? `ladder:${member.rows}` : `chess:${member.width}x${member.height}`;

export const memberFile = (member: Member): GameFile =>
  "rows" in member ? hareAndHounds(member.rows) : wolfAndSheep(member.width, member.height);

/** The only member that has a chance to equal these rules. */
export function likeliestMember({ points }: Rules): Member | undefined {
  const places = Object.values(points);
  const [width, height] = [0, 1].map((axis) => Math.max(...places.map((place) => place[axis]!)) + 1);
  if (points.B) return parseRange(`${height! - 2}`, 1, LIMITS.ladderRows)?.map((rows) => ({ rows }))[0];
  return parseSizes(`${width}x${height}`, 2, LIMITS.boardSide)?.[0];
}

/** Rows of three between A and B. Diagonals join the odd points. */
export function rowsOfThree(rows: number): GameFile {
  const points: Record<string, Coordinates> = { A: [1, 0], B: [1, rows + 1] };
  const lines: Line[] = [];
  for (let point = 1; point <= 3 * rows; point++) {
    const [x, y] = [(point - 1) % 3, Math.ceil(point / 3)];
    const join = (other: number | string): number => lines.push([String(point), String(other)]);
    points[point] = [x, y];
    if (y === 1) join("A");
    if (x < 2) join(point + 1);
    join(y < rows ? point + 3 : "B");
    if (y < rows && point % 2 === 1 && x > 0) join(point + 2);
    if (y < rows && point % 2 === 1 && x < 2) join(point + 4);
  }
  return { points, lines, white: ["1", "A", "3"] };
}

export function hareAndHounds(rows: number): GameFile {
  return { ...rowsOfThree(rows), black: "B", escape: ["A"], stallLimit: 10 };
}

/** The dark squares of a chessboard. The wolf is on the top rank, nearest the middle, and to the left on a tie. */
export function wolfAndSheep(width: number, height: number = width): GameFile {
  const square = (x: number, y: number): string => `${LATIN_LETTERS[x]}${y + 1}`;
  const points: Record<string, Coordinates> = {};
  const lines: Line[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) {
      points[square(x, y)] = [x, y];
      for (const next of [x - 1, x + 1]) {
        if (next >= 0 && next < width && y + 1 < height) lines.push([square(x, y), square(next, y + 1)]);
      }
    }
  }
  const firstRank = Object.keys(points).slice(0, Math.ceil(width / 2));
  const middle = Math.floor((width - 1) / 2);
  const beside = width % 2 === 0 ? middle + 1 : middle - 1;
  const wolf = square((middle + height) % 2 === 1 ? middle : beside, height - 1);
  return { points, lines, white: firstRank, black: wolf, first: "black", escape: firstRank };
}
