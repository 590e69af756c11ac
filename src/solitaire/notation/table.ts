import type { Line } from "../../core/text.js";

const SEPARATORS = ["\t", "|", "│", ";", ","];

/** A total, or a line's number or letter. The letters stop short of those that are clues. */
const isLabel = (field = ""): boolean => /^(?:\d+|\?|[a-nа-н])$/i.test(field);

/** Rewrites the lines of a spreadsheet or a Markdown table with spaces, and fills in their empty cells. */
export function withoutTable(lines: readonly Line[]): readonly Line[] {
  const isRow = (separator: string, { text }: Line): boolean =>
    text.split(separator, 4).length > 3 && !/\p{L}{3}/u.test(text);
  const separator = SEPARATORS.find((each) => 2 * lines.filter((line) => isRow(each, line)).length > lines.length);
  if (!separator) return lines;
  const table = new Map(
    lines
      .filter((line) => isRow(separator, line))
      .map((line) => [
        line,
        line.text.split(separator, 64).map((field) => field.replace(/["\s]|\*\*|(?<=\d)\.0\b/g, "")),
      ]),
  );
  const rows = [...table.values()];
  const used = Array.from({ length: 64 }, (_, column) => rows.some((row) => row[column]));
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

/** A row of totals or of labels. A row of the grid has at most two, at its ends. */
const isHeading = (row: readonly string[]): boolean => row.filter(isLabel).length > 2;
