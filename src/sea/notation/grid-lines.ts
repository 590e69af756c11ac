import { KletkaError } from "../../core/errors.js";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../../core/letters.js";
import { type Line, linesOf } from "../../core/text.js";
import type { BoardSize } from "../cells.js";
import type { ScriptWatch } from "../letters.js";

/** What one kind of grid is drawn with. */
export interface GridStyle {
  readonly kind: "position" | "fleet";
  /** Every character that is a mark, in lower case. In a fleet any letter is one too. */
  readonly marks: string;
}

export const SEPARATORS = /[\s,;|│┃"]+/g;

/** A rule drawn across a table, as in Markdown or with box-drawing characters. */
const isRule = (text: string): boolean => /[-=─━═]/.test(text) && !/[^\s,;|+:=\-\u2500-\u257f]/.test(text);

/** A text's lines, without the fence that a chat puts round a pasted block. */
export function writtenLines(text: string): Line[] {
  return linesOf(text).filter((line) => !/^```\w*$/.test(line.text.trim()));
}

export const isBlank = ({ text }: Line): boolean => !/[^\s,;|│┃"]/.test(text);

/** Whether a line is words rather than marks. One slip does not turn a row into a title. */
export function isTitle({ text }: Line, style: GridStyle): boolean {
  const body = text.toLowerCase().replace(/^[\s,;|│┃"]*\d{0,2}/, "");
  let [marks, signs, others, run, longestRun] = [0, 0, 0, 0, 0];
  for (const character of body) {
    const isMark = style.marks.includes(character);
    const isOther = !isMark && !' \t,;|│┃"'.includes(character);
    marks += Number(isMark);
    signs += Number(isMark && !"oxох".includes(character));
    others += Number(isOther);
    run = isOther ? run + 1 : 0;
    longestRun = Math.max(longestRun, run);
  }
  // Short words, such as “Box” or «Ход», are mostly made of the letters that are marks.
  const isWord = others > 0 && signs === 0 && /\p{L}{2}/u.test(body);
  return isWord || isRule(text) || (longestRun > 1 && marks < 3 * others) || (others > 2 && marks < others);
}

/** The lines that should be the board's rows: without titles, column labels, rules and a spreadsheet's padding. */
export function findRows(
  board: BoardSize,
  allLines: readonly Line[],
  style: GridStyle,
  letters: string,
  scripts: ScriptWatch,
): { rows: Line[]; hasHeader: boolean } {
  const lines = allLines.filter(({ text }) => !isRule(text));
  let start = 0;
  let header: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (isBlank(line)) continue;
    const spare = lines.length - index > board.height;
    if (
      header === undefined &&
      (spare || style.kind === "position") &&
      isHeader(board, line, style, letters, scripts)
    ) {
      header = bare(line);
    } else if (!isTitle(line, style) || (style.kind === "fleet" && isLetteredRow(board, line, spare))) break;
    start = index + 1;
  }
  const rows = lines.slice(start);
  const last = rows.findLastIndex((line) => !isBlank(line));
  if (rows.length > board.height && last >= 0 && bare(rows[last]!) === header) rows.length = last;
  return { rows, hasHeader: header !== undefined };
}

/** Drops rows of empty cells beyond the board's height, where only one choice of them is possible. */
export function withoutPadding({ height }: BoardSize, rows: readonly Line[], labelled: boolean): readonly Line[] {
  const filled = rows.filter((row) => !isBlank(row));
  if (labelled || filled.length === height) return filled;
  const topIsFixed = filled.length === 0 || !isBlank(rows[0]!);
  return topIsFixed && rows.slice(height).every(isBlank) ? rows.slice(0, height) : rows;
}

const bare = ({ text }: Line): string => text.replace(SEPARATORS, "").toLowerCase();

/** A row of a fleet drawn with letters can look like a word. */
function isLetteredRow({ width }: BoardSize, line: Line, spare: boolean): boolean {
  const cells = bare(line).replace(/^\d+/, "");
  const isTable = line.text.split(/[\t,;|]/, width).length === width && !/\p{L}{2}/u.test(line.text);
  return isTable || (cells.length === width && (!spare || /[._~]/.test(cells)));
}

function isHeader(board: BoardSize, line: Line, style: GridStyle, letters: string, scripts: ScriptWatch): boolean {
  const words = line.text.split(SEPARATORS, 2 * LATIN_LETTERS.length).filter(Boolean);
  // The corner above the row labels may have a caption, such as № or “row”.
  if (words.length === board.width + 1 && !/^[\p{L}1]$/u.test(words[0]!)) words.shift();
  if (words.length > 1 && words.every((word, index) => word === String(index + 1))) return true;
  const labels = words.join("").toLowerCase();
  if (labels.length > LATIN_LETTERS.length || !/^\p{L}+$/u.test(labels)) return false;

  const alphabets = [letters.toLowerCase(), LATIN_LETTERS, CYRILLIC_LETTERS];
  const inOrder = labels.length >= Math.min(2, board.width) && alphabets.some((known) => known.startsWith(labels));
  const isFull = words.length === board.width && labels.length === board.width && new Set(labels).size === board.width;
  if (!inOrder && !(isFull && [...labels].some((label) => !style.marks.includes(label)))) return false;

  const sorted = [...labels].sort().join("");
  if (!inOrder && alphabets.some((known) => known.startsWith(sorted))) {
    throw new KletkaError("columns-out-of-order", {}, { line: line.number });
  }
  for (const { 0: letter, index } of line.text.matchAll(/(?<!\p{L})\p{L}(?!\p{L})/gu)) {
    scripts.see(letter, { line: line.number, column: index + 1 });
  }
  return true;
}
