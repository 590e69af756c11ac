import { excerpt, KletkaError } from "../../core/errors.js";
import { allCells, type Cell, cellName, columnOf, parseCell, rowOf } from "../../sea/cells.js";
import { isClue, type PuzzleMark, type PuzzleMarks, withMark } from "../marks.js";
import type { Puzzle } from "../puzzle.js";

const MARK_WORDS: readonly (readonly [PuzzleMark, RegExp])[] = [
  ["#", /^(?:#|ships?|корабль|корабли|палуба|палубы)$/],
  ["~", /^(?:~|water|вода)$/],
  [".", /^(?:\.|erase|clear|blank|стереть|пусто)$/],
];
const LONGEST_LINE = 4000;

/**
 * The marks after a typed stroke, such as `ship a1-a3, water b2 4`. A row's number or a column's letter stands for its
 * blanks, or when erasing for all of it. The cells that a hint names can be pasted as they are.
 */
export function withStroke(puzzle: Puzzle, marks: PuzzleMarks, text: string, letters: string): PuzzleMarks {
  if (text.length > LONGEST_LINE) throw new KletkaError("too-large", { kind: "string", limit: LONGEST_LINE });
  const words = text
    .toLowerCase()
    .replace(/(?<=\d)\.(?!\S)/g, " ")
    .replace(/ ?[\p{Pd}−] ?/gu, "-")
    .match(/[#~.]|[^\s,;:#~.]+/g);
  let [next, mark, awaitsCells]: [PuzzleMarks, PuzzleMark | undefined, boolean] = [marks, undefined, true];
  const refusal = new KletkaError("not-a-stroke", { text: excerpt(text) });
  for (const word of words ?? []) {
    const named = MARK_WORDS.find(([, spellings]) => spellings.test(word))?.[0];
    mark = named ?? mark;
    awaitsCells = named !== undefined;
    if (!mark) throw refusal;
    if (named) continue;
    const isLine = /^(?:\d+|\p{L})$/u.test(word);
    const cells = isLine ? lineCells(puzzle, word, letters) : rangeCells(puzzle, word, letters);
    const clue = cells.find((cell) => isClue(puzzle, cell) && next[cell] !== mark);
    if (clue !== undefined && !isLine && mark !== ".")
      throw new KletkaError("cell-is-clue", { cell: cellName(puzzle, clue) });
    next = withMark(puzzle, next, isLine && mark !== "." ? cells.filter((cell) => next[cell] === ".") : cells, mark);
  }
  if (awaitsCells) throw refusal;
  return next;
}

function lineCells(puzzle: Puzzle, word: string, letters: string): Cell[] {
  const isRow = /\d/.test(word);
  const first = parseCell(puzzle, isRow ? `${letters[0]}${word}` : `${word}1`, letters);
  const lineOf = isRow ? rowOf : columnOf;
  return allCells(puzzle).filter((cell) => lineOf(puzzle, cell) === lineOf(puzzle, first));
}

/** One cell, or the box between two. */
function rangeCells(puzzle: Puzzle, word: string, letters: string): Cell[] {
  const [, first = word, last = first] = /^(\p{L}-?\d+)-(\p{L}-?\d+)$/u.exec(word) ?? [];
  const [from, to] = [parseCell(puzzle, first, letters), parseCell(puzzle, last, letters)];
  const isBetween = (cell: Cell, lineOf: typeof rowOf): boolean =>
    (lineOf(puzzle, cell) - lineOf(puzzle, from)) * (lineOf(puzzle, cell) - lineOf(puzzle, to)) <= 0;
  return allCells(puzzle).filter((cell) => isBetween(cell, rowOf) && isBetween(cell, columnOf));
}
