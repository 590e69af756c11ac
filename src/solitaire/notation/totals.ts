// Totals that stand on lines of their own, after `Rows:` and `Columns:`.
import { excerpt, KletkaError } from "../../core/errors.js";
import type { Line } from "../../core/text.js";
import type { LineTotal } from "../puzzle.js";

const opening = (names: string): RegExp =>
  new RegExp(`^[\\s*#>",;|-]{0,20}(?:${names})[\\s*"]{0,20}[:=]?[*\\s",;|[]{0,20}(?=[\\d?–—-])`, "iu");
const OPENINGS = {
  rows: opening("rows?(?: totals| sums| counts)?|строки|ряды|по строкам|по горизонтали"),
  columns: opening("col(?:umn)?s?(?: totals| sums| counts)?|столбцы|колонки|по столбцам|по вертикали"),
};

export interface NamedTotals {
  readonly totals: readonly LineTotal[];
  readonly line: Line;
}

export function namedTotals(lines: readonly Line[], axis: keyof typeof OPENINGS): NamedTotals | undefined {
  const found = lines.flatMap((line) => {
    const text = line.text.slice(0, 400);
    const words =
      text
        .replace(OPENINGS[axis], "")
        .replace(/\.\s*$|(?<=\d)\.0\b/g, "")
        .match(/[^\s,;|"\]]+/g) ?? [];
    // “Rows: 10” tells a size, and “Row 3” is a label.
    const items = words.length === 1 && words[0]!.length > 2 ? [...words[0]!] : words;
    const areTotals =
      OPENINGS[axis].test(text) && items.length > 1 && items.every((item) => /^(?:\d+|[?–—-])$/.test(item));
    return areTotals ? [{ totals: items.map((item) => (/\d/.test(item) ? Number(item) : null)), line }] : [];
  });
  const second = found[1]?.line;
  if (second)
    throw new KletkaError("stray-puzzle-line", { text: excerpt(second.text.trim()) }, { line: second.number });
  return found[0];
}
