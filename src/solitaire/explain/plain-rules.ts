// The easy techniques: each reads one line, one clue or one piece of a ship.
import { type Cell, cellName } from "../../sea/cells.js";
import { AXES, after, before, bitCount, COLUMNS, cellsIn, type GridLine, lengthOf, lineOf, maskOf } from "../lines.js";
import { lineName } from "../puzzle.js";
import { agreement, berthReason, type DeductionRule, deduction, lineReason, withShips } from "./deduction.js";
import type { ShapeClue, Sheet } from "./sheet.js";
import { surveyOf } from "./survey.js";

const fullLine: DeductionRule = {
  technique: "full-line",
  targets: (sheet) => sheet.givens.lines,
  apply(sheet, line) {
    if (!sheet.blanks[line] || sheet.need(line) !== 0) return null;
    return deduction(cellsIn(sheet.givens.puzzle, line, sheet.blanks[line]), [], () =>
      lineReason(sheet, "full-line", line),
    );
  },
};

const lineRoom: DeductionRule = {
  technique: "line-room",
  targets: (sheet) => sheet.givens.lines,
  apply(sheet, line) {
    const need = sheet.need(line);
    if (!need || need !== bitCount(sheet.blanks[line]!)) return null;
    return deduction([], cellsIn(sheet.givens.puzzle, line, sheet.blanks[line]), () =>
      lineReason(sheet, "line-room", line, { need }),
    );
  },
};

/** Its target is a line, and it takes all the ship cells there at once. */
const corners: DeductionRule = {
  technique: "corners",
  targets(sheet) {
    const busy = sheet.givens.lines.filter((line) => cornersOf(sheet, line));
    return busy.sort((a, b) => bitCount(sheet.ships[b]!) - bitCount(sheet.ships[a]!));
  },
  apply(sheet, line) {
    const { puzzle } = sheet.givens;
    const blank = cornersOf(sheet, line);
    const water = [before(line), after(line)].flatMap((next) => cellsIn(puzzle, next, blank & sheet.blanks[next]!));
    const focus = cellsIn(puzzle, line, sheet.ships[line]! & ((blank << 1) | (blank >>> 1)));
    return deduction(water, [], () => {
      const cells = focus.map((cell) => cellName(puzzle, cell)).join(", ");
      return { phrase: "corners", params: { cells }, focus };
    });
  },
};

function cornersOf({ ships, blanks }: Sheet, line: GridLine): number {
  return ((ships[line]! << 1) | (ships[line]! >>> 1)) & (blanks[before(line)]! | blanks[after(line)]!);
}

/** Whether a clue's ship could still go on to just these of the cells beside it. */
export function canRead(sheet: Sheet, { sides }: ShapeClue, reading: readonly Cell[]): boolean {
  return sides.every((side) => sheet.isBlank(side) || sheet.isShip(side) === reading.includes(side));
}

/** Its target is an index into the clues that show a shape. */
const clueShape: DeductionRule = {
  technique: "ends",
  targets: (sheet) => sheet.givens.shapes.map((_, index) => index),
  apply(sheet, index) {
    const clue = sheet.givens.shapes[index]!;
    const { cell, sign, sides, readings } = clue;
    if (!sides.some((side) => sheet.isBlank(side))) return null;
    const [reading, other] = readings.filter((reading) => canRead(sheet, clue, reading));
    if (!reading || other) return null;
    const blank = sides.filter((side) => sheet.isBlank(side));
    const phrase = sign === "o" ? "clue-boat" : sign === "+" ? "clue-middle" : "clue-end";
    const heading = HEADING_NAMES[sign] ?? (reading.includes(cell - 1) ? "across" : "down");
    return deduction(
      blank.filter((side) => !reading.includes(side)),
      blank.filter((side) => reading.includes(side)),
      () => ({ phrase, params: { cell: cellName(sheet.givens.puzzle, cell), heading }, focus: [cell] }),
    );
  },
};

const HEADING_NAMES: Readonly<Record<string, string>> = { "<": "right", ">": "left", "^": "down", v: "up", o: "none" };

const fullLength: DeductionRule = {
  technique: "ends",
  targets: (sheet) => surveyOf(sheet).pieces,
  apply(sheet, piece) {
    const { longest, pieces } = surveyOf(sheet);
    if (lengthOf(piece) !== longest || !pieces.includes(piece) || maskOf(piece) & ~sheet.ships[lineOf(piece)]!)
      return null;
    return agreement(sheet, [withShips(sheet, [piece])], () =>
      berthReason(sheet, "full-length", [piece], { size: longest }),
    );
  },
};

/** The lines of one axis whose totals are hidden, with the ship cells that they share, lack and have room for. */
export function hiddenLines(
  sheet: Sheet,
  axis: GridLine,
): { lines: GridLine[]; total: number; need: number; room: number } {
  const { lines, totals, fleetCells } = sheet.givens;
  const hidden = { lines: [] as GridLine[], total: fleetCells, need: fleetCells, room: 0 };
  for (const line of lines.filter((line) => (line & COLUMNS) === axis)) {
    hidden.total -= totals[line] ?? 0;
    hidden.need -= totals[line] ?? bitCount(sheet.ships[line]!);
    if (totals[line] !== null) continue;
    hidden.lines.push(line);
    hidden.room += bitCount(sheet.blanks[line]!);
  }
  return hidden;
}

const hiddenTotals: DeductionRule = {
  technique: "hidden-totals",
  targets: (sheet) => (sheet.givens.hasHidden ? AXES : []),
  apply(sheet, axis) {
    const { puzzle } = sheet.givens;
    const { lines, total, need, room } = hiddenLines(sheet, axis);
    if (need !== 0 && need !== room) return null;
    const blank = lines.flatMap((line) => cellsIn(puzzle, line, sheet.blanks[line]));
    return deduction(need === 0 ? blank : [], need === 0 ? [] : blank, () => ({
      phrase: "hidden-totals",
      params: { axis: lineName(axis).axis, total, need },
      focus: lines.flatMap((line) => cellsIn(puzzle, line)),
    }));
  },
};

export const PLAIN_RULES: readonly DeductionRule[] = [fullLine, clueShape, corners, lineRoom, fullLength, hiddenTotals];
