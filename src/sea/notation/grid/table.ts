import { KletkaError, type Place } from "../../../core/errors.js";
import type { RemarkLog } from "../../../core/remarks.js";
import { allCells, type BoardSize, columnOf, rowOf } from "../../cells.js";
import type { ScriptWatch } from "../../letters.js";
import { DELIMITERS, fieldsOf } from "./fields.js";
import { type ColumnLabels, type RowLabels, rowLabels, usualAlphabets, withPieces } from "./labels.js";
import { type CutLine, MOST_PIECES, type Piece, signOf } from "./pieces.js";
import { type FoundRows, type GridKind, isBlank } from "./rows.js";
import { BLANK } from "./signs.js";

/** One cell as it was written. */
export interface WrittenCell {
  readonly mark: string;
  readonly written: string;
  readonly place: Place;
}

/** A table of marks. It knows nothing of what they mean. */
export interface WrittenGrid {
  /** One for each cell of the board, in order. */
  readonly cells: readonly WrittenCell[];
  /** How the grid names its cells, so that the shots under it are read alike. */
  readonly letters: string;
  readonly firstNumber: number;
}

export interface GridContext {
  readonly kind: GridKind;
  readonly letters: string;
  readonly letteredRows?: boolean;
  readonly scripts: ScriptWatch;
  readonly log: RemarkLog;
}

/** Letters name columns and numbers name rows, so a board with lettered rows is read turned. */
export function readTable(board: BoardSize, { rows: found, header }: FoundRows, context: GridContext): WrittenGrid {
  const filled = found.filter((row) => !isBlank(row));
  const labels = labelsOf(board, filled, header !== null, context);
  const isTurned = labels?.letters !== undefined;
  if (isTurned && header?.letters) throw new KletkaError("letters-twice", {}, { line: filled[0]!.number });
  const drawn = isTurned ? { width: board.height, height: board.width } : board;
  const rows = labels ? withoutFullStops(drawn, labels.rows) : withoutPadding(drawn, found, filled);
  const crowded = rows.find(({ pieces }) => pieces.length >= MOST_PIECES - 2);
  if (crowded) throw new KletkaError("grid-too-wide", {}, { line: crowded.number });
  if (rows.length !== drawn.height) {
    const line = (rows[drawn.height] ?? rows.at(-1) ?? header?.line)?.number;
    throw new KletkaError("grid-height", { found: rows.length, wanted: drawn.height }, { line });
  }
  if (header && header.labels.length < drawn.width) {
    const found = header.labels.length;
    throw new KletkaError("grid-columns", { found, wanted: drawn.width }, { line: header.line.number });
  }
  checkSharedField(rows, labels !== null);
  const table =
    byAlignment(drawn, rows, labels && header) ??
    fitToWidth(drawn, rows, labels !== null, header !== null, context.log);
  noteStrayDelimiter(rows, context.log);
  if (labels?.isUpward) table.reverse();
  const cells = allCells(board).map((cell) => {
    const [x, y] = [columnOf(board, cell), rowOf(board, cell)];
    return (isTurned ? table[x]![y] : table[y]![x])!;
  });
  return { cells, ...namesOf(labels, header, filled, context) };
}

function labelsOf(
  { width, height }: BoardSize,
  rows: readonly CutLine[],
  hasHeader: boolean,
  { kind, letters }: GridContext,
): RowLabels | null {
  // Marks may be digits or letters, and a few rows of them may begin 1, 2, 3 by chance.
  const fills = (row: CutLine): boolean => {
    const cells = cellsOf(row, false).length;
    return cells === width || (isBordered(row) && cells === width + 2) || (!hasHeader && row.marks.length === width);
  };
  if (rows.length === height && (kind === "fleet" || (height < 4 && !hasHeader)) && rows.every(fills)) return null;
  const labels = rows.length > 2 * Math.max(width, height) + 2 ? null : rowLabels(rows, letters);
  return rows.length > 2 || rows.length === (labels?.letters ? width : height) ? labels : null;
}

function namesOf(
  labels: RowLabels | null,
  header: ColumnLabels | null,
  rows: readonly CutLine[],
  context: GridContext,
): Omit<WrittenGrid, "cells"> {
  const { log, scripts } = context;
  const place = { line: (header?.line ?? rows[0])?.number };
  const lettered = labels?.letters
    ? rows.map(({ marks, number }) => ({ piece: marks[0]!, number }))
    : (header?.letters ? header.labels.flat() : []).map((piece) => ({ piece, number: header!.line.number }));
  for (const { piece, number } of lettered) scripts.see(piece.written, { line: number, column: piece.column });
  const letters = labels?.letters ?? header?.letters ?? "";
  const isUsual = usualAlphabets(context.letters).some((known) => known.startsWith(letters));
  if (!isUsual) log.add("own-letters", { letters }, place);
  if (labels?.letters) log.add("lettered-rows", {}, place);
  if (context.letteredRows && !labels && !header) log.add("no-labels", {}, place);
  if (labels?.isUpward) log.add("rows-upward", {}, place);
  const firstNumber = (labels?.letters ? header : labels)?.firstNumber ?? 1;
  if (firstNumber === 0 || header?.firstNumber === 0) log.add("from-zero", {}, place);
  return { letters: isUsual ? context.letters : letters, firstNumber };
}

/** Drops rows of empty cells beyond the board's height, where only one choice of them is possible. */
function withoutPadding(
  { height }: BoardSize,
  rows: readonly CutLine[],
  filled: readonly CutLine[],
): readonly CutLine[] {
  if (filled.length === height) return filled;
  const topIsFixed = filled.length === 0 || !isBlank(rows[0]!);
  return topIsFixed && rows.slice(height).every(isBlank) ? rows.slice(0, height) : rows;
}

/** The full stop of “1.” is also a mark, and only the count of marks tells which is meant. */
function withoutFullStops({ width }: BoardSize, rows: readonly CutLine[]): readonly CutLine[] {
  const dotted = rows.every(
    (row) => row.pieces[0]?.mark === "." && [row.marks.length, cellsOf(row, false).length].includes(width + 1),
  );
  return dotted ? rows.map((row) => withPieces(row, row.pieces.slice(1))) : rows;
}

/** A semicolon among commas may be a mark that was mistyped. */
function noteStrayDelimiter(rows: readonly CutLine[], log: RemarkLog): void {
  const holders = DELIMITERS.map((sign) => rows.filter(({ pieces }) => pieces.some(({ mark }) => mark === sign)));
  if (!holders.some(({ length }) => length > 1)) return;
  for (const [index, [row, other]] of holders.entries()) {
    const stray = other ? undefined : row?.pieces.find(({ mark }) => mark === DELIMITERS[index]);
    if (row && stray && stray.mark !== "\t") log.skip({ ...row, text: stray.written }, stray.column);
  }
}

/** In “1M,,” or “,MM,” among rows with one mark to a field, a mark stands where a delimiter should. */
function checkSharedField(rows: readonly CutLine[], labelled: boolean): void {
  const [row, other] = rows.filter(({ pieces }) =>
    pieces.some(({ isDelimiter }, index) => !isDelimiter && !(pieces[index - 1]?.isDelimiter ?? !labelled)),
  );
  if (row && !other && rows.length > 1) throw new KletkaError("field-shared", {}, { line: row.number });
}

const isBordered = ({ pieces }: CutLine): boolean => pieces[0]?.mark === "|" && pieces.at(-1)!.mark === "|";

const cellAt = (line: CutLine, piece: Piece): WrittenCell => ({
  mark: signOf(piece),
  written: piece.written === "…" ? "." : piece.written,
  place: { line: line.number, column: piece.column },
});
const blankAt = ({ number }: CutLine, column?: number): WrittenCell => ({
  mark: BLANK,
  written: BLANK,
  place: { line: number, column },
});

/** An empty field is a blank cell, but for the first in a row whose label was taken from it. */
function cellsOf(line: CutLine, labelled: boolean): WrittenCell[] {
  return fieldsOf(line).flatMap(({ marks, end }, index) =>
    marks.length > 0 || (labelled && index === 0) ? marks.map((piece) => cellAt(line, piece)) : blankAt(line, end),
  );
}

/** Reads a board whose empty cells are spaces, by the labels above its marks or by the bars beside them. */
function byAlignment(
  { width }: BoardSize,
  rows: readonly CutLine[],
  header: ColumnLabels | null,
): WrittenCell[][] | null {
  const counts = rows.map(({ marks }) => marks.length);
  const isSparse =
    counts.filter((count) => count < width).length > rows.length / 2 && (new Set(counts).size > 1 || counts[0]! < 2);
  if (!isSparse) return null;
  const table = rows.map((row) => {
    const bars = row.pieces.filter(({ isDelimiter }) => isDelimiter);
    const isBarred =
      width > 2 &&
      bars.length === 2 &&
      bars.every(({ mark }) => mark === "|") &&
      bars[1]!.column - bars[0]!.column === width + 1;
    if (
      !isBarred &&
      (bars.length > 0 || header?.labels.length !== width || header.line.marks.length < header.line.pieces.length)
    )
      return null;
    const cells = Array.from({ length: width }, () => blankAt(row));
    for (const piece of row.marks) {
      const x = isBarred
        ? piece.column - bars[0]!.column - 1
        : header!.labels.findIndex((label) => label.some(({ column }) => column === piece.column));
      if (cells[x]?.mark !== BLANK) return null;
      cells[x] = cellAt(row, piece);
    }
    return cells;
  });
  return table.every((row) => row !== null) ? table : null;
}

/** Cuts borders and a spreadsheet's padding from the rows, unless that would mean guessing where the board starts. */
function fitToWidth(
  { width }: BoardSize,
  lines: readonly CutLine[],
  labelled: boolean,
  hasHeader: boolean,
  log: RemarkLog,
): WrittenCell[][] {
  const table = lines.map((line) => cellsOf(line, labelled));
  const isFilled = ({ mark }: WrittenCell): boolean => mark !== BLANK;
  const trimmed = table.map((row) => row.slice(Math.max(row.findIndex(isFilled), 0), row.findLastIndex(isFilled) + 1));
  if (trimmed.every((row) => row.length === width)) return trimmed;

  const refuse = (index: number, found: number): never => {
    throw new KletkaError("grid-width", { row: index + 1, found, wanted: width }, { line: lines[index]!.number });
  };
  const hasGaps = table.some((row) => !row.slice(1, -1).every(isFilled));
  // Without a border, empty first and last columns also put a bar at both ends of every row.
  const bordered = lines.every(isBordered);
  const isBorder = bordered && !((hasGaps || width <= 2) && table.every((row) => row.length === width));
  const rows = isBorder ? table.map((row) => row.slice(labelled ? 0 : 1, -1)) : table;
  const usual = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1]!;

  if (labelled && hasHeader && hasGaps) {
    // Labels pin every cell, so rows may have lost their empty ends, as they do in an editor that trims tabs.
    const keepsEnds = rows.some((row) => row.length > 1 && !isFilled(row.at(-1)!));
    return rows.map((row, index) => {
      if (row.slice(width).some(isFilled)) refuse(index, row.findLastIndex(isFilled) + 1);
      if (keepsEnds && usual < width && row.length < width) refuse(index, row.length);
      // Where other rows keep their empty ends, an uneven one may have lost or gained a cell anywhere.
      if (keepsEnds && (row.length > Math.max(usual, width) || (row.length < width && row.some(isFilled))))
        log.addOnce("row-uneven", {}, { line: lines[index]!.number });
      return Array.from({ length: width }, (_, x) => row[x] ?? blankAt(lines[index]!));
    });
  }
  const leftIsFixed = labelled || rows.some(([first]) => first && isFilled(first));
  const isPadded = usual > width && leftIsFixed && rows.every((row) => !row.slice(width).some(isFilled));
  const padding = isPadded ? usual - width : 0;
  for (const [index, { length }] of rows.entries()) if (length !== width + padding) refuse(index, length - padding);
  return rows.map((row) => row.slice(0, width));
}

/** Each mark of a grid, with how it was first written. */
export function spellingsOf(cells: readonly WrittenCell[]): Map<string, string> {
  const spellings = new Map<string, string>();
  for (const { mark, written } of cells) if (!spellings.has(mark)) spellings.set(mark, written);
  return spellings;
}
