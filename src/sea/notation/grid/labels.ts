import { excerpt, KletkaError } from "../../../core/errors.js";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../../../core/letters.js";
import type { BoardSize } from "../../cells.js";
import { areAdjacent, type CutLine, type Piece, spell, wordsOf } from "./pieces.js";

/** The labels along one side of a drawn board. */
export interface Labelling {
  /** The alphabet, where they are letters. */
  readonly letters?: string;
  /** The first one, where they are numbers. */
  readonly firstNumber?: number;
}

export interface ColumnLabels extends Labelling {
  readonly line: CutLine;
  readonly labels: readonly (readonly Piece[])[];
  /** The letters are those of a known alphabet, but mixed up. */
  readonly isShuffled?: boolean;
}

export interface RowLabels extends Labelling {
  readonly isUpward: boolean;
  /** The rows without their labels. */
  readonly rows: readonly CutLine[];
}

const RUSSIAN_ALPHABETS = ["абвгдежзийклмнопрстуфхцчшщ", "абвгдеёжзийклмнопрстуфхцчш"];

export const usualAlphabets = (own: string): string[] => [own.toLowerCase(), LATIN_LETTERS, CYRILLIC_LETTERS];

const numbersFrom = (first: number, count: number): string[] =>
  Array.from({ length: count }, (_, index) => String(first + index));

/** The labels that a line holds, if it could be the one above a board. */
export function columnLabels(board: BoardSize, line: CutLine, ownLetters: string): ColumnLabels | null {
  if (line.marks.length < Math.min(2, board.width) || line.marks.length > 4 * LATIN_LETTERS.length) return null;
  const sides = [board.width, board.height];
  const labels = wordsOf(line);
  const [corner = [], next = []] = labels;
  // The corner above the row labels may have a caption, such as № or “row”.
  const isCaption =
    !/^[\p{L}01]$/u.test(spell(corner)) || (labels.length > 5 && /^\p{L}[01]$/u.test(spell([...corner, ...next])));
  if (labels.length > 2 && sides.includes(labels.length - 1) && isCaption) labels.shift();
  else if (labels.length === 1 && corner.length > 5 && /^[^\p{L}\d.#]$/u.test(corner[0]!.mark)) corner.shift();
  const text = spell(labels.flat());

  for (const firstNumber of /^\d\d/.test(text) ? [1, 0] : []) {
    const spaced =
      labels.length > 1 &&
      labels.every((label, index) => /^\d+$/.test(spell(label)) && Number(spell(label)) === firstNumber + index);
    const runs = sides.filter((side) => side > 3).map((side) => numbersFrom(firstNumber, side));
    const glued = runs.some((run) => [run.join(""), run.map((label) => label.at(-1)).join("")].includes(text));
    if (spaced || glued) return { line, labels: spaced ? labels : labels.flat().map((piece) => [piece]), firstNumber };
  }
  if (text.length > LATIN_LETTERS.length || !/^\p{L}+$/u.test(text)) return null;
  const found = { line, labels: labels.flat().map((piece) => [piece]), letters: text };
  const startsAlphabet = (letters: string): boolean =>
    usualAlphabets(ownLetters).some((known) => known.startsWith(letters));
  if (text.length >= Math.min(2, board.width) && startsAlphabet(text)) return found;
  const isFull = [labels.length, text.length, new Set(text).size].every((count) => count === board.width);
  if (!isFull && !(text.length === board.width && RUSSIAN_ALPHABETS.some((known) => known.startsWith(text))))
    return null;
  return /^[oxохmhs]+$/u.test(text) ? null : { ...found, isShuffled: startsAlphabet([...text].sort().join("")) };
}

/** Finds the labels that most rows begin with, and takes them off. Null if there are none. */
export function rowLabels(rows: readonly CutLine[], ownLetters: string): RowLabels | null {
  const count = rows.length;
  const downward = [
    ...[1, 0].map((firstNumber) => ({ firstNumber, names: numbersFrom(firstNumber, count) })),
    ...[...usualAlphabets(ownLetters), ...RUSSIAN_ALPHABETS].map((letters) => ({
      letters: letters.slice(0, count),
      names: [...letters.slice(0, count)],
    })),
  ].map((run) => ({ ...run, isUpward: false }));
  const runs = [...downward, ...downward.map((run) => ({ ...run, names: run.names.toReversed(), isUpward: true }))];
  const [best] = runs
    .map((run) => ({ ...run, lengths: rows.map((row, index) => labelLength(row.marks, run.names[index])) }))
    .map((run) => ({ ...run, matches: run.lengths.filter(Boolean).length }))
    .sort((a, b) => b.matches - a.matches);
  const { names, lengths, matches, ...labelling } = best!;
  if (count === 0 || (matches < count && (matches < 2 || matches <= count / 2))) return null;
  const wrong = lengths.indexOf(0);
  if (wrong >= 0) {
    const { marks, number } = rows[wrong]!;
    const text = excerpt(/^(?:\d+|.)/su.exec(spell(wordsOf({ marks })[0]!))?.[0] ?? "");
    throw new KletkaError("row-label", { text, row: names[wrong] ?? "" }, { line: number, column: marks[0]!.column });
  }
  const bare = rows.map((row, index) => {
    const [last, after] = [row.marks[lengths[index]! - 1]!, row.marks[lengths[index]!]];
    const end = after && "):".includes(after.mark) && after.mark !== "" && areAdjacent(last, after) ? after : last;
    return withPieces(row, row.pieces.slice(row.pieces.indexOf(end) + 1));
  });
  const onRight = count > 1 && bare.every((row, index) => spell(wordsOf(row).at(-1) ?? []) === names[index]);
  const trimmed = (row: CutLine): CutLine =>
    withPieces(row, row.pieces.slice(0, row.pieces.indexOf(wordsOf(row).at(-1)![0]!)));
  return { ...labelling, rows: onRight ? bare.map(trimmed) : bare };
}

export function withPieces(line: CutLine, pieces: readonly Piece[]): CutLine {
  return { ...line, pieces, marks: pieces.filter(({ isDelimiter }) => !isDelimiter) };
}

/** How many marks the label takes, or 0 if the row does not begin with it. */
function labelLength(marks: readonly Piece[], label: string | undefined): number {
  if (label === undefined) return 0;
  if (!/\d/.test(label)) return Number(marks[0]?.mark === label);
  const digits = /^\d*/.exec(spell(wordsOf({ marks: marks.slice(0, 4) })[0] ?? []))![0];
  if (digits.length <= 2 && Number(digits || Number.NaN) === Number(label)) return digits.length;
  // A row of digits may be glued to its number.
  return digits.length > 2 && digits.startsWith(label) ? label.length : 0;
}
