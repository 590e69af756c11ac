import type { Meter } from "../../core/budget.js";
import { GRADES, type Grade } from "../puzzle.js";
import { BERTH_RULES } from "./berth-rules.js";
import { berthClash, plainClash } from "./clash.js";
import { CROWDING_RULES } from "./crowding-rules.js";
import type { Deduction, DeductionRule, LazyReason } from "./deduction.js";
import { FLEET_RULES } from "./fleet-rules.js";
import { LINE_RULES } from "./line-rules.js";
import { PLAIN_RULES } from "./plain-rules.js";
import type { Sheet } from "./sheet.js";
import { type PuzzleStep, TECHNIQUES } from "./step.js";

export const RULES = [...PLAIN_RULES, ...BERTH_RULES, ...LINE_RULES, ...CROWDING_RULES, ...FLEET_RULES];

/** The work that it costs to try a rule on the whole sheet, for each line of the board. */
const RULE_WORK: Readonly<Record<Grade, number>> = { easy: 30, medium: 150, hard: 4000, expert: 1e6 };

/** A deduction, and how to make it again on another sheet. */
export interface Link extends Deduction {
  readonly rule: DeductionRule;
  readonly target: number;
}

/** The simplest deduction that needs no technique above `grade`, and no trial. */
export function nextLink(sheet: Sheet, grade: Grade, meter: Meter): Link | null {
  const top = GRADES.indexOf(grade);
  for (const rule of RULES) {
    const own = TECHNIQUES[rule.technique];
    if (GRADES.indexOf(own) > top) break;
    meter.spend(RULE_WORK[own] * sheet.givens.lines.length);
    for (const target of rule.targets(sheet)) {
      const found = rule.apply(sheet, target);
      if (found) return { water: found.water, ship: found.ship, reason: found.reason, rule, target };
    }
  }
  return null;
}

export function settle(sheet: Sheet, { water, ship }: Pick<Deduction, "water" | "ship">): void {
  for (const cell of water) sheet.markCell(cell, false);
  for (const cell of ship) sheet.markCell(cell, true);
}

export function clashOn(sheet: Sheet): LazyReason | null {
  return plainClash(sheet) ?? berthClash(sheet);
}

export interface Chain {
  readonly links: readonly Link[];
  /** The rule that is broken at its end, if any. */
  readonly clash: LazyReason | null;
}

/** Marks the sheet with the simplest deductions, until a rule breaks, they run out, or there are `most` of them. */
export function follow(sheet: Sheet, grade: Grade, meter: Meter, most = Number.POSITIVE_INFINITY): Chain {
  const links: Link[] = [];
  for (;;) {
    const clash = clashOn(sheet);
    const link = clash || links.length >= most ? null : nextLink(sheet, grade, meter);
    if (!link) return { links, clash };
    links.push(link);
    settle(sheet, link);
  }
}

/** The same for a sheet that is known to be right, where no rule can break. True if that settles every cell. */
export function finish(sheet: Sheet, grade: Grade, meter: Meter): boolean {
  while (sheet.blankCount() > 0) {
    const link = nextLink(sheet, grade, meter);
    if (!link) return false;
    settle(sheet, link);
  }
  return true;
}

/** Makes these deductions again from `start`, as far as they still hold, and stops where a rule breaks. */
function replay(start: Sheet, wanted: readonly Link[]): Chain {
  const sheet = start.copy();
  const links: Link[] = [];
  let clash = clashOn(sheet);
  for (const { rule, target } of wanted) {
    if (clash) break;
    const found = rule.apply(sheet, target);
    if (!found) continue;
    links.push({ ...found, rule, target });
    settle(sheet, found);
    clash = clashOn(sheet);
  }
  return { links, clash };
}

/** A chain from `start` that ends in a clash, without the deductions that the clash can do without. */
export function trimmed(start: Sheet, chain: Chain, meter: Meter): Chain {
  let best = chain;
  for (let index = chain.links.length - 1; index >= 0; index = Math.min(index, best.links.length) - 1) {
    meter.spend(best.links.length * RULE_WORK.medium * start.givens.lines.length);
    const shorter = replay(start, best.links.toSpliced(index, 1));
    if (shorter.clash) best = shorter;
  }
  return best;
}

export function stepOf({ rule, water, ship, reason }: Link): PuzzleStep {
  const ascending = (cells: readonly number[]): number[] => cells.toSorted((a, b) => a - b);
  return { technique: rule.technique, water: ascending(water), ship: ascending(ship), ...reason() };
}

/** What the same rule finds for the same target on another sheet. */
export function stepAgain(sheet: Sheet, { rule, target }: Link, meter: Meter): PuzzleStep | null {
  meter.spend(RULE_WORK[TECHNIQUES[rule.technique]] * sheet.givens.lines.length);
  const found = rule.apply(sheet, target);
  return found && stepOf({ ...found, rule, target });
}
