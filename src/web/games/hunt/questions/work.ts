import { startPosition } from "../../../../hunt/position.js";
import type { Rules } from "../../../../hunt/rules.js";
import { solve } from "../../../../hunt/solver/solve.js";
import type { Value } from "../../../../hunt/solver/verdict.js";

/** Some seconds for a cell, since the rest of the table waits for it. */
const FOR_A_CELL = { maxPositions: 40_000_000 };

export const questionWork = {
  startValue: (rules: Rules): Value => solve(rules, FOR_A_CELL).value(startPosition(rules)),
};
