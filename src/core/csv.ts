/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * A table for a spreadsheet. Text that does not begin with a letter gets an apostrophe before it, so that a name such as
 * `=1+1` or `007` is never taken for a formula or a number. Russian spreadsheets expect `;` between cells.
 */
export function formatCsv(rows: readonly (readonly (string | number)[])[], separator: "," | ";" = ","): string {
  const cell = (value: string | number): string => {
    if (typeof value === "number") return String(value);
    const text = /^(?:\p{L}|$)/u.test(value) ? value : `'${value}`;
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("");
}
