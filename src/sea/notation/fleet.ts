import { checkFields, checkText } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { type Remark, RemarkLog } from "../../core/remarks.js";
import type { Fleet } from "../fleet.js";
import { ScriptWatch } from "../letters.js";
import type { Rules } from "../rules.js";
import { checkRules } from "../rules-file.js";
import { readFleetList } from "./fleet-list.js";
import { settleFleet } from "./fleet-marks.js";
import { RowFinder } from "./grid/rows.js";
import { readTable } from "./grid/table.js";
import { type ReadingOptions, readSource } from "./source.js";

export interface WrittenFleet {
  readonly fleet: Fleet;
  /** What the marks of its grid were taken to mean, in the form that the option `marks` takes. */
  readonly legend?: string;
  /** All that the reader skipped or assumed. */
  readonly remarks: readonly Remark[];
}

/** A letter glued to a number. In a row of digits with a letter for a label, more digits follow. */
const LISTED_CELL = /(?<!\p{L})\p{L}-?\d{1,2}(?!\d)/u;

/**
 * Reads a grid in any marks or a list of ships, and checks it against the rules. It takes the rows that `formatFleet`
 * gives, too. Touching ships that split in several ways are refused, since the split decides what a shot sinks.
 */
export function parseFleet(rules: Rules, text: string | readonly string[]): Fleet {
  const isRows = Array.isArray(text) && text.every((row) => typeof row === "string");
  const { fleet, remarks } = readFleet(rules, isRows ? text.join("\n") : (text as string));
  const splits = remarks.find(({ code }) => code === "several-splits");
  if (splits) throw KletkaError.from({ ...splits, code: "fleet-ambiguous" });
  return fleet;
}

/** `parseFleet`, with a choice of letters and legend, and with what it skipped or assumed. It takes any legal split. */
export function readFleet(rules: Rules, text: string, options: ReadingOptions = {}): WrittenFleet {
  checkRules(rules);
  checkText("text", text);
  checkFields("options", options);
  const { letters = "", marks = "", letteredRows } = options;
  checkText("letters", letters);
  const log = new RemarkLog();
  const { lines, legend } = readSource(rules, text, "fleet", { marks, letters }, log);
  const finder = new RowFinder(rules, "fleet", lines, letters, legend.keys());
  const listing = lines.filter((line) => LISTED_CELL.test(line.text) && !finder.isOfGrid(line));
  const found = finder.find(lines);
  const isList = listing.length > 0 && !lines.some((line) => finder.isSureRow(line) && !LISTED_CELL.test(line.text));
  if (isList && !finder.holdMarks(found.rows.filter(({ text }) => !/\p{L}/u.test(text)))) {
    return { fleet: readFleetList(rules, lines, letters, log), remarks: log.list() };
  }
  const { cells } = readTable(rules, found, {
    kind: "fleet",
    letters,
    letteredRows,
    scripts: new ScriptWatch(rules, letters),
    log,
  });
  for (const title of found.titles) log.skip(title);
  return { ...settleFleet(rules, cells, legend, log), remarks: log.list() };
}
