// What stands round a grid and is no part of it: notes, titles and rules. Each is told as it is passed over.
import { excerpt, KletkaError } from "../../core/errors.js";
import type { RemarkLog } from "../../core/remarks.js";
import type { Line } from "../../core/text.js";
import { signFor } from "../signs.js";
import { type GridRow, isAlphabet, isTotal, LONGEST_LINE, looksLikeRow, tokensOf } from "./grid-rows.js";

/** A row or a line of totals, without the words that follow its last number. */
export function withoutNote(line: Line, log: RemarkLog): Line {
  const start = line.text
    .slice(0, LONGEST_LINE)
    .search(/(?<=[\d?]) {1,80}(?:[#/(←<–—-]{1,3} ?)?(?![ovw]+(?!\p{L}))\p{L}{2}/iu);
  const kept = { ...line, text: line.text.slice(0, Math.max(start, 0)) };
  const tokens = tokensOf(kept);
  if (tokens.length < 4 || !tokens.every((token) => signFor(token.text) || isTotal(token))) return line;
  log.skip({ ...line, text: line.text.slice(start) }, start + 1);
  return kept;
}

/** A line such as `~~~~~~` underlines a title. It could be a row only in a grid where other rows lack their totals too. */
export function withoutRules(all: readonly GridRow[], log: RemarkLog): readonly GridRow[] {
  const isRule = ({ line }: GridRow): boolean => /^ *([~#+^])\1{2,} *$/.test(line.text.slice(0, LONGEST_LINE));
  const hasTotal = ({ left, right }: GridRow): boolean => left !== undefined || right !== undefined;
  const rows = all.filter((row) => looksLikeRow(row) && !isRule(row));
  if (!rows.every(hasTotal)) return all;
  for (const { line } of all.filter(isRule)) log.skip(line);
  return all.filter((row) => !isRule(row));
}

/** Passes over a title or a comment, but never over what may be a row, totals, or the letters of columns out of order. */
export function skip({ line, tokens }: GridRow, width: number, log: RemarkLog): void {
  const words = line.text.slice(0, LONGEST_LINE).split(/[\s,;|]+/);
  const runs = tokens.map(({ text }) => (signFor(text) ? "#" : " ")).join("");
  const cells = Math.max(...runs.split(" ").map(({ length }) => length));
  const numbers = words.filter((word) => /^\d\d?$/.test(word)).length;
  const isRule = tokens.every(({ text }) => text === tokens[0]!.text);
  const isRow = cells >= Math.max(width - 1, 3) && cells <= width + 1 && !isRule;
  const letters = words.filter((word) => /^\p{L}$/u.test(word));
  const isShuffled = letters.length === width && width > 2 && isAlphabet(letters.sort().join(""));
  if (isRow || isShuffled || numbers >= Math.max(width - 1, 3)) {
    throw new KletkaError("stray-puzzle-line", { text: excerpt(line.text.trim()) }, { line: line.number });
  }
  log.skip(line);
}
