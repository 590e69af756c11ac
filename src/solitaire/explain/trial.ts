// When the techniques run out: suppose one cell, and follow it to a broken rule. Nothing here knows the solution.
import type { Meter } from "../../core/budget.js";
import { type Cell, cellName } from "../../sea/cells.js";
import type { Grade } from "../puzzle.js";
import { type Chain, follow, stepOf, trimmed } from "./chain.js";
import type { Sheet } from "./sheet.js";
import type { PuzzleStep, Refutation } from "./step.js";

/** Of the refutations with the fewest steps as found, this many are trimmed to see which is really the shortest. */
const TRIMMED = 12;
const HARD_PROBES = 30;

export interface Supposition {
  readonly cell: Cell;
  readonly isShip: boolean;
}

export interface Probe extends Supposition {
  readonly chain: Chain;
  /** The cells that were settled before the chain ran out. */
  readonly progress: number;
}

export function supposing(sheet: Sheet, { cell, isShip }: Supposition): Sheet {
  const copy = sheet.copy();
  copy.markCell(cell, isShip);
  return copy;
}

function probe(sheet: Sheet, supposition: Supposition, grade: Grade, meter: Meter, most?: number): Probe {
  const copy = supposing(sheet, supposition);
  const chain = follow(copy, grade, meter, most);
  return {
    cell: supposition.cell,
    isShip: supposition.isShip,
    chain,
    progress: sheet.blankCount() - copy.blankCount(),
  };
}

function* suppositions(sheet: Sheet): Generator<Supposition> {
  for (const isShip of [true, false]) for (const cell of sheet.cellsOf(sheet.blanks)) yield { cell, isShip };
}

export function trialStep(sheet: Sheet, { cell, isShip }: Supposition, refutation: Refutation): PuzzleStep {
  return {
    technique: "trial",
    water: isShip ? [cell] : [],
    ship: isShip ? [] : [cell],
    phrase: "trial",
    params: { cell: cellName(sheet.givens.puzzle, cell), supposed: isShip ? "ship" : "water" },
    focus: [cell],
    refutation,
  };
}

export function shortestOf(sheet: Sheet, probes: readonly Probe[], tries: number, meter: Meter): PuzzleStep | null {
  const byLength = (a: Probe, b: Probe): number => a.chain.links.length - b.chain.links.length;
  const [best] = probes
    .filter(({ chain }) => chain.clash)
    .sort(byLength)
    .slice(0, tries)
    .map((found) => ({ ...found, chain: trimmed(supposing(sheet, found), found.chain, meter) }))
    .sort(byLength);
  return best ? trialStep(sheet, best, { steps: best.chain.links.map(stepOf), clash: best.chain.clash!() }) : null;
}

/** Hard techniques are slow, so the likeliest suppositions go first, and none goes on past the best so far. */
function hardProbes(sheet: Sheet, plain: readonly Probe[], meter: Meter): Probe[] {
  let most = Number.POSITIVE_INFINITY;
  return plain
    .toSorted((a, b) => b.progress - a.progress)
    .slice(0, HARD_PROBES)
    .map((supposition) => {
      const found = probe(sheet, supposition, "hard", meter, most);
      if (found.chain.clash) most = found.chain.links.length;
      return found;
    });
}

/** A plain trial has no other inside it. */
export function plainTrial(sheet: Sheet, probes: readonly Probe[], meter: Meter): PuzzleStep | null {
  return shortestOf(sheet, probes, TRIMMED, meter) ?? shortestOf(sheet, hardProbes(sheet, probes, meter), 3, meter);
}

/** Follows both suppositions of every blank with the plain techniques: first all the ships, then all the water. */
export function plainProbes(sheet: Sheet, meter: Meter): Probe[] {
  return [...suppositions(sheet)].map((supposition) => probe(sheet, supposition, "medium", meter));
}

/** Settles one cell by the first plain trial that works. For grading, where its length does not matter. */
export function settleByTrial(sheet: Sheet, meter: Meter): boolean {
  for (const supposition of suppositions(sheet)) {
    if (!probe(sheet, supposition, "medium", meter).chain.clash) continue;
    sheet.markCell(supposition.cell, !supposition.isShip);
    return true;
  }
  return false;
}

/** The shortest plain trial that refutes one of these suppositions, if there is any. */
export function trialAmong(sheet: Sheet, suspects: readonly Supposition[], meter: Meter): PuzzleStep | null {
  const probes = suspects.map((supposition) => probe(sheet, supposition, "medium", meter));
  return plainTrial(sheet, probes, meter);
}
