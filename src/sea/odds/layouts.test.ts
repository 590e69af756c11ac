import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { fittingLayouts, smallPositions } from "../../testing/sea-brute-force.js";
import { checkFleet, sortedFleet } from "../fleet.js";
import { emptyPosition } from "../position.js";
import { PRESETS } from "../presets.js";
import { createRules } from "../rules-file.js";
import { allLayouts, anyLayoutFits, checkFleetFits, drawLayouts, listLayouts } from "./layouts.js";

const keyOf = (fleet) => sortedFleet(fleet).join(" ");
const endgame = emptyPosition(PRESETS["endgame-5"]);

test("listing, deciding and drawing agree with the brute force", () => {
  const check = (position) => {
    const fitting = fittingLayouts(position).map(keyOf).sort();
    expect(listLayouts(position, 1e6).map(keyOf).sort().join()).toBe(fitting.join());
    expect(anyLayoutFits(position)).toBe(fitting.length > 0 ? "yes" : "no");
    const draw = () => drawLayouts(position, createRandom(1), 2);
    if (fitting.length === 0) expect(errorOf(draw).code).toBe("no-layout");
    else for (const fleet of draw()) expect(fitting).toContain(keyOf(fleet));
  };
  fc.assert(fc.property(smallPositions(), check), { numRuns: 100 });
});

test("a list is whole or null", () => {
  expect(listLayouts(endgame, 36)).toHaveLength(36);
  expect(listLayouts(endgame, 35)).toBeNull();
  expect(listLayouts(endgame, 36, { budget: { work: 100 } })).toBeNull();
  expect(errorOf(() => allLayouts(endgame, 35)).code).toBe("too-many-layouts");
  expect(errorOf(() => allLayouts(endgame, 36, { budget: { work: 100 } })).code).toBe("out-of-budget");
});

test("a search that runs out says that it does not know", () => {
  const rules = createRules({ width: 26, height: 26, fleet: new Array(52).fill(6) });
  expect(anyLayoutFits(emptyPosition(rules), { budget: { work: 1e6 } })).toBe("unknown");
  expect(errorOf(() => checkFleetFits(rules, { budget: { work: 1e6 } })).code).toBe("out-of-budget");
});

test("drawn layouts are spread evenly, even on a board with no room to move", () => {
  const seen = new Map();
  for (const fleet of drawLayouts(endgame, createRandom(1), 360))
    seen.set(keyOf(fleet), (seen.get(keyOf(fleet)) ?? 0) + 1);
  expect(seen.size).toBe(36);
  const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - 10) ** 2 / 10, 0);
  expect(chiSquare).toBeLessThan(66.6); // 35 degrees of freedom, p = 0.001
});

test("a crowded 26×26 board gives legal fleets that differ", () => {
  const rules = createRules({ width: 26, height: 26, fleet: new Array(52).fill(4) });
  const fleets = drawLayouts(emptyPosition(rules), createRandom(1), 2, { budget: { work: 2e8 } });
  for (const fleet of fleets) expect(checkFleet(rules, fleet)).toEqual(fleet);
  expect(fleets[0]).not.toEqual(fleets[1]);
});
