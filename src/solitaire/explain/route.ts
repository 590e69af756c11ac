// The whole way through a puzzle. Taking the simplest step each time finds one, but with laborious steps that lead nowhere.
import type { Meter } from "../../core/budget.js";
import { GRADES, type Grade } from "../puzzle.js";
import { nextLink, settle, stepAgain, stepOf } from "./chain.js";
import type { Sheet } from "./sheet.js";
import { type PuzzleStep, TECHNIQUES } from "./step.js";
import { shortestTrial, trialAmong } from "./trial.js";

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

/** The simplest step from this sheet, which must be unfinished and have just one solution. */
export function nextLeg(sheet: Sheet, meter: Meter, upTo: Grade = "expert"): Leg {
  const leg = legBy(sheet, upTo, meter);
  if (leg) return leg;
  const step = shortestTrial(sheet, meter)!;
  const supposition = { cell: step.focus[0]!, isShip: step.water.length > 0 };
  return { step, again: (other) => (other.isBlank(supposition.cell) ? trialAmong(other, [supposition], meter) : null) };
}

/** Steps that settle every cell, with no laborious one that the rest were found to do without. */
export function routeFrom(start: Sheet, upTo: Grade, meter: Meter): PuzzleStep[] {
  let route: Leg[] = [];
  for (const sheet = start.copy(); sheet.blankCount() > 0; settle(sheet, route.at(-1)!.step))
    route.push(nextLeg(sheet, meter, upTo));
  const stepsOf = (legs: readonly Leg[]): PuzzleStep[] => legs.map(({ step }) => step);
  const [grade, plain] = [gradeOf(stepsOf(route)), upTo === "easy" ? upTo : "medium"] as const;
  const limit = Math.min(meter.spent + SHORTENING_WORK, meter.limitAt(SHORTENING_SHARE));
  for (let index = route.length - 1; index >= 0 && meter.spent < limit; index--) {
    if (!isLaborious(route[index]!)) continue;
    const [head, sheet] = [route.slice(0, index), start.copy()];
    for (const { step } of head) settle(sheet, step);
    const tail = finishWith(sheet, route.slice(index + 1).filter(isLaborious), plain, meter);
    if (tail && gradeOf(stepsOf([...head, ...tail])) === grade) route = [...head, ...tail];
  }
  return stepsOf(route);
}

/** Finishes the sheet with plain steps, and these others in their order. Null if they are not enough. */
function finishWith(sheet: Sheet, laborious: readonly Leg[], plain: Grade, meter: Meter): Leg[] | null {
  const [route, waiting]: [Leg[], Leg[]] = [[], [...laborious]];
  while (sheet.blankCount() > 0) {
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
