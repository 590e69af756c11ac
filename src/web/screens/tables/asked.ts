import { parseRange } from "../../../core/ranges.js";
import { href } from "../../kit/router.js";
import type { Case, Quantity, Question } from "../../problems/question.js";

/** A table as its address has it, so that a link gives the same one. */
export interface Asked {
  readonly question: Question;
  /** By the id of each quantity. */
  readonly values: Readonly<Record<string, readonly number[]>>;
  /** The rows that are to be guessed. */
  readonly hidden: readonly number[];
}

export const quantitiesOf = ({ rows, columns, fixed }: Question): Quantity[] => [
  rows,
  columns,
  ...(fixed ? [fixed] : []),
];

/** A quantity that cannot be read has its usual values, and is listed in `refused`. */
export function readAsked(question: Question, query: URLSearchParams): Asked & { readonly refused: Quantity[] } {
  const values: Record<string, number[]> = {};
  const refused: Quantity[] = [];
  for (const quantity of quantitiesOf(question)) {
    const { id, min, max, usual } = quantity;
    const given = parseRange(query.get(id) ?? usual, min, max);
    const isSound = given && (quantity !== question.fixed || given.length === 1);
    if (!isSound) refused.push(quantity);
    values[id] = isSound ? given : parseRange(usual, min, max)!;
  }
  const hidden = parseRange(query.get("hide") ?? "", question.rows.min, question.rows.max) ?? [];
  return { question, values, hidden, refused };
}

function writeRange(numbers: readonly number[]): string {
  const [first, last] = [numbers[0]!, numbers.at(-1)!];
  return numbers.length > 1 && last - first === numbers.length - 1 ? `${first}-${last}` : numbers.join();
}

export function addressOf({ question, values, hidden }: Asked): string {
  const ranges = Object.entries(values).map(([id, numbers]) => [id, writeRange(numbers)]);
  const hide = writeRange(hidden.toSorted((a, b) => a - b)) || undefined;
  return href("tables", { ask: question.id, ...Object.fromEntries(ranges), hide });
}

export interface Place {
  readonly row: number;
  readonly column: number;
  readonly given: Case;
  /** Tells the case from every other, of any question. */
  readonly key: string;
}

/** The table's cells, row by row. */
export function placesOf({ question: { id, rows, columns, fixed }, values }: Asked): Place[][] {
  return values[rows.id]!.map((row) =>
    values[columns.id]!.map((column) => {
      const given = { [rows.id]: row, [columns.id]: column, ...(fixed && { [fixed.id]: values[fixed.id]![0]! }) };
      return { row, column, given, key: `${id} ${Object.values(given)}` };
    }),
  );
}
