import type { RemarkLog } from "../../core/remarks.js";
import type { Line } from "../../core/text.js";
import { fieldsOf } from "../../sea/notation/grid/fields.js";
import { cutLine } from "../../sea/notation/grid/pieces.js";
import { plainSigns, signFor } from "../signs.js";

const MOST_FIELDS = 64;

/** A total, or a line's number or letter. The letters stop short of those that are clues. */
const isLabel = (field = ""): boolean => /^(?:\d+|\?|[a-nа-н])$/i.test(field);
const isSign = (field: string): boolean => signFor(plainSigns(field)) !== undefined;
const isNote = (field = ""): boolean =>
  field.length > 1 && /[^\d:-]/.test(field) && ![...plainSigns(field)].every(isSign);

/** A row of totals or of labels. A row of the grid has at most two, at its ends. */
const isHeading = (row: readonly string[]): boolean => row.filter(isLabel).length > 2;

/** Rewrites the lines of a spreadsheet or a Markdown table with spaces, fills in their empty cells and drops their notes. */
export function withoutTable(lines: readonly Line[], log: RemarkLog): readonly Line[] {
  const split = lines.map((line) => [line, textsOf(line)] as const);
  const table = new Map(split.filter(([, fields]) => fields.length > 3 && !isTitle(fields)));
  if (2 * table.size <= lines.filter(({ text }) => !/\p{L}{3}/u.test(text)).length || table.size < 2) return lines;
  dropNotes(table, log);
  const rows = [...table.values()];
  const used = Array.from({ length: MOST_FIELDS }, (_, column) => rows.some((row) => row[column]));
  let [first, last] = [used.indexOf(true), used.lastIndexOf(true)];
  // The grid has a number only above and below it, so a column with more is a margin.
  const isMargin = (column: number): boolean => {
    const labels = rows.filter((row) => isLabel(row[column])).length;
    return labels > 2 || !rows.some((row) => isHeading(row) && row[column]);
  };
  const isLabelled = isMargin(first) && isMargin(last);
  if (isMargin(first)) first++;
  if (isMargin(last)) last--;
  // An empty row may be one with a hidden total and no clue, unless rows have labels or it lies above the heading.
  const top = rows.findIndex((row) => row.some(Boolean));
  const isSpacer = (row: string[]): boolean =>
    /^-*$/.test(row.join("")) && (isLabelled || (rows.indexOf(row) < top && isHeading(rows[top]!)));
  return lines.flatMap((line) => {
    const row = table.get(line);
    if (!row) return line;
    if (isSpacer(row)) return [];
    const blank = isHeading(row) ? "?" : ".";
    const inside = Array.from({ length: Math.max(last - first + 1, 0) }, (_, index) => row[first + index] || blank);
    return { ...line, text: [row[first - 1], ...inside, row[last + 1]].join(" ") };
  });
}

/** A line's fields, without a spreadsheet's decimals or Markdown's bold type. */
function textsOf(line: Line): string[] {
  return fieldsOf(cutLine(line))
    .slice(0, MOST_FIELDS)
    .map(({ text }) => text.replace(/["\s]|\*\*|(?<=\d)[.,]0\b/g, ""));
}

/** Words with no cell, and no number but one that follows at once, as in `Puzzle,12`. */
function isTitle(fields: readonly string[]): boolean {
  const isData = (field: string, index: number): boolean =>
    isSign(field) || (isLabel(field) && !isNote(fields[index - 1]));
  return fields.some(isNote) && !fields.some(isData);
}

/** Empties the columns of notes beside the puzzle, and the captions in its corners, such as “Total”. */
function dropNotes(table: ReadonlyMap<Line, string[]>, log: RemarkLog): void {
  const headings = [...table.values()].filter(isHeading);
  const spanned = headings.flatMap((row) => row.flatMap((field, column) => (field && !isNote(field) ? [column] : [])));
  const [first, last] = [Math.min(...spanned), Math.max(...spanned)];
  for (let column = 0; column < MOST_FIELDS; column++) {
    if (column >= first && column <= last) continue;
    const fields = [...table.values()].map((row) => row[column] ?? "");
    // A margin stands next to the grid, and holds more labels than words. A word there is a damaged label.
    const isMargin =
      [first - 1, last + 1].includes(column) && fields.filter(isLabel).length >= fields.filter(isNote).length;
    if (!fields.some(isNote)) continue;
    for (const [line, row] of table) {
      const text = row[column];
      if (!text || (isMargin && !isHeading(row))) continue;
      if (!isHeading(row)) log.skip({ ...line, text });
      row[column] = "";
    }
  }
}
