// What the readers of other tools' forms share.
import { excerpt, KletkaError } from "../../../core/errors.js";
import { LIMITS } from "../../../core/limits.js";
import type { Line } from "../../../core/text.js";
import type { BoardSize } from "../../../sea/cells.js";
import type { LineTotal } from "../../puzzle.js";
import type { PuzzleFile } from "../../puzzle-file.js";

export interface PuzzleForm {
  /** Whether a puzzle surely begins at the first of these few lines. */
  begins(lines: readonly Line[]): boolean;
  /** Reads from there, and tells how many lines were its own. */
  read(lines: readonly Line[]): [file: PuzzleFile, used: number];
}

const LONGEST_LINE = 400;

/** A spreadsheet may have put separators and quotes round the words. */
export const wordsIn = (line: Line | undefined): string[] =>
  line?.text.slice(0, LONGEST_LINE).match(/[^\s,;"]+/g) ?? [];

export const isNumber = (word: string): boolean => /^\d+$/.test(word);
export const totalIn = (word: string): LineTotal => (isNumber(word) ? Number(word) : null);

/** Names what is wrong with a form: its `part` has `found` items where `count` belong. */
export function checkCount(form: string, part: string, found: number, count: number, line: Line): void {
  if (found !== count) throw new KletkaError("form-miscount", { form, part, found, count }, { line: line.number });
}

export const damaged = (form: string, text: string, line: Line): KletkaError =>
  new KletkaError("form-damaged", { form, text: excerpt(text.trim()) }, { line: line.number });

export function checkedBoard(width: number, height: number): BoardSize {
  const limit = LIMITS.puzzleSide;
  if (Math.max(width, height) > limit) throw new KletkaError("puzzle-too-large", { width, height, limit });
  return { width, height };
}

/** The fleet that has `counts[0]` ships of one cell, `counts[1]` of two, and so on. */
export function fleetOfCounts(counts: readonly number[]): number[] {
  const limit = LIMITS.puzzleShips;
  if (counts.some((count) => count > limit)) throw new KletkaError("too-large", { kind: "array", limit });
  return counts.flatMap((count, index) => new Array<number>(count).fill(index + 1));
}

/** A form's own names for the signs `. ~ o < > ^ v + #`, in that order. It may lack the last few. */
export type Legend = string;
const SIGNS = ".~o<>^v+#";

export const signIn = (legend: Legend, name: string): string | undefined =>
  name.length === 1 ? SIGNS[legend.indexOf(name)] : undefined;
export const nameIn = (legend: Legend, sign: string): string => legend[SIGNS.indexOf(sign)]!;

/** Rows of clues that stand one to a line, with or without spaces. */
export function clueRows(form: string, legend: Legend, lines: readonly Line[], width: number): string[] {
  return lines.map((line) => {
    const signs = [...wordsIn(line).join("")].map((name) => {
      const sign = signIn(legend, name);
      if (!sign) throw damaged(form, name, line);
      return sign;
    });
    checkCount(form, "cells", signs.length, width, line);
    return signs.join("");
  });
}

/** How many of the lines, from the first, are mostly in this legend. */
export function rowCount(legend: Legend, lines: readonly Line[]): number {
  const end = lines.findIndex((line) => {
    const names = [...wordsIn(line).join("")];
    return 2 * names.filter((name) => legend.includes(name)).length <= names.length;
  });
  return end < 0 ? lines.length : end;
}

/** Cuts one sign a cell into rows. */
export const rowsIn = (signs: string, { width, height }: BoardSize): string[] =>
  Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width));

/** Percent signs as a chat or a browser adds them. */
export const unescaped = (text: string): string =>
  text.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
