// The grid as a magazine prints it, with totals beside and below.
import { at, excerpt, KletkaError } from "../../core/errors.js";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../../core/letters.js";
import type { RemarkLog } from "../../core/remarks.js";
import { sumOf } from "../../core/sum.js";
import type { Line } from "../../core/text.js";
import type { LineTotal, Puzzle } from "../puzzle.js";
import { checkedPuzzle, type PuzzleFile } from "../puzzle-file.js";
import { plainSigns, signFor } from "../signs.js";
import { withoutTable } from "./table.js";

interface Token {
  readonly text: string;
  /** From 1. */
  readonly column: number;
}

/** A line, taken as a row of the grid with a number or none at each end. */
interface GridRow {
  readonly line: Line;
  readonly tokens: readonly Token[];
  readonly left?: LineTotal;
  readonly right?: LineTotal;
  readonly cells: readonly Token[];
}

const LONGEST_LINE = 400;
const isBorder = ({ text }: Line): boolean =>
  !/[^\s\-+=|:_\u2500-\u257f]/.test(text) && /--|==|[\u2500-\u257f]/.test(text);
const isTotal = (token: Token | undefined): token is Token => token !== undefined && /^(?:\d+|\?)$/.test(token.text);
const totalIn = ({ text }: Token): LineTotal => (/\d/.test(text) ? Number(text) : null);
const isAlphabet = (text: string): boolean =>
  [LATIN_LETTERS, CYRILLIC_LETTERS, "абвгдежзийклмнопрстуфхцчшщ"].some((known) => known.startsWith(text.toLowerCase()));

function tokensOf({ text }: Line): Token[] {
  const found = plainSigns(text.slice(0, LONGEST_LINE)).matchAll(/\d+|[^\s|:,;[\]()"\u2500-\u257f]/gu);
  return [...found].map((match) => ({ text: match[0], column: match.index + 1 }));
}

function rowIn(line: Line, tokens: readonly Token[]): GridRow {
  const [first, last] = [tokens[0], tokens.length > 1 ? tokens.at(-1) : undefined];
  return {
    line,
    tokens,
    ...(isTotal(first) && { left: totalIn(first) }),
    ...(isTotal(last) && { right: totalIn(last) }),
    cells: tokens.slice(isTotal(first) ? 1 : 0, isTotal(last) ? -1 : undefined),
  };
}

/** Most of it is signs, and they are not just the letters of a word. */
function looksLikeRow({ cells }: GridRow): boolean {
  const signs = cells.filter(({ text }) => signFor(text));
  const strays = cells.filter(({ text }) => !signFor(text) && /[\p{L}\d]/u.test(text));
  return 2 * signs.length > cells.length && strays.length < 3;
}

export function readGrid(lines: readonly Line[], log: RemarkLog): Pick<PuzzleFile, "rows" | "columns" | "clues"> {
  const all = withoutTable(lines.filter((line) => !isBorder(line)))
    .map((line) => rowIn(line, tokensOf(line)))
    .filter(({ tokens }) => tokens.length > 0);
  const [start, end] = gridAmong(all);
  const rows = withoutLetters(all.slice(start, end));
  const width = commonest(rows.map(({ cells }) => cells.length));
  const clues = rows.map((row) => cluesIn(row, width));
  const model = rows.find(({ cells }) => cells.length === width)!;

  const above = all.slice(Math.max(start - 2, 0), start).reverse();
  const near = [...all.slice(end, end + 2), ...above].map((row) => ({ row, totals: columnTotals(row, model) }));
  const fitting = near.filter(({ totals }) => totals?.length === width);
  const chosen = fitting.find(({ totals }) => !isNumbering(totals!)) ?? fitting[0];
  if (!chosen || (isNumbering(chosen.totals!) && near.some(({ totals }) => totals && totals.length !== width))) {
    const closest = near.find(({ totals }) => totals && totals.length !== width);
    const line = (closest?.row ?? rows.at(-1)!).line.number;
    throw new KletkaError("column-totals", { found: closest?.totals?.length ?? 0, count: width }, { line });
  }
  for (const row of [...all.slice(0, start), ...all.slice(end)]) {
    const isHeading =
      fitting.some((each) => each.row === row) || isAlphabet(row.tokens.map(({ text }) => text).join(""));
    if (!isHeading) log.skip(row.line);
  }
  return { rows: rowTotals(rows), columns: chosen.totals!, clues };
}

/** The longest run of rows, with any line that lies between two of them. */
function gridAmong(all: readonly GridRow[]): [start: number, end: number] {
  const width = commonest(all.filter(looksLikeRow).map(({ cells }) => cells.length));
  const isRow = (row: GridRow | undefined): boolean =>
    row !== undefined &&
    looksLikeRow(row) &&
    2 * row.cells.length > width &&
    !(row.tokens.length === width && row.cells.length < width && row.cells.some(isTotal));
  let best: [number, number] = [0, 0];
  for (let start = 0; start < all.length; start++) {
    if (!isRow(all[start])) continue;
    let end = start;
    while (isRow(all[end]) || (isRow(all[end + 1]) && !all[end]!.tokens.every(isTotal))) end++;
    if (end - start > best[1] - best[0]) best = [start, end];
    start = end;
  }
  if (best[1] === 0) throw new KletkaError("not-a-puzzle");
  return best;
}

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

/** Some magazines letter the rows. */
function withoutLetters(rows: readonly GridRow[]): readonly GridRow[] {
  const lettered = isAlphabet(rows.map(({ tokens }) => tokens[0]!.text).join(""));
  return lettered ? rows.map(({ line, tokens }) => rowIn(line, tokens.slice(1))) : rows;
}

function cluesIn({ line, cells, right }: GridRow, width: number): string {
  const endsInHiddenTotal = right === undefined && cells.length === width + 1 && /[-–—_]/.test(cells.at(-1)!.text);
  const signs = (endsInHiddenTotal ? cells.slice(0, -1) : cells).map(({ text, column }) => {
    const sign = signFor(text);
    if (!sign) throw new KletkaError("not-a-clue", { text: excerpt(text) }, { line: line.number, column });
    return sign;
  });
  return at({ line: line.number }, () => {
    if (signs.length !== width) throw new KletkaError("uneven-puzzle", { found: signs.length, count: width });
    return signs.join("");
  });
}

const isNumbering = (numbers: readonly (LineTotal | undefined)[]): boolean =>
  numbers.every((number, index) => number === index + 1);

/** They stand on the right, unless that side is empty or only numbers the rows. */
function rowTotals(rows: readonly GridRow[]): LineTotal[] {
  const [left, right] = [rows.map((row) => row.left), rows.map((row) => row.right)];
  const has = (side: typeof left): boolean => side.some((total) => total !== undefined);
  const onLeft = !isNumbering(left) && has(left) && (!has(right) || isNumbering(right));
  return (onLeft ? left : right).map((total) => total ?? null);
}

/** The line as totals, or null if it is something else. `model` is a row of the grid. */
function columnTotals({ tokens }: GridRow, { cells }: GridRow): LineTotal[] | null {
  if (!tokens.some(isTotal) || !tokens.every(({ text }) => /^(?:\d+|[?\-–—_.*])$/.test(text))) return null;
  const totals = tokens.map(totalIn);
  if (totals.length === cells.length) return totals;
  const hasSum = totals.length === cells.length + 1 && totals.at(-1) === sumOf(totals.slice(0, -1).map(Number));
  if (hasSum) return totals.slice(0, -1);
  const digits = tokens.flatMap(({ text, column }) =>
    [...text].map((digit, at) => ({ text: digit, column: column + at })),
  );
  const isRunTogether = tokens.some(({ text }) => text.length > 2) || cells[1]?.column === cells[0]!.column + 1;
  const parts = isRunTogether ? digits : tokens;
  if (parts.length >= cells.length) return parts.map(totalIn);
  // A hidden total may be a gap, if the others stand exactly under their columns.
  const under = cells.map((cell) => parts.find(({ text, column }) => column + text.length - 1 === cell.column));
  const hasGap = under.findLastIndex(Boolean) >= parts.length;
  const isAligned = hasGap && under.filter(Boolean).length === parts.length;
  return isAligned ? under.map((token) => (token ? totalIn(token) : null)) : parts.map(totalIn);
}

/** A puzzle as a magazine prints it, under a line with its fleet. */
export function formatPuzzle(puzzle: Puzzle): string {
  const { fleet, rows, columns, clues, grade } = checkedPuzzle(puzzle);
  const totals = columns.map((total) => String(total ?? "?"));
  const spaced = (items: readonly string[]): string =>
    items.map((item) => item.padStart(totals.some(({ length }) => length > 1) ? 2 : 1)).join(" ");
  const grid = clues.map((row, index) => `${spaced([...row])}  ${rows[index] ?? "?"}`);
  return [`Fleet: ${fleet.join(" ")}`, ...(grade ? [`Grade: ${grade}`] : []), ...grid, spaced(totals), ""].join("\n");
}
