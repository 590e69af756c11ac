import { excerpt, KletkaError, type Place } from "../../core/errors.js";
import type { Line } from "../../core/text.js";
import type { BoardSize } from "../cells.js";
import type { ScriptWatch } from "../letters.js";
import { findRows, type GridStyle, SEPARATORS, withoutPadding } from "./grid-lines.js";

/** One cell as it was written. */
export interface Slot {
  /** In lower case, and empty for a spreadsheet's empty cell. */
  readonly mark: string;
  readonly place: Place;
}

/** Far more than any board, and room enough for a spreadsheet's padding. */
const MOST_SLOTS = 2000;

const DELIMITERS = ["|", ";", ",", "\t"];

/** Reads a table of marks, one for each cell of the board in order. It knows nothing of what they mean. */
export function readGrid(
  board: BoardSize,
  lines: readonly Line[],
  style: GridStyle,
  letters: string,
  scripts: ScriptWatch,
): Slot[] {
  const found = findRows(board, lines, style, letters, scripts);
  // In a fleet of 1 and 0, only the other digits show that rows are numbered.
  const label = style.kind === "fleet" ? /^[\s,;|│┃"]*[2-9]/ : /^[\s,;|│┃"]*\d/;
  const labelled = found.rows.some(({ text }) => label.test(text)) || isOneLabelledRow(board, found.rows);
  const rows = withoutPadding(board, found.rows, labelled).map(({ text, number }) => ({
    text: text.replace(/[│┃]/g, "|").replaceAll('"', " "),
    number,
  }));
  const shown = rows.slice(0, board.height + 1);
  const table = (labelled ? withoutLabels(board, shown, style) : shown).map((row) => slotsOf(row, style, labelled));
  if (rows.length !== board.height) {
    const line = (rows[board.height] ?? rows.at(-1) ?? lines.at(-1))?.number;
    throw new KletkaError("grid-height", { found: rows.length, wanted: board.height }, { line });
  }
  const bordered = rows.every(({ text }) => text.trim().startsWith("|") && text.trim().endsWith("|"));
  return fitToWidth(board, table, rows, { labelled, bordered, hasHeader: found.hasHeader }).flat();
}

function isOneLabelledRow({ width, height }: BoardSize, [row]: readonly Line[]): boolean {
  const text = row?.text.replace(SEPARATORS, "") ?? "";
  return height === 1 && text.startsWith("1") && text.length > width;
}

/** Blanks out each row's number, on the left and perhaps on the right, so that columns keep their places. */
function withoutLabels({ width }: BoardSize, rows: readonly Line[], style: GridStyle): Line[] {
  const left = rows.map(({ text, number }, index) => {
    const start = text.search(/[^\s,;|]/);
    const digits = style.kind === "fleet" ? `0?${index + 1}` : `0?${index + 1}(?!\\d)`;
    const label = new RegExp(`^${digits}[):]?`).exec(text.slice(start))?.[0];
    if (label === undefined) {
      const found = excerpt(/^(?:\d+|.)/su.exec(text.slice(start))![0]);
      throw new KletkaError("row-label", { text: found, row: index + 1 }, { line: number, column: start + 1 });
    }
    return { number, text, from: start + label.length };
  });
  const onRight = left.every(({ text, from }, index) => {
    const words = text.slice(from).split(SEPARATORS, MOST_SLOTS).filter(Boolean);
    return words.at(-1) === String(index + 1) && (index > 0 || rows.length > 1 || words.length > width);
  });
  const bodies = left.map(({ number, text, from }, index) => ({
    number,
    from,
    body: text.slice(from, onRight ? text.lastIndexOf(String(index + 1)) : undefined),
  }));
  // The full stop of “1.” is also a mark, and only the count of marks tells which is meant.
  const dotted = bodies.every(({ body }) => body.startsWith(".") && body.replace(SEPARATORS, "").length === width + 1);
  return bodies.map(({ number, from, body }) => ({
    number,
    text: " ".repeat(from) + (dotted ? ` ${body.slice(1)}` : body),
  }));
}

function slotsOf({ text, number }: Line, style: GridStyle, labelled: boolean): Slot[] {
  const counts = DELIMITERS.map((delimiter) => text.split(delimiter, MOST_SLOTS).length);
  const delimiter = DELIMITERS[counts.indexOf(Math.max(...counts))];
  const slots: Slot[] = [];
  let column = 1;
  let filled = labelled;
  for (const character of text + delimiter) {
    if (character === delimiter) {
      if (!filled) slots.push({ mark: "", place: { line: number, column } });
      filled = false;
    } else if (!/[\s,;|]/.test(character)) {
      const place = { line: number, column };
      // A word processor turns three dots into one character.
      for (const mark of character === "…" ? "..." : [character.toLowerCase()]) {
        if (!style.marks.includes(mark) && !(style.kind === "fleet" && /\p{L}/u.test(mark))) {
          throw new KletkaError("bad-mark", { text: excerpt(character), kind: style.kind }, place);
        }
        slots.push({ mark, place });
      }
      filled = true;
    }
    if (slots.length > MOST_SLOTS) throw new KletkaError("grid-too-wide", {}, { line: number, column });
    column += character.length;
  }
  return slots;
}

/** Cuts borders and a spreadsheet's padding from the rows, unless that would mean guessing where the board starts. */
function fitToWidth(
  { width }: BoardSize,
  table: readonly Slot[][],
  lines: readonly Line[],
  { labelled, bordered, hasHeader }: Readonly<Record<"labelled" | "bordered" | "hasHeader", boolean>>,
): Slot[][] {
  const isFilled = ({ mark }: Slot): boolean => mark !== "";
  const trimmed = table.map((row) => row.slice(Math.max(row.findIndex(isFilled), 0), row.findLastIndex(isFilled) + 1));
  if (trimmed.every((row) => row.length === width)) return trimmed;

  const refuse = (index: number, found: number): never => {
    throw new KletkaError("grid-width", { row: index + 1, found, wanted: width }, { line: lines[index]!.number });
  };
  const hasGaps = table.some((row) => !row.slice(1, -1).every(isFilled));
  // Without a border, empty first and last columns also put a bar at both ends of every row.
  const isBorder = bordered && !(hasGaps && table.every((row) => row.length === width));
  const rows = isBorder ? table.map((row) => row.slice(labelled ? 0 : 1, -1)) : table;

  if (labelled && hasHeader && hasGaps) {
    // Labels pin every cell, so rows may have lost their empty ends, as they do in an editor that trims tabs.
    return rows.map((row, index) => {
      if (row.slice(width).some(isFilled)) refuse(index, row.findLastIndex(isFilled) + 1);
      return Array.from({ length: width }, (_, x) => row[x] ?? { mark: "", place: { line: lines[index]!.number } });
    });
  }
  const usual = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1]!;
  const leftIsFixed = labelled || rows.some(([first]) => first && isFilled(first));
  const isPadded = usual > width && leftIsFixed && rows.every((row) => !row.slice(width).some(isFilled));
  const padding = isPadded ? usual - width : 0;
  for (const [index, { length }] of rows.entries()) if (length !== width + padding) refuse(index, length - padding);
  return rows.map((row) => row.slice(0, width));
}
