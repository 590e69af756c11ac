import { cellName } from "../../sea/cells.js";
import { AXES, after, bitCount, capacity, cellAt, cellsIn, lengthOf, lowestBit } from "../lines.js";
import { lineName } from "../puzzle.js";
import { berthReason, type LazyReason, lineReason } from "./deduction.js";
import { canRead, hiddenLines } from "./plain-rules.js";
import type { Sheet } from "./sheet.js";
import { surveyOf } from "./survey.js";

/** A rule of the puzzle that the sheet plainly breaks. A full sheet that breaks none is a solution. */
export function plainClash(sheet: Sheet): LazyReason | null {
  return lineClash(sheet) ?? touchClash(sheet) ?? fleetClash(sheet) ?? clueClash(sheet) ?? hiddenClash(sheet);
}

/** A ship that is left, or a piece of one, with nowhere to lie. */
export function berthClash(sheet: Sheet): LazyReason | null {
  const survey = surveyOf(sheet);
  for (const size of survey.lengths) {
    const [berths, count] = [survey.berths(size), survey.left[size]!];
    if (berths.length < count) return () => berthReason(sheet, "no-place", berths, { size, count });
  }
  const stuck = survey.pieces.find((piece) => !survey.canGrow(piece));
  return stuck === undefined ? null : () => berthReason(sheet, "stuck-piece", [stuck]);
}

function lineClash(sheet: Sheet): LazyReason | null {
  const { lines, totals, counts } = sheet.givens;
  for (const line of lines) {
    const total = totals[line]!;
    if (total === null) continue;
    if (bitCount(sheet.ships[line]!) > total) return () => lineReason(sheet, "line-over", line);
    const room = capacity(sheet.open(line), counts.length - 1);
    if (room < total) return () => lineReason(sheet, "line-short", line, { room });
  }
  return null;
}

function touchClash({ givens: { puzzle }, ships }: Sheet): LazyReason | null {
  for (let row = 0; row < puzzle.height; row++) {
    const below = ships[after(row)]!;
    const touching = ships[row]! & ((below << 1) | (below >>> 1));
    if (!touching) continue;
    const column = lowestBit(touching);
    const otherColumn = (below >> (column + 1)) & 1 ? column + 1 : column - 1;
    const focus = [cellAt(puzzle, row, column), cellAt(puzzle, row + 1, otherColumn)];
    const [cell, otherCell] = focus.map((cell) => cellName(puzzle, cell)) as [string, string];
    return () => ({ phrase: "touch", params: { cell, otherCell }, focus });
  }
  return null;
}

function fleetClash(sheet: Sheet): LazyReason | null {
  const { finished, pieces, left, longest } = surveyOf(sheet);
  const extra = finished.find((ship) => (left[lengthOf(ship)] ?? -1) < 0);
  if (extra !== undefined) {
    const size = lengthOf(extra);
    const equals = finished.filter((ship) => lengthOf(ship) === size);
    return () => berthReason(sheet, "extra-ship", equals, { size, count: sheet.givens.counts[size] ?? 0 });
  }
  const tooLong = pieces.find((piece) => lengthOf(piece) > longest);
  return tooLong === undefined ? null : () => berthReason(sheet, "stuck-piece", [tooLong]);
}

function clueClash(sheet: Sheet): LazyReason | null {
  const { puzzle, shapes } = sheet.givens;
  const broken = shapes.find((clue) => !clue.readings.some((sides) => canRead(sheet, clue, sides)));
  if (!broken) return null;
  return () => ({ phrase: "broken-clue", params: { cell: cellName(puzzle, broken.cell) }, focus: [broken.cell] });
}

function hiddenClash(sheet: Sheet): LazyReason | null {
  if (!sheet.givens.hasHidden) return null;
  for (const axis of AXES) {
    const { lines, total, need, room } = hiddenLines(sheet, axis);
    if (need >= 0 && need <= room) continue;
    return () => ({
      phrase: "hidden-missed",
      params: { axis: lineName(axis).axis, total },
      focus: lines.flatMap((line) => cellsIn(sheet.givens.puzzle, line)),
    });
  }
  return null;
}
