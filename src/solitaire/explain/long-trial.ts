// When no plain trial works: trials within a trial, or else a search that is counted and not written out.
// The cell to suppose is chosen from the sheet alone, and never from a solution.
import type { Meter } from "../../core/budget.js";
import { allCells, rowsOf } from "../../sea/cells.js";
import type { Puzzle } from "../puzzle.js";
import { countedSearch } from "../solver/solve.js";
import { follow, settle, stepOf, trimmed } from "./chain.js";
import type { Sheet } from "./sheet.js";
import type { PuzzleStep, Refutation } from "./step.js";
import { type Probe, plainProbes, type Supposition, shortestOf, supposing, trialStep } from "./trial.js";

/** A refutation is written out only if a search needs no more positions than this, and writing takes no more work. */
const MOST_WRITTEN_POSITIONS = 1500;
const WRITING_WORK = 6e7;
/** Most trials have no solution to find, so the local search joins them late. */
const HEAD_START = 300_000;

/** The positions of the search that a trial rests on, or 0 if it is written out in full. */
export const positionsSearched = ({ refutation }: PuzzleStep): number =>
  refutation?.clash.phrase === "searched" ? Number(refutation.clash.params.count) : 0;

/** Each blank's two suppositions, the one that settles more first. The cells where both settle most come first. */
function splits(probes: readonly Probe[]): [Probe, Probe][] {
  const half = probes.length / 2;
  const pairs = probes.slice(0, half).map((ship, index): [Probe, Probe] => {
    const water = probes[half + index]!;
    return ship.progress >= water.progress ? [ship, water] : [water, ship];
  });
  const worth = ([more, less]: [Probe, Probe]): number => more.progress * (less.progress + 1);
  return pairs.sort((a, b) => worth(b) - worth(a));
}

/** The plain trial that leads furthest, however long it is. */
export function furthestTrial(sheet: Sheet, probes: readonly Probe[], meter: Meter): PuzzleStep | null {
  const opposite = (index: number): Probe => probes[(index + probes.length / 2) % probes.length]!;
  const refuted = probes.flatMap((probe, index) =>
    probe.chain.clash ? [{ probe, gain: opposite(index).progress }] : [],
  );
  const [best] = refuted.sort((a, b) => b.gain - a.gain);
  return best ? shortestOf(sheet, [best.probe], 1, meter) : null;
}

/** The trials of one way through a puzzle. */
export class LongTrials {
  /** The solutions that failed trials ran into, so that no such trial is made twice. */
  readonly #met: string[] = [];
  /** Whether any was too long to write out. Such a puzzle takes many trials, so the slow ways to shorten them are left out. */
  areLong = false;

  constructor(readonly meter: Meter) {}

  /** Null if every blank is a ship in one solution and water in another. */
  next(sheet: Sheet, probes: readonly Probe[]): PuzzleStep | null {
    for (const supposition of splits(probes).flat()) {
      if (this.#met.some((solution) => (solution[supposition.cell] === "#") === supposition.isShip)) continue;
      const supposed = supposing(sheet, supposition);
      const { grids, positions } = countedSearch(puzzleOn(supposed), this.meter, 1, HEAD_START);
      if (grids[0]) {
        this.#met.push(grids[0].join(""));
        continue;
      }
      const work = this.areLong ? WRITING_WORK / 8 : WRITING_WORK;
      const written = positions > MOST_WRITTEN_POSITIONS ? null : refute(supposed, this.meter, this.meter.spent + work);
      this.areLong ||= !written;
      const clash = { phrase: "searched", params: { count: positions }, focus: [] };
      return trialStep(sheet, supposition, written ?? { steps: [], clash });
    }
    return null;
  }
}

/** The puzzle with the sheet's marks for clues. */
function puzzleOn(sheet: Sheet): Puzzle {
  const { puzzle } = sheet.givens;
  const clues = puzzle.clues.join("");
  const signs = allCells(puzzle).map((cell) =>
    clues[cell] !== "." || sheet.isBlank(cell) ? clues[cell] : sheet.isShip(cell) ? "#" : "~",
  );
  return { ...puzzle, clues: rowsOf(puzzle, signs).map((row) => row.join("")) };
}

/** Follows a sheet that has no solution to a broken rule, with trials of its own. Null once the work passes `limit`. */
function refute(start: Sheet, meter: Meter, limit: number): Refutation | null {
  const sheet = start.copy();
  const steps: PuzzleStep[] = [];
  const refuted = (supposition: Supposition): PuzzleStep | null => {
    const refutation = refute(supposing(sheet, supposition), meter, limit);
    return refutation && trialStep(sheet, supposition, refutation);
  };
  while (meter.spent < limit) {
    const from = sheet.copy();
    const chain = follow(sheet, "hard", meter);
    const { links, clash } = chain.clash ? trimmed(from, chain, meter) : chain;
    steps.push(...links.map(stepOf));
    if (clash) return { steps, clash: clash() };
    const probes = plainProbes(sheet, meter);
    const step = shortestOf(sheet, probes, 1, meter) ?? refuted(splits(probes)[0]![0]);
    if (!step) return null;
    steps.push(step);
    settle(sheet, step);
  }
  return null;
}
