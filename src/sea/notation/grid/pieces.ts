import type { Line } from "../../../core/text.js";
import { foldWord } from "../outcome-words.js";
import { BLANK, EMOJI_NAMES, usualMeanings } from "./signs.js";

/** One mark, one character of a label or one delimiter. */
export interface Piece {
  /** In lower case, with all spellings of one sign made the same. */
  readonly mark: string;
  readonly written: string;
  /** Counts from 1. */
  readonly column: number;
  readonly isDelimiter: boolean;
}

export interface CutLine extends Line {
  readonly pieces: readonly Piece[];
  /** The pieces that are not delimiters. */
  readonly marks: readonly Piece[];
}

/** Far more than any board, and room enough for a spreadsheet's padding. No more of a line is looked at. */
export const MOST_PIECES = 4000;

const APART = String.raw`[\s,;|│┃║"]`;
const TABLE_ROW = new RegExp(`\\S${APART}|^${APART}`, "u");
const PIECE = new RegExp(
  [
    String.raw`([\t,;|│┃║])`,
    String.raw`\[(?: {1,3}| ?([^\s[\]]{1,3}) ?)\]`,
    ":([a-z_]{1,30}):",
    String.raw`(?<=^|${APART})(\p{L}{2,24}|-1|\d(?=\.0(?:$|[\t,;])))(?:(?<=[\t,;]\d)\.0|(?<=^\d)\.0(?=[\t,;]))?(?=$|${APART})`,
    String.raw`[^\s"](?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}){0,8}`,
  ].join("|"),
  "gu",
);

/** Where the runs of enclosed letters that chats use for labels begin: 🅐, 🅰 and 🇦. */
const ENCLOSED_A = [0x1f150, 0x1f170, 0x1f1e6];

export function cutLine(line: Line): CutLine {
  const pieces: Piece[] = [];
  const isTable = TABLE_ROW.test(line.text.trimEnd());
  // A spreadsheet may write the label 10 as 10.0.
  const plain = line.text.replace(/(?<=(?:^|[\t,;])\d\d)\.0(?=$|[\t,;])/g, "  ");
  for (const { 0: written, 1: delimiter, 2: boxed, 3: emojiName, 4: word, index } of plain.matchAll(PIECE)) {
    const add = (mark: string, text = written, offset = 0): void => {
      pieces.push({ mark, written: text, column: index + offset + 1, isDelimiter: delimiter !== undefined });
    };
    if (delimiter) add("│┃║".includes(delimiter) ? "|" : delimiter);
    else if (emojiName) add(EMOJI_NAMES.get(emojiName) ?? written);
    else if (word && isTable && usualMeanings(foldWord(word))) add(foldWord(word));
    else if (word) for (const [offset, letter] of [...written].entries()) add(foldSign(letter)[0]!, letter, offset);
    else if (written.length > 2 && written.startsWith("[")) add(boxed ? foldSign(boxed).join("") : BLANK);
    else for (const mark of foldSign(written)) add(mark);
    if (pieces.length > MOST_PIECES) break;
  }
  return { text: line.text, number: line.number, pieces, marks: pieces.filter(({ isDelimiter }) => !isDelimiter) };
}

export function areAdjacent(left: Piece, right: Piece): boolean {
  return right.column <= left.column + left.written.length;
}

/** The runs of marks that nothing separates. */
export function wordsOf({ marks }: Pick<CutLine, "marks">): Piece[][] {
  const words: Piece[][] = [];
  for (const [index, piece] of marks.entries()) {
    if (index > 0 && areAdjacent(marks[index - 1]!, piece)) words.at(-1)!.push(piece);
    else words.push([piece]);
  }
  return words;
}

/** Marks as they are compared: Cyrillic «о» and «х» are the Latin ones. Labels keep their script. */
export const signOf = ({ mark }: Pick<Piece, "mark">): string => (mark === "о" ? "o" : mark === "х" ? "x" : mark);

export const spell = (pieces: readonly Piece[]): string => pieces.map(({ mark }) => mark).join("");

/** One character may be several marks: a word processor's “…”, or the label 🔟. */
function foldSign(written: string): string[] {
  if (written.length === 1 && written < "\x7f") return [written.toLowerCase()];
  const bare = written.replace(/(?<=.)(?:\p{M}|\p{Emoji_Modifier})/gu, "");
  const code = bare.codePointAt(0)!;
  const enclosed = ENCLOSED_A.find((first) => code >= first && code < first + 26);
  if (enclosed) return [String.fromCharCode(0x61 + code - enclosed)];
  const plain = bare === "🔟" ? "10" : bare.normalize("NFKC");
  if (/^(?:\.+|\d+)$/.test(plain)) return [...plain];
  return [/^[\p{Pd}−]$/u.test(bare) ? "-" : (plain.length === 1 ? plain : bare).toLowerCase()];
}
