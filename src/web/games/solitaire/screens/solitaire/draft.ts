// Edits to a puzzle that is being typed in. A draft has the right form, but its totals and clues may clash.
import { type Cell, rowsOf } from "../../../../../sea/cells.js";
import { CLASSIC_FLEET, PUZZLE_FLEETS } from "../../../../../solitaire/fleets.js";
import { COLUMNS, type GridLine } from "../../../../../solitaire/lines.js";
import type { LineTotal, Puzzle } from "../../../../../solitaire/puzzle.js";

const padded = (totals: readonly LineTotal[], length: number): LineTotal[] =>
  Array.from({ length }, (_, index) => totals[index] ?? null);

/** What fits is kept. A usual fleet follows the board. */
export function resized(draft: Puzzle, width: number, height: number): Puzzle {
  const isUsual = Object.values(PUZZLE_FLEETS).some((fleet) => fleet.join() === draft.fleet.join());
  const fleet = (isUsual && isBlank(draft) && PUZZLE_FLEETS[Math.min(width, height)]) || draft.fleet;
  const clues = Array.from({ length: height }, (_, row) => (draft.clues[row] ?? "").padEnd(width, ".").slice(0, width));
  return { width, height, fleet, rows: padded(draft.rows, height), columns: padded(draft.columns, width), clues };
}

export const isBlank = ({ rows, columns, clues }: Puzzle): boolean =>
  [...rows, ...columns].every((total) => total === null) && /^\.*$/.test(clues.join(""));

export const BLANK_DRAFT = resized(
  { width: 0, height: 0, fleet: CLASSIC_FLEET, rows: [], columns: [], clues: [] },
  10,
  10,
);

export function withClue(draft: Puzzle, cell: Cell, sign: string): Puzzle {
  const signs = [...draft.clues.join("")].with(cell, sign);
  return { ...draft, clues: rowsOf(draft, signs).map((row) => row.join("")) };
}

export function withTotal(draft: Puzzle, line: GridLine, total: LineTotal): Puzzle {
  return line < COLUMNS
    ? { ...draft, rows: draft.rows.with(line, total) }
    : { ...draft, columns: draft.columns.with(line - COLUMNS, total) };
}

export const totalsText = (totals: readonly LineTotal[]): string =>
  totals
    .map((total) => total ?? "?")
    .join(" ")
    .replace(/(?: ?\?)+$/, "");

/** Typed totals, with those not typed yet hidden. Digits may run together. Null if they cannot be totals. */
export function readTotals(text: string, count: number, most: number): LineTotal[] | null {
  const words = text.split(/[\s,;.]+/).filter(Boolean);
  const isOneNumber = (word: string): boolean => words.length > 1 && /^[1-9]\d$/.test(word);
  const items = words.flatMap((word) => (isOneNumber(word) ? [word] : [...word]));
  const totals = items.map((item) => (/^[?-]$/.test(item) ? null : Number(item)));
  return totals.length <= count && totals.every((total) => total === null || total <= most)
    ? padded(totals, count)
    : null;
}
