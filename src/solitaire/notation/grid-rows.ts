// A line of a grid, cut into its signs and numbers.
import { CYRILLIC_LETTERS, columnLetters, LATIN_LETTERS } from "../../core/letters.js";
import type { Line } from "../../core/text.js";
import type { LineTotal } from "../puzzle.js";
import { plainSigns, signFor } from "../signs.js";

export interface Token {
  readonly text: string;
  /** From 1. */
  readonly column: number;
}

/** A line, taken as a row of the grid with a number or none at each end. */
export interface GridRow {
  readonly line: Line;
  readonly tokens: readonly Token[];
  readonly left?: LineTotal;
  readonly right?: LineTotal;
  readonly cells: readonly Token[];
}

export const LONGEST_LINE = 400;
export const isBorder = ({ text }: Line): boolean =>
  !/[^\s\-+=|:_\u2500-\u257f]/.test(text) && /--|==|[\u2500-\u257f]/.test(text);
export const isTotal = (token: Token | undefined): token is Token =>
  token !== undefined && /^(?:\d+|\?)$/.test(token.text);
export const totalIn = ({ text }: Token): LineTotal => (/\d/.test(text) ? Number(text) : null);
export const isAlphabet = (text: string): boolean =>
  [LATIN_LETTERS, CYRILLIC_LETTERS, "абвгдежзийклмнопрстуфхцчшщ"].some((known) =>
    columnLetters(known).startsWith(text.toLowerCase()),
  );

export function tokensOf({ text }: Line): Token[] {
  const found = plainSigns(text.slice(0, LONGEST_LINE)).matchAll(/\d+|[^\s|:,;[\]()"\u2500-\u257f]/gu);
  return [...found].map((match) => ({ text: match[0], column: match.index + 1 }));
}

export function rowIn(line: Line, tokens: readonly Token[]): GridRow {
  const [first, last] = [tokens[0], tokens.length > 1 ? tokens.at(-1) : undefined];
  return {
    line,
    tokens,
    ...(isTotal(first) && { left: totalIn(first) }),
    ...(isTotal(last) && { right: totalIn(last) }),
    cells: tokens.slice(isTotal(first) ? 1 : 0, isTotal(last) ? -1 : undefined),
  };
}

/** Most of it is signs, and they are not just the letters of a word. */
export function looksLikeRow({ cells }: GridRow): boolean {
  const signs = cells.filter(({ text }) => signFor(text));
  const strays = cells.filter(({ text }) => !signFor(text) && /[\p{L}\d]/u.test(text));
  return 2 * signs.length > cells.length && strays.length < 3;
}
