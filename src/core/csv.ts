import Papa from "papaparse";

/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

/** Where a cell would begin with a formula's sign, for a spreadsheet that cuts the line at some other separator. */
const HIDDEN_FORMULA = /[,;\t\r\n](?=[\s"]*[=+\-@＝＋－＠])/g;

/**
 * A table for a spreadsheet. Text that does not begin with a letter gets an apostrophe before it, so that a name such as
 * `=1+1` or `007` is never taken for a formula or a number. So does a formula after a separator within the text.
 * Spreadsheets that expect `;` between cells write decimals with a comma, and would read 4.5 as a date.
 */
export function formatCsv(rows: readonly (readonly (string | number)[])[], separator: "," | ";" = ","): string {
  const written = (cell: string | number): string =>
    typeof cell === "string"
      ? cell.replace(HIDDEN_FORMULA, "$&'").replace(/^\P{L}/u, "'$&")
      : String(cell).replace(".", separator === ";" ? "," : ".");
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell) && !/^\d/.test(cell);
  const cells = rows.map((row) => row.map(written));
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter: separator, quotes })}\r\n`;
}
