import { DEFAULT_BUDGET } from "../../../../core/budget.js";
import { KletkaError } from "../../../../core/errors.js";
import { memoizedByValue } from "../../../../core/memoized.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { allLayouts, checkLayoutFits, listLayouts } from "../../../../sea/odds/layouts.js";
import type { Position } from "../../../../sea/position.js";
import { MOST_LAYOUTS } from "../../../../sea/proofs/prove.js";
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

export const taskWork = {
  sureShots,
  easiestSureCell,
  layoutAvoiding,
  // The teacher tries one number of shots after another on the same position.
  nextHit: memoizedByValue((position: Position) => nextHit(position, { budget: DEFAULT_BUDGET })),
  layouts(position: Position): Fleet[] {
    checkLayoutFits(position);
    return allLayouts(position, MOST_LAYOUTS);
  },
  withoutMiss(position: Position): { readonly layouts: readonly Fleet[]; readonly plan: SurePlan } | DeadEnd {
    checkLayoutFits(position);
    const layouts = listLayouts(position, MOST_LAYOUTS);
    const plan = layouts ? planWithoutMiss(position, layouts) : findDeadEnd(position);
    if (!plan) throw new KletkaError("too-many-layouts", { limit: MOST_LAYOUTS });
    return "stuckAfter" in plan ? plan : { layouts: layouts!, plan };
  },
};

export type SeaProblemsApi = typeof taskWork;
