import { formatCsv } from "../core/csv.js";
import { KletkaError } from "../core/errors.js";
import { tableText } from "../i18n/tables-terminal.js";
import type { Catalogue } from "../i18n/translate.js";
import type { Context } from "./command.js";

export const CSV_OPTION = { "--csv": tableText.csv };

type Cells = Readonly<Record<string, unknown>>;

interface Table<Case> {
  /** What tells each line from the others. */
  readonly cases: readonly Case[];
  /** Headings, by the name that the field has in JSON and CSV. */
  readonly columns: Catalogue;
  /** For values that are words. */
  readonly words?: Catalogue;
  /** `data` is the line of `--json`. The columns are read from it, and from `cells`. */
  answer(given: Case, index: number): { readonly data: object; readonly cells?: object };
  /** What is known of a case although it failed. */
  despite?(error: KletkaError): object;
}

/** Prints each line as soon as it is known. A case that has no answer says why, and the rest go on. */
export function printTable<Case extends Cells>(context: Context, table: Table<Case>): void {
  const { options, out } = context;
  if (options.csv && out.json) throw new KletkaError("options-clash", { first: "--csv", second: "--json" });
  const print = options.csv ? csvPrinter(context, table) : textPrinter(context, table);
  for (const [index, given] of table.cases.entries()) {
    try {
      const { data, cells } = table.answer(given, index);
      if (out.json) out.data({ ...given, ...data });
      else print({ ...given, ...data, ...cells });
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      const known = { ...given, ...table.despite?.(error) };
      if (out.json) out.data({ ...known, error: { code: error.code, message: out.describe(error) } });
      else print(known, error);
    }
  }
}

type Printer = (cells: Cells, error?: KletkaError) => void;

function csvPrinter({ out }: Context, { columns }: Table<Cells>): Printer {
  const names = Object.keys(columns);
  // Trimming drops the byte order mark too, which a program would read as part of the first name.
  const print = (row: readonly (string | number)[]): void => out.line(formatCsv([row]).trim());
  print([...names, "error"]);
  return (cells, error) => print([...names.map((name) => (cells[name] ?? "") as string | number), error?.code ?? ""]);
}

function textPrinter({ out }: Context, { cases, columns, words = {} }: Table<Cells>): Printer {
  const names = Object.keys(columns);
  const headings = names.map((name) => out.t(columns[name]!));
  const textOf = (value: unknown): string => {
    if (typeof value === "number") return value.toLocaleString(out.t.language);
    if (typeof value !== "string") return "–";
    return Object.hasOwn(words, value) ? out.t(words[value]!) : value;
  };
  const widths = names.map((name, at) =>
    Math.max(headings[at]!.length, ...cases.map((each) => textOf(each[name]).length)),
  );
  const lineOf = (texts: readonly string[]): string => texts.map((text, at) => text.padStart(widths[at]!)).join("  ");
  if (!out.json) out.line(out.paint("dim", lineOf(headings)));
  return (cells, error) =>
    out.line(lineOf(names.map((name) => textOf(cells[name]))) + (error ? `  ${out.describe(error)}` : ""));
}
