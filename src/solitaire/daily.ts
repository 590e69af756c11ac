import { checkFields, checkText } from "../core/arguments.js";
import type { BudgetOptions } from "../core/budget.js";
import { excerpt, KletkaError } from "../core/errors.js";
import { makePuzzle } from "./make.js";
import { draftCode } from "./notation/code.js";
import type { Grade, GradedPuzzle, Puzzle } from "./puzzle.js";

/** From Sunday. The week grows harder, as in a newspaper. */
const WEEK: readonly (readonly [Grade, number])[] = [
  ["expert", 8],
  ["easy", 8],
  ["easy", 10],
  ["medium", 8],
  ["medium", 10],
  ["hard", 8],
  ["hard", 10],
];

/** The puzzle of a date such as `2027-01-31`. It is the same everywhere and in every release. */
export function dailyPuzzle(day: string, options: BudgetOptions = {}): GradedPuzzle {
  checkText("day", day);
  const date = new Date(`${day}T00:00:00Z`);
  if (date.toJSON()?.slice(0, 10) !== day) throw new KletkaError("not-a-day", { text: excerpt(day) });
  checkFields("options", options);
  const [grade, size] = WEEK[date.getUTCDay()]!;
  return makePuzzle({ ...options, grade, size, seed: Number(day.replaceAll("-", "")), index: 0 });
}

/** The one of these dates whose puzzle this is. Only a date that has a puzzle of its size and grade is made. */
export function dayOfPuzzle(puzzle: Puzzle, days: readonly string[]): string | undefined {
  const codeOf = (each: Puzzle): string => draftCode({ ...each, grade: undefined });
  return days
    .filter((day) => {
      const [grade, size] = WEEK[new Date(day).getUTCDay()]!;
      return size === puzzle.width && grade === (puzzle.grade ?? grade);
    })
    .find((day) => codeOf(dailyPuzzle(day)) === codeOf(puzzle));
}
