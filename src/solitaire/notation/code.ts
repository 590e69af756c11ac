// A puzzle as one short word for a link: `321-3021-2121-l15` is its fleet, rows, columns and clues.
import { checkText } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { rowsOf } from "../../sea/cells.js";
import { GRADES, type LineTotal, type Puzzle } from "../puzzle.js";
import { checkedPuzzle, createPuzzle } from "../puzzle-file.js";

const HIDDEN = "x";
const SIGNS = "~o<>^v+#";
/** Water, boat, left, right, top, bottom, middle, ship. A number stands for so many cells with no clue. */
const LETTERS = "wolrtbms";
const CODE = /^([1-9a-u]{1,99})-([\da-ux]{1,30})-([\da-ux]{1,30})-((?:[wolrtbms]|\d{1,3}(?!\d)){1,900})(?:-([a-z]+))?$/;

/** A puzzle as a short code that fits in a link. */
export function puzzleCode(puzzle: Puzzle): string {
  return draftCode(checkedPuzzle(puzzle));
}

/** The same for a puzzle that is still being typed in, whose totals and clues may clash. */
export function draftCode({ fleet, rows, columns, clues, grade }: Puzzle): string {
  const digits = (numbers: readonly LineTotal[]): string => numbers.map((n) => n?.toString(36) ?? HIDDEN).join("");
  const signs = clues.join("").replace(/\.+|./g, (run) => LETTERS[SIGNS.indexOf(run)] ?? String(run.length));
  return [digits(fleet), digits(rows), digits(columns), signs, ...(grade ? [grade] : [])].join("-");
}

/** Reads what `puzzleCode` writes. */
export function puzzleFromCode(code: string): Puzzle {
  return createPuzzle(draftFromCode(code));
}

export function draftFromCode(code: string): Puzzle {
  checkText("code", code);
  const [, fleet = "", down = "", along = "", runs = "", named] = CODE.exec(code.trim().toLowerCase()) ?? [];
  const numbers = (digits: string): LineTotal[] =>
    [...digits].map((d) => (d === HIDDEN ? null : Number.parseInt(d, 36)));
  const board = { width: along.length, height: down.length };
  const signs = runs.replace(/\d+|./g, (run) => SIGNS[LETTERS.indexOf(run)] ?? ".".repeat(Number(run)));
  if (!fleet || signs.length !== board.width * board.height) throw new KletkaError("bad-puzzle-code");
  const grade = GRADES.find((known) => known === named);
  const clues = rowsOf(board, [...signs]).map((row) => row.join(""));
  return {
    ...board,
    fleet: numbers(fleet) as number[],
    rows: numbers(down),
    columns: numbers(along),
    clues,
    ...(grade && { grade }),
  };
}
