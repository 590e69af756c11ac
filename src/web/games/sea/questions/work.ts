import { hasCode } from "../../../../core/errors.js";
import { countLayouts } from "../../../../sea/odds/count.js";
import { emptyPosition } from "../../../../sea/position.js";
import { type FewestShots, fewestShots } from "../../../../sea/proofs/cover.js";
import { type Packing, pack } from "../../../../sea/proofs/pack.js";
import type { Rules } from "../../../../sea/rules.js";

/** Some seconds for a cell, since the rest of the table waits for it. */
const FOR_A_CELL = { budget: { work: 2e9 } };

function ifItFits<T>(search: () => T): T | null {
  try {
    return search();
  } catch (error) {
    if (hasCode(error, "no-layout")) return null;
    throw error;
  }
}

export const questionWork = {
  shotsCase: (rules: Rules): FewestShots | null => ifItFits(() => fewestShots(rules, rules.fleet[0]!, FOR_A_CELL)),
  roomCase: (rules: Rules): Packing | null => ifItFits(() => pack(rules, { ...FOR_A_CELL, keep: 1 })),
  layoutsCase: (rules: Rules): bigint => countLayouts(emptyPosition(rules), FOR_A_CELL),
};
