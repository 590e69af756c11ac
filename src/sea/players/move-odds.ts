import { type Budget, DEFAULT_BUDGET } from "../../core/budget.js";
import { type Constraints, constraintsOf } from "../constraints.js";
import { odds } from "../odds/odds.js";
import { buildSweep, type Sweep } from "../odds/sweep/sweep.js";
import { emptyPosition, type Position } from "../position.js";
import { perRules, type Rules } from "../rules.js";

/** Room for the empty classic board, and no more than keeps a move well under a second. */
const SWEEP_BUDGET: Budget = { ...DEFAULT_BUDGET, work: 1e8 };
/** A rough estimate ranks the cells nearly as well as a fine one. */
const ESTIMATE_BUDGET: Budget = { ...DEFAULT_BUDGET, work: 2e7 };

/** The sweep, where a player can afford it for one move. */
export function sweepForMove(constraints: Constraints): Sweep | null {
  // Where ships may touch, the early graph is far too large, and exploring it only to decline would waste the move.
  return buildSweep(constraints, constraints.geometry.rules.touching === "anywhere" ? ESTIMATE_BUDGET : SWEEP_BUDGET);
}

export const emptySweep: (rules: Rules) => Sweep | null = perRules((rules) =>
  sweepForMove(constraintsOf(emptyPosition(rules))),
);

/** The chances that a player falls back on when there is no sweep: exact if that is cheap, and otherwise estimated. */
export function chancesWithoutSweep(position: Position, weights?: Float64Array): readonly number[] {
  return odds(position, { budget: ESTIMATE_BUDGET, guess: true, ...(weights && { weights }) }).chances;
}
