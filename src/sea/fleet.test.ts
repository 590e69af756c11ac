import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf } from "../testing/errors.js";
import { allLayouts, smallRules } from "../testing/sea-brute-force.js";
import { parseCell } from "./cells.js";
import { checkFleet, sortedFleet } from "./fleet.js";
import { createRules } from "./rules-file.js";

const rules = createRules({ width: 5, height: 5, fleet: [3, 1, 1], blocked: ["e5"] });
const fleetOf = (text) => text.split(", ").map((ship) => ship.split(" ").map((name) => parseCell(rules, name)));

test.each([
  ["a1 b1 c1, d2, a5", "The ship at d2 touches the ship at a1 b1 c1 at a corner."],
  ["a1 b1 c1, c2, a5", "The ship at c2 touches the ship at a1 b1 c1 along a side."],
  ["a1 b1 c1, c1, a5", "The ship at c1 overlaps"],
  ["a1 b1 c1, e5, a5", "covers e5"],
  ["a1 b1 b2, e1, a5", "The ship at a1 b1 b2 (3 cells) has a shape that is not in the fleet"],
  ["a1 b1 d1, e3, a5", "has a shape that is not in the fleet"],
  ["a1 b1 c1, e1, a5, a3", "The ship at a5 is one too many"],
  ["a1 b1 c1, e1", "A ship of size 1 is missing"],
])("%s is refused", (ships, message) => {
  expect(errorOf(() => checkFleet(rules, fleetOf(ships))).message).toContain(message);
});

test("of all the ways to lay ships side by side, it accepts just the brute force's layouts", () => {
  const accepts = (strict, layout) => {
    try {
      return Boolean(checkFleet(strict, layout));
    } catch {
      return false;
    }
  };
  const keys = (layouts) => layouts.map((layout) => JSON.stringify(sortedFleet(layout))).sort();
  fc.assert(
    fc.property(smallRules(), (drawn) => {
      const strict = createRules({ ...drawn, fleet: drawn.fleet.slice(0, 2) });
      const loose = allLayouts({ ...strict, touching: "anywhere", blocked: [] });
      expect(keys(loose.filter((layout) => accepts(strict, layout)))).toEqual(keys(allLayouts(strict)));
    }),
    { numRuns: 25 },
  );
});
