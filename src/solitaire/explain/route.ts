// The whole way through a puzzle. Taking the simplest step each time finds one, but with laborious steps that lead nowhere.
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { GRADES, type Grade } from "../puzzle.js";
import { nextLink, settle, stepAgain, stepOf } from "./chain.js";
import { furthestTrial, LongTrials } from "./long-trial.js";
import type { Sheet } from "./sheet.js";
import { type PuzzleStep, TECHNIQUES } from "./step.js";
import { plainProbes, plainTrial, trialAmong } from "./trial.js";

/** A step, and how to make it again on another sheet. */
interface Leg {
  readonly step: PuzzleStep;
  again(sheet: Sheet): PuzzleStep | null;
}

/** The work that shortening a route may take, and the share of what is left of the budget. */
const SHORTENING_WORK = 2e9;
const SHORTENING_SHARE = 0.25;

const isLaborious = ({ step }: Leg): boolean => GRADES.indexOf(TECHNIQUES[step.technique]) > GRADES.indexOf("medium");

export function gradeOf(steps: readonly PuzzleStep[]): Grade {
  return GRADES.findLast((grade) => steps.some(({ technique }) => TECHNIQUES[technique] === grade)) ?? "easy";
}

function legBy(sheet: Sheet, grade: Grade, meter: Meter): Leg | null {
  const link = nextLink(sheet, grade, meter);
  return link && { step: stepOf(link), again: (other) => stepAgain(other, link, meter) };
}

/** The simplest step from an unfinished sheet that has a solution. Null if it has several, and nothing more is forced. */
export function nextLeg(sheet: Sheet, trials: LongTrials, upTo: Grade = "expert"): Leg | null {
  const { meter, areLong } = trials;
  const leg = legBy(sheet, areLong && upTo === "expert" ? "hard" : upTo, meter);
  if (leg) return leg;
  const probes = plainProbes(sheet, meter);
  const plain = areLong ? furthestTrial(sheet, probes, meter) : plainTrial(sheet, probes, meter);
  const step = plain ?? trials.next(sheet, probes);
  if (!step) return null;
  const supposition = { cell: step.focus[0]!, isShip: step.water.length > 0 };
  return { step, again: (other) => (other.isBlank(supposition.cell) ? trialAmong(other, [supposition], meter) : null) };
}

/** Steps that settle every cell that is forced, with no laborious one that the rest were found to do without. */
export function routeFrom(start: Sheet, upTo: Grade, meter: Meter): PuzzleStep[] {
  let route: Leg[] = [];
  const [end, trials] = [start.copy(), new LongTrials(meter)];
  while (end.blankCount() > 0) {
    const leg = nextLeg(end, trials, upTo);
    if (!leg) break;
    route.push(leg);
    settle(end, leg.step);
  }
  const stepsOf = (legs: readonly Leg[]): PuzzleStep[] => legs.map(({ step }) => step);
  const [grade, plain] = [gradeOf(stepsOf(route)), upTo === "easy" ? upTo : "medium"] as const;
  const limit = Math.min(meter.spent + SHORTENING_WORK, meter.limitAt(SHORTENING_SHARE));
  for (let index = route.length - 1; index >= 0 && !trials.areLong && meter.spent < limit; index--) {
    if (!isLaborious(route[index]!)) continue;
    const [head, sheet] = [route.slice(0, index), start.copy()];
    for (const { step } of head) settle(sheet, step);
    const tail = finishWith(sheet, end.blankCount(), route.slice(index + 1).filter(isLaborious), plain, meter);
    if (tail && gradeOf(stepsOf([...head, ...tail])) === grade) route = [...head, ...tail];
  }
  return stepsOf(route);
}

/** Settles all but `open` cells with plain steps, and these others in their order. Null if they are not enough. */
function finishWith(sheet: Sheet, open: number, laborious: readonly Leg[], plain: Grade, meter: Meter): Leg[] | null {
  const [route, waiting]: [Leg[], Leg[]] = [[], [...laborious]];
  while (sheet.blankCount() > open) {
    let leg = legBy(sheet, plain, meter);
    while (!leg) {
      const old = waiting.shift();
      if (!old) return null;
      const step = old.again(sheet);
      leg = step && { ...old, step };
    }
    route.push(leg);
    settle(sheet, leg.step);
  }
  return route;
}

/** One solution is always reached in the end, so from its proof on only a budget that was asked for holds. */
export function meterAfterProof(options: BudgetOptions, proof: Meter): Meter {
  const meter = new Meter(options, { ...SEARCH_BUDGET, work: Number.POSITIVE_INFINITY });
  meter.spent = proof.spent;
  return meter;
}
