import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { formatCsv } from "./csv.js";

test("no name becomes a formula, whichever separator the spreadsheet assumes", () => {
  const name = fc.string({ unit: fc.constantFrom(..."a1;,\t\n\"' =+-@"), maxLength: 8 });
  const property = fc.property(fc.array(name, { maxLength: 4 }), fc.constantFrom(",", ";"), (names, separator) => {
    const csv = formatCsv(
      names.map((text) => [1, text, text, 2.5]),
      separator,
    );
    for (const delimiter of [",", ";", "\t"]) {
      const parsed = Papa.parse(csv, { delimiter }).data.flat();
      // Spreadsheets differ on a quote in the middle of a cell, so the text is also cut with no regard to quotes.
      const cut = csv.replaceAll('"', "").split(new RegExp(`[${delimiter}\n]`));
      expect([...parsed, ...cut].filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000, examples: [[["a;=1+1;", "a,=1+1,"], ","]] });
});

test("ordinary names are left alone, and a half follows the separator's custom", () => {
  const rows = [["Иванов, 6А", "Anne-Marie", "007", 4.5]];
  expect(formatCsv(rows)).toBe('\ufeff"Иванов, 6А",Anne-Marie,\'007,4.5\r\n');
  expect(formatCsv(rows, ";")).toBe('\ufeff"Иванов, 6А";Anne-Marie;\'007;4,5\r\n');
});
