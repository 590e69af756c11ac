import { expect, test } from "vitest";
import { odds } from "../../../../sea/odds/odds.js";
import { emptyPosition } from "../../../../sea/position.js";
import { smallRules } from "../tasks/boards.js";
import { throwFleets } from "./trials.js";

test.each([
  [3, [2]],
  [3, [2, 2]],
  [5, [3, 2, 1]],
])("on a side of %i, throwing %j agrees with the exact odds", (side, fleet) => {
  const rules = smallRules(side, fleet);
  const { counts, kept } = throwFleets(rules, 20_000, 1);
  for (const [cell, chance] of odds(emptyPosition(rules)).chances.entries()) {
    expect(Math.abs(counts[cell] / kept - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / kept));
  }
});
