// A data file for `solbat`, the Solitaire Battleships model among MiniZinc's benchmarks. Its assignments may come in any
// order. That model calls the number of rows `width`, so the board's size is taken from the totals.
import { KletkaError } from "../../../core/errors.js";
import type { Line } from "../../../core/text.js";
import type { PuzzleFile } from "../../puzzle-file.js";
import { checkCount, checkedBoard, damaged, fleetOfCounts, isNumber, rowsIn, signIn } from "./form.js";

const FORM = "MiniZinc";
const LEGEND = "01234567";

export const isMiniZinc = (lines: readonly Line[]): boolean =>
  lines.some(({ text }) => /\b(?:rowsum|colsum|maxship) {0,40}=/.test(text));

/** Several files may be pasted together. The next begins where a name is assigned again. */
export function readMiniZinc(lines: readonly Line[]): PuzzleFile[] {
  const texts = lines.map(({ text }) => text.split("%", 1)[0]!);
  const code = texts.join("\n").replace(/\/\*[\s\S]*?(?:\*\/|$)/g, (comment) => comment.replace(/[^\n]/g, ""));
  const [starts, assigned] = [[0], new Set<string>()];
  for (const { 1: name, index } of code.matchAll(/\b(rowsum|colsum|ship|hint)\s*=/g)) {
    if (assigned.has(name!)) {
      starts.push(index);
      assigned.clear();
    }
    assigned.add(name!);
  }
  let firstLine = 0;
  return starts.map((start, index) => {
    const [part, first] = [code.slice(start, starts[index + 1]), firstLine];
    firstLine += part.split("\n").length - 1;
    return readFile(part, lines.slice(first, firstLine + 1));
  });
}

function readFile(code: string, lines: readonly Line[]): PuzzleFile {
  const listOf = (name: string): { items: string[]; line: Line } => {
    const found = new RegExp(`\\b${name}\\s*=([^;=]*)`).exec(code);
    if (!found) throw new KletkaError("form-lacks", { form: FORM, name });
    const line = lines[code.slice(0, found.index).split("\n").length - 1]!;
    // A list may be wrapped, as in array2d(1..6, 1..6, [0, 1]).
    const value = found[1]!;
    const [open, close] = [value.indexOf("["), value.indexOf("]")];
    if (open < 0 || close < open) throw damaged(FORM, `${name} =${value}`, line);
    const items = value.slice(open + 1, close).match(/[^\s,|]+/g) ?? [];
    const stray = items.find((item) => !isNumber(item) || (name === "hint" && !signIn(LEGEND, item)));
    if (stray) throw damaged(FORM, stray, line);
    return { items, line };
  };
  const [rows, columns, counts] = ["rowsum", "colsum", "ship"].map((name) => listOf(name).items.map(Number));
  const board = checkedBoard(columns!.length, rows!.length);
  const { items, line } = listOf("hint");
  checkCount(FORM, "cells", items.length, board.width * board.height, line);
  const clues = rowsIn(items.map((item) => signIn(LEGEND, item)).join(""), board);
  return { fleet: fleetOfCounts(counts!), rows: rows!, columns: columns!, clues };
}
