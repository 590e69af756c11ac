import { type Cell, cellName } from "../../sea/cells.js";
import { type Berth, berthCells, cellsIn, type GridLine } from "../lines.js";
import { lineName } from "../puzzle.js";
import type { Sheet } from "./sheet.js";
import type { StepReason, Technique } from "./step.js";

/** Most reasons are never shown, so they are worked out only on demand. They must not read the sheet's marks then. */
export type LazyReason = () => StepReason;

/** Blank cells that a rule settles. */
export interface Deduction {
  readonly water: readonly Cell[];
  readonly ship: readonly Cell[];
  readonly reason: LazyReason;
}

/** One way to reason. It is sound on any sheet, whatever simpler steps have been left out. */
export interface DeductionRule {
  readonly technique: Technique;
  /** What it can be tried on: lines, cells, pieces or lengths, as the rule has it. */
  targets(sheet: Sheet): readonly number[];
  apply(sheet: Sheet, target: number): Deduction | null;
}

/** The targets of a rule that looks at the whole sheet. */
export const ONCE = [0];

export function deduction(water: readonly Cell[], ship: readonly Cell[], reason: LazyReason): Deduction | null {
  return water.length + ship.length > 0 ? { water, ship, reason } : null;
}

/** The blank cells on which all of these later sheets agree. */
export function agreement(sheet: Sheet, ways: readonly Sheet[], reason: LazyReason): Deduction | null {
  if (ways.length === 0) return null;
  const [water, ship]: [number[], number[]] = [[], []];
  let any = 0;
  for (let row = 0; row < sheet.givens.puzzle.height; row++) {
    let [dry, wet] = [sheet.blanks[row]!, sheet.blanks[row]!];
    for (const way of ways) {
      dry &= way.ships[row]!;
      wet &= ~way.open(row);
    }
    ship.push(dry);
    water.push(wet);
    any |= dry | wet;
  }
  return any ? { water: sheet.cellsOf(water), ship: sheet.cellsOf(ship), reason } : null;
}

export function withShips(sheet: Sheet, berths: readonly Berth[]): Sheet {
  const way = sheet.copy();
  for (const berth of berths) way.draw(berth);
  return way;
}

export function lineReason(
  sheet: Sheet,
  phrase: string,
  line: GridLine,
  params: StepReason["params"] = {},
): StepReason {
  const { puzzle, totals } = sheet.givens;
  return { phrase, params: { ...lineName(line), total: totals[line] ?? 0, ...params }, focus: cellsIn(puzzle, line) };
}

/** Such as `a1–a3`. */
export function berthName(sheet: Sheet, berth: Berth): string {
  const names = berthCells(sheet.givens.puzzle, berth).map((cell) => cellName(sheet.givens.puzzle, cell));
  return names.length > 1 ? `${names[0]}–${names.at(-1)}` : names[0]!;
}

export function berthNames(sheet: Sheet, berths: readonly Berth[], separator = ", "): string {
  return berths.map((berth) => berthName(sheet, berth)).join(separator);
}

export function cellsOfBerths(sheet: Sheet, berths: readonly Berth[]): Cell[] {
  return [...new Set(berths.flatMap((berth) => berthCells(sheet.givens.puzzle, berth)))];
}

/** A reason about some ships or pieces, which it names as `cells`. */
export function berthReason(
  sheet: Sheet,
  phrase: string,
  berths: readonly Berth[],
  params: StepReason["params"] = {},
): StepReason {
  return { phrase, params: { cells: berthNames(sheet, berths), ...params }, focus: cellsOfBerths(sheet, berths) };
}
