import { DEFAULT_BUDGET } from "../../../../core/budget.js";
import { KletkaError } from "../../../../core/errors.js";
import { memoizedByValue } from "../../../../core/memoized.js";
import { allCells, type Cell, cellName } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { freeCells } from "../../../../sea/free-cells.js";
import { allLayouts, anyLayoutFits, checkLayoutFits, listLayouts } from "../../../../sea/odds/layouts.js";
import { odds } from "../../../../sea/odds/odds.js";
import { emptyPosition, type Position } from "../../../../sea/position.js";
import { type Cover, cover, type FewestShots, fewestShots, hidingPlaces } from "../../../../sea/proofs/cover.js";
import { type Packing, pack } from "../../../../sea/proofs/pack.js";
import { MOST_LAYOUTS } from "../../../../sea/proofs/prove.js";
import { type CornerCase, cornerCases } from "../../../../sea/reasons/corner-cases.js";
import { nextHit } from "../../../../sea/reasons/next-hit.js";
import { easiestSureCell } from "../../../../sea/reasons/sure-cell.js";
import {
  type DeadEnd,
  findDeadEnd,
  layoutAvoiding,
  planWithoutMiss,
  type SurePlan,
  sureShots,
} from "../../../../sea/reasons/sure-shots.js";
import { perRules, type Rules } from "../../../../sea/rules.js";

export interface CornerPlan extends CornerCase {
  readonly plan: SurePlan;
}

export interface Hunt extends Cover {
  readonly places: Fleet;
}

export const taskWork = {
  /** The search for the rules' first ship. */
  hunt: (rules: Rules): Hunt => ({ ...cover(rules, rules.fleet[0]!), places: hidingPlaces(rules, rules.fleet[0]!) }),
  pack: perRules((rules): Packing => pack(rules)),
  /** The ways to put the rules' one-cell boats beside `ships`. */
  boatLayouts(rules: Rules, ships: Fleet): bigint {
    const free = new Set(freeCells(rules, ships));
    const blocked = allCells(rules).flatMap((cell) => (free.has(cell) ? [] : [cellName(rules, cell)]));
    const position = emptyPosition({ ...rules, blocked, fleet: rules.fleet.filter((ship) => ship === 1) });
    return anyLayoutFits(position) === "no" ? 0n : odds(position).layouts!;
  },
  fewestShots: (rules: Rules): FewestShots => fewestShots(rules, rules.fleet[0]!),
  sureShots,
  easiestSureCell,
  layoutAvoiding,
  /** For each cell alone. */
  layoutsAvoiding: (position: Position, cells: readonly Cell[]) =>
    cells.map((cell) => layoutAvoiding(position, [cell])),
  // The teacher tries one number of shots after another on the same position.
  nextHit: memoizedByValue((position: Position) => nextHit(position, { budget: DEFAULT_BUDGET })),
  layouts(position: Position): Fleet[] {
    checkLayoutFits(position);
    return allLayouts(position, MOST_LAYOUTS);
  },
  /** Each case with its own plan. Ask only where there is a win with no miss. */
  cornerPlans: (start: Position, layouts: readonly Fleet[]): CornerPlan[] =>
    cornerCases(start, layouts).map((each) => ({
      ...each,
      plan: planWithoutMiss(each.position, each.layouts) as SurePlan,
    })),
  withoutMiss(position: Position): { readonly layouts: readonly Fleet[]; readonly plan: SurePlan } | DeadEnd {
    checkLayoutFits(position);
    const layouts = listLayouts(position, MOST_LAYOUTS);
    const plan = layouts ? planWithoutMiss(position, layouts) : findDeadEnd(position);
    if (!plan) throw new KletkaError("too-many-layouts", { limit: MOST_LAYOUTS });
    return "stuckAfter" in plan ? plan : { layouts: layouts!, plan };
  },
};

export type SeaProblemsApi = typeof taskWork;
