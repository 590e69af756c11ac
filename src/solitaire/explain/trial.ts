// When the techniques run out: suppose one cell, and follow it to a broken rule. Nothing here knows the solution.
import type { Meter } from "../../core/budget.js";
import { type Cell, cellName } from "../../sea/cells.js";
import type { Grade } from "../puzzle.js";
import { type Chain, follow, settle, stepOf, trimmed } from "./chain.js";
import type { Sheet } from "./sheet.js";
import type { PuzzleStep, Refutation } from "./step.js";

/** Of the refutations with the fewest steps as found, this many are trimmed to see which is really the shortest. */
const TRIMMED = 12;
const HARD_PROBES = 30;

export interface Supposition {
  readonly cell: Cell;
  readonly isShip: boolean;
}

interface Probe extends Supposition {
  readonly chain: Chain;
  /** The cells that were settled before the chain ran out. */
  readonly progress: number;
}

function supposing(sheet: Sheet, { cell, isShip }: Supposition): Sheet {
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

function trialStep(sheet: Sheet, { cell, isShip }: Supposition, refutation: Refutation): PuzzleStep {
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

function shortestOf(sheet: Sheet, probes: readonly Probe[], tries: number, meter: Meter): PuzzleStep | null {
  const byLength = (a: Probe, b: Probe): number => a.chain.links.length - b.chain.links.length;
  const [best] = probes
    .filter(({ chain }) => chain.clash)
    .sort(byLength)
    .slice(0, tries)
    .map((found) => ({ ...found, chain: trimmed(supposing(sheet, found), found.chain, meter) }))
    .sort(byLength);
  return best ? trialStep(sheet, best, { steps: best.chain.links.map(stepOf), clash: best.chain.clash!() }) : null;
}

/** The cell whose two suppositions both settle the most, with the one that settles more first. */
function bestSplit(probes: readonly Probe[]): [Probe, Probe] {
  const half = probes.length / 2;
  const pairs = probes.slice(0, half).map((ship, index): [Probe, Probe] => {
    const water = probes[half + index]!;
    return ship.progress >= water.progress ? [ship, water] : [water, ship];
  });
  const worth = ([more, less]: [Probe, Probe]): number => more.progress * (less.progress + 1);
  return pairs.reduce((best, pair) => (worth(pair) > worth(best) ? pair : best));
}

/** Follows a sheet to a broken rule, with trials of its own where needed. Null if it leads to a solution instead. */
function refute(start: Sheet, meter: Meter): Refutation | null {
  const sheet = start.copy();
  const steps: PuzzleStep[] = [];
  for (;;) {
    const from = sheet.copy();
    const chain = follow(sheet, "hard", meter);
    const { links, clash } = chain.clash ? trimmed(from, chain, meter) : chain;
    steps.push(...links.map(stepOf));
    if (clash) return { steps, clash: clash() };
    if (sheet.blankCount() === 0) return null;
    const probes = [...suppositions(sheet)].map((supposition) => probe(sheet, supposition, "medium", meter));
    const [likely] = bestSplit(probes);
    const step = shortestOf(sheet, probes, 1, meter) ?? refuted(sheet, likely, meter);
    if (!step) return null;
    steps.push(step);
    settle(sheet, step);
  }
}

function refuted(sheet: Sheet, supposition: Supposition, meter: Meter): PuzzleStep | null {
  const refutation = refute(supposing(sheet, supposition), meter);
  return refutation && trialStep(sheet, supposition, refutation);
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
function plainTrial(sheet: Sheet, probes: readonly Probe[], meter: Meter): PuzzleStep | null {
  return shortestOf(sheet, probes, TRIMMED, meter) ?? shortestOf(sheet, hardProbes(sheet, probes, meter), 3, meter);
}

/** The shortest trial that can be found. On a sheet with just one solution there always is one. */
export function shortestTrial(sheet: Sheet, meter: Meter): PuzzleStep | null {
  const probes = [...suppositions(sheet)].map((supposition) => probe(sheet, supposition, "medium", meter));
  const plain = plainTrial(sheet, probes, meter);
  if (plain) return plain;
  const [first, second] = bestSplit(probes);
  return refuted(sheet, first, meter) ?? refuted(sheet, second, meter);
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
