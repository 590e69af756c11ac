// Hard techniques that count: the ways to fill one line, alone or beside its neighbours.

import { latinNames } from "../../sea/cells.js";
import {
  across,
  after,
  before,
  berthAt,
  bitCount,
  COLUMNS,
  cellsIn,
  type GridLine,
  lowestBit,
  runLength,
  startOf,
} from "../lines.js";
import { lineName } from "../puzzle.js";
import { agreement, type Deduction, type DeductionRule, type LazyReason, lineReason } from "./deduction.js";
import type { Sheet } from "./sheet.js";
import { type Survey, surveyOf } from "./survey.js";

/** A line with more ways than this is too open to reason about. */
const MOST_FILLINGS = 130;
/** The most ways that one step asks a reader to compare. */
export const MOST_WAYS = 12;

const known = new WeakMap<Survey, Map<GridLine, readonly number[] | null>>();

/** The masks of ship cells with which a line could be finished by the ships that are left. Null if it is too open. */
export function fillingsOf(sheet: Sheet, line: GridLine): readonly number[] | null {
  const survey = surveyOf(sheet);
  if (!known.has(survey)) known.set(survey, new Map());
  const lines = known.get(survey)!;
  if (!lines.has(line)) lines.set(line, listFillings(sheet, survey, line));
  return lines.get(line) ?? null;
}

function listFillings(sheet: Sheet, survey: Survey, line: GridLine): number[] | null {
  const need = sheet.need(line);
  const blank = sheet.blanks[line]!;
  if (!need || choices(bitCount(blank), need) > MOST_FILLINGS) return null;
  const crossed = survey.crossed(line);
  const fits = (ships: number): boolean => {
    const left = survey.left.slice();
    for (let starts = ships & ~(ships << 1); starts; starts &= starts - 1) {
      const [start, length] = [lowestBit(starts), runLength(ships, lowestBit(starts))];
      if (length === 1 && (crossed >> start) & 1) continue;
      const along = berthAt(line, start, length);
      const berth = length === 1 && line >= COLUMNS ? berthAt(startOf(along), line - COLUMNS, 1) : along;
      if (!survey.finished.includes(berth) && (!survey.hasBerth(berth) || --left[length]! < 0)) return false;
    }
    return true;
  };
  return subsets(blank, need, sheet.ships[line]!).filter(fits);
}

function choices(of: number, count: number): number {
  return count <= 0 ? 1 : (choices(of - 1, count - 1) * of) / count;
}

/** `base` with each choice of `count` bits from `mask`. */
function subsets(mask: number, count: number, base: number, found: number[] = []): number[] {
  if (count === 0) found.push(base);
  else {
    for (let rest = mask; bitCount(rest) >= Math.max(count, 1); rest &= rest - 1) {
      subsets(rest & (rest - 1), count - 1, base | (rest & -rest), found);
    }
  }
  return found;
}

/** Such as `a1 + c1; b1 + c1`: the cells that each filling adds to the line. */
export function fillingNames(
  { givens: { puzzle } }: Sheet,
  line: GridLine,
  blank: number,
  fillings: readonly number[],
): string {
  const nameOf = (ships: number): string => latinNames(puzzle, cellsIn(puzzle, line, ships & blank)).join(" + ");
  return fillings.map(nameOf).join("; ");
}

export const diagonals = (ships: number): number => (ships << 1) | (ships >>> 1);

/** What holds however the line is filled, in it and at the corners of its ships. */
function commonTo(sheet: Sheet, line: GridLine, fillings: readonly number[], reason: LazyReason): Deduction | null {
  if (fillings.length === 0 || fillings.length > MOST_WAYS) return null;
  let [always, ever, cornered] = [-1, 0, -1];
  for (const ships of fillings) [always, ever, cornered] = [always & ships, ever | ships, cornered & diagonals(ships)];
  const way = sheet.copy();
  way.mark(line, always, true);
  way.mark(line, ~ever, false);
  way.mark(before(line), cornered, false);
  way.mark(after(line), cornered, false);
  return agreement(sheet, [way], reason);
}

const lineWays: DeductionRule = {
  technique: "line-ways",
  targets: (sheet) => sheet.givens.lines,
  apply(sheet, line) {
    const fillings = fillingsOf(sheet, line);
    if (!fillings) return null;
    const [need, blank] = [sheet.need(line)!, sheet.blanks[line]!];
    return commonTo(sheet, line, fillings, () =>
      lineReason(sheet, "line-ways", line, {
        need,
        count: fillings.length,
        cells: fillingNames(sheet, line, blank, fillings),
      }),
    );
  },
};

/** Whether a neighbouring line could still be finished beside these ship cells, which add `fresh` ones. */
function leavesRoom(sheet: Sheet, next: GridLine, ships: number, fresh: number): boolean {
  let barred = diagonals(ships);
  for (let rest = fresh; rest; rest &= rest - 1) {
    if (sheet.need(across(next) + lowestBit(rest)) === 1) barred |= rest & -rest & sheet.blanks[next]!;
  }
  const fillings = fillingsOf(sheet, next);
  if (fillings) return fillings.some((other) => !(other & barred));
  return bitCount(sheet.blanks[next]! & ~barred) >= (sheet.need(next) ?? 0);
}

function besideRule(neighboursOf: (line: GridLine) => GridLine[]): DeductionRule {
  return {
    technique: "neighbour-lines",
    targets: (sheet) => sheet.givens.lines,
    apply(sheet, line) {
      const others = neighboursOf(line);
      const all = others.every((next) => sheet.need(next)) ? fillingsOf(sheet, line) : null;
      if (!all) return null;
      const fillings = all.filter((ships) =>
        others.every((next) => leavesRoom(sheet, next, ships, ships & sheet.blanks[line]!)),
      );
      if (fillings.length === all.length) return null;
      const [need, otherNeed, thirdNeed = 0] = [line, ...others].map((next) => sheet.need(next)!) as [
        number,
        number,
        number?,
      ];
      const blank = sheet.blanks[line]!;
      return commonTo(sheet, line, fillings, () => ({
        phrase: others.length > 1 ? "between-lines" : "beside-line",
        params: {
          ...lineName(line),
          otherLine: lineName(others[0]!).line,
          thirdLine: lineName(others.at(-1)!).line,
          ...{ need, otherNeed, thirdNeed, count: fillings.length },
          cells: fillingNames(sheet, line, blank, fillings),
        },
        focus: [line, ...others].flatMap((next) => cellsIn(sheet.givens.puzzle, next)),
      }));
    },
  };
}

/** Whether every line that is not too open to tell can be filled in some way that leaves its neighbours room. */
export function linesCanBeFilled(sheet: Sheet): boolean {
  return sheet.givens.lines.every((line) => {
    const others = [before(line), after(line)].filter((next) => sheet.need(next));
    const suits = (ships: number): boolean =>
      others.every((next) => leavesRoom(sheet, next, ships, ships & sheet.blanks[line]!));
    return fillingsOf(sheet, line)?.some(suits) ?? true;
  });
}

export const LINE_RULES: readonly DeductionRule[] = [
  lineWays,
  besideRule((line) => [before(line)]),
  besideRule((line) => [after(line)]),
  besideRule((line) => [before(line), after(line)]),
];
