import type { Line } from "../../core/text.js";
import { fieldsOf } from "../../sea/notation/grid/fields.js";
import { cutLine } from "../../sea/notation/grid/pieces.js";

const MOST_FIELDS = 64;

/** A total, or a line's number or letter. The letters stop short of those that are clues. */
const isLabel = (field = ""): boolean => /^(?:\d+|\?|[a-nа-н])$/i.test(field);

/** Rewrites the lines of a spreadsheet or a Markdown table with spaces, and fills in their empty cells. */
export function withoutTable(lines: readonly Line[]): readonly Line[] {
  const split = lines.map((line) => [line, textsOf(line)] as const);
  const table = new Map(split.filter(([{ text }, fields]) => fields.length > 3 && !/\p{L}{3}/u.test(text)));
  if (2 * table.size <= lines.length) return lines;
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
    .map(({ text }) => text.replace(/["\s]|\*\*|(?<=\d)\.0\b/g, ""));
}

/** A row of totals or of labels. A row of the grid has at most two, at its ends. */
const isHeading = (row: readonly string[]): boolean => row.filter(isLabel).length > 2;
