import Papa from "papaparse";

/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * A table for a spreadsheet. Text that does not begin with a letter gets an apostrophe before it, so that a name such as
 * `=1+1` or `007` is never taken for a formula or a number. Russian spreadsheets expect `;` between cells.
 */
export function formatCsv(rows: readonly (readonly (string | number)[])[], separator: "," | ";" = ","): string {
  const quotes = (value: unknown): boolean => /[,;\t]/.test(String(value));
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(/^\P{L}/u, "'$&") : cell)),
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter: separator, quotes })}\r\n`;
}
