// The grid as a magazine prints it, with totals beside and below.

import { at, excerpt, KletkaError } from "../../core/errors.js";
import type { RemarkLog } from "../../core/remarks.js";
import { sumOf } from "../../core/sum.js";
import type { Line } from "../../core/text.js";
import type { LineTotal } from "../puzzle.js";
import type { PuzzleFile } from "../puzzle-file.js";
import { signFor } from "../signs.js";
import { skip, withoutNote, withoutRules } from "./asides.js";
import { withoutFrame } from "./frame.js";
import {
  type GridRow,
  isAlphabet,
  isBorder,
  isTotal,
  LONGEST_LINE,
  looksLikeRow,
  rowIn,
  tokensOf,
  totalIn,
} from "./grid-rows.js";
import { withoutTable } from "./table.js";
import { type NamedTotals, namedTotals } from "./totals.js";

/** How many columns have totals, as far as can be told before the grid is found. */
function widthOfTotals(lines: readonly Line[]): number | undefined {
  const lists = lines.map(tokensOf).filter((tokens) => tokens.length > 0 && tokens.every(isTotal));
  const tokens = lists.findLast((list) => list.length > 1) ?? lists.at(-1);
  return tokens?.length === 1 ? tokens[0]!.text.length : tokens?.length;
}

export function readGrid(lines: readonly Line[], log: RemarkLog): Pick<PuzzleFile, "rows" | "columns" | "clues"> {
  const [namedRows, namedColumns] = [namedTotals(lines, "rows"), namedTotals(lines, "columns")];
  const drawn = lines.filter((line) => !isBorder(line) && line !== namedRows?.line && line !== namedColumns?.line);
  const unframed = withoutFrame(
    drawn,
    namedColumns?.totals.length ??
      widthOfTotals(drawn.filter(({ text }) => !/\|.*\|/.test(text.slice(0, LONGEST_LINE)))),
  );
  const cut = withoutTable(unframed, log)
    .map((line) => withoutNote(line, log))
    .map((line) => rowIn(line, tokensOf(line)))
    .filter(({ tokens }) => tokens.length > 0);
  const all = withoutRules(cut, log);
  const [start, end] = gridAmong(all);
  if (end === 0) {
    if (!namedRows || !namedColumns) throw new KletkaError("not-a-puzzle");
    for (const row of all) skip(row, namedColumns.totals.length, log);
    return { rows: namedRows.totals, columns: namedColumns.totals };
  }
  const rows = withoutLetters(all.slice(start, end));
  const width = commonest(rows.map(({ cells }) => cells.length));
  const clues = rows.map((row) => cluesIn(row, width));
  const model = rows.find(({ cells }) => cells.length === width)!;

  const above = all.slice(Math.max(start - 2, 0), start).reverse();
  const near = [...all.slice(end, end + 2), ...above].map((row) => ({
    line: row.line,
    totals: columnTotals(row, model),
  }));
  const listed = [namedColumns, ...near].filter((each): each is NamedTotals => Boolean(each?.totals));
  const fitting = listed.filter(({ totals }) => totals.length === width);
  const chosen = namedColumns ?? fitting.find(({ totals }) => !isNumbering(totals)) ?? fitting[0];
  const misfit = listed.find(({ totals }) => totals.length !== width);
  if (!chosen || chosen === misfit || (isNumbering(chosen.totals) && misfit)) {
    const place = { line: (misfit ?? rows.at(-1)!).line.number };
    throw new KletkaError("column-totals", { found: misfit?.totals.length ?? 0, count: width }, place);
  }
  const rival = fitting.find(({ totals }) => !isNumbering(totals) && String(totals) !== String(chosen.totals));
  if (rival) throw new KletkaError("two-lines-of-totals", {}, { line: rival.line.number });
  for (const row of [...all.slice(0, start), ...all.slice(end)]) {
    const isHeading =
      fitting.some(({ line }) => line === row.line) || isAlphabet(row.tokens.map(({ text }) => text).join(""));
    if (!isHeading) skip(row, width, log);
  }
  return { rows: rowTotals(rows, width, namedRows), columns: chosen.totals, clues };
}

/** The longest run of rows, with any line that lies between two of them. It ends at 0 if there is none. */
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
function rowTotals(rows: readonly GridRow[], width: number, named: NamedTotals | undefined): readonly LineTotal[] {
  const [left, right] = [rows.map((row) => row.left), rows.map((row) => row.right)];
  const has = (side: typeof left): boolean => side.some((total) => total !== undefined);
  const areLabels = (side: typeof left): boolean =>
    isNumbering(side) || isNumbering(side.toReversed()) || side.every((label, index) => label === index);
  if (named && named.totals.length !== rows.length) {
    const params = { axis: "row", found: rows.length, count: named.totals.length };
    throw new KletkaError("puzzle-size", params, { line: named.line.number });
  }
  const onLeft = has(left) && !isNumbering(left) && (!has(right) || isNumbering(right));
  const totals = named?.totals ?? (onLeft ? left : right);
  if (!has([...totals]) && rows.every(({ cells }) => cells.length === width)) {
    throw new KletkaError("row-totals", {}, { line: rows[0]!.line.number });
  }
  // Any other number beside the rows is a label, and one out of turn tells of a row that is lost.
  const other = [left, right].find(
    (side) =>
      has(side) && !areLabels(side) && side.some((number, index) => (number ?? null) !== (totals[index] ?? null)),
  );
  if (other) {
    const index = other.findIndex((label, at) => label !== at + 1);
    throw new KletkaError("puzzle-row-label", { number: index + 1 }, { line: rows[index]!.line.number });
  }
  return totals.map((total) => total ?? null);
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
