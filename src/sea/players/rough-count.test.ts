import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteCounts, smallPositions } from "../../testing/sea-brute-force.js";
import { constraintsOf } from "../constraints.js";
import { geometryOf } from "../geometry.js";
import { parsePosition } from "../notation/position.js";
import { odds } from "../odds/odds.js";
import { unshotCells } from "../position.js";
import { PRESETS } from "../presets.js";
import { boxClashes } from "./box-clashes.js";
import { anyClashes } from "./clash-table.js";
import { uniformHabit } from "./habits.js";
import { roughCountOf } from "./rough-count.js";
import { prospectsOf } from "./shot-rating.js";

function roughChances(position) {
  const constraints = constraintsOf(position);
  const tally = roughCountOf(constraints)?.tally(uniformHabit(position.rules));
  return tally && prospectsOf(constraints, tally.shares).chance;
}

test("it never rules out a cell that can hold a ship", () => {
  fc.assert(
    fc.property(smallPositions(), (position) => {
      const [chances, { layouts, through }] = [roughChances(position), bruteCounts(position)];
      fc.pre(chances !== undefined && layouts > 0);
      for (const cell of unshotCells(position)) {
        expect(Number.isFinite(chances[cell])).toBe(true);
        if (through[cell] > 0) expect(chances[cell]).toBeGreaterThan(0);
      }
    }),
    { numRuns: 150 },
  );
});

test.each([
  ["hasbro", "", 0.003],
  ["hasbro", "e5 hit, e6 hit, e7 miss, c3 miss", 0.03],
  ["classic", "c1 miss, e5 miss, h3 hit", 0.07],
])("under %s after '%s' it is near the exact odds", (name, shots, gap) => {
  const position = parsePosition(PRESETS[name], shots);
  const [rough, { chances }] = [roughChances(position), odds(position)];
  expect(Math.max(...unshotCells(position).map((cell) => Math.abs(rough[cell] - chances[cell])))).toBeLessThan(gap);
});

test.each(["classic", "hasbro"])(
  "under %s both ways of summing clashes agree with a plain check of each pair",
  (name) => {
    const rules = PRESETS[name];
    const { placements } = geometryOf(rules);
    const ids = placements.map(({ id }) => id);
    const chances = Float64Array.from(ids, (id) => 1 + (id % 7));
    for (const sumClashes of [boxClashes(rules), anyClashes(rules)]) {
      const sums = new Float64Array(ids.length);
      sumClashes(ids, chances, ids, sums);
      for (const { id, cells, halo } of placements.filter(({ id }) => id % 9 === 0)) {
        const zone = new Set([...cells, ...halo]);
        const clashing = placements.filter((ship) => ship.cells.some((cell) => zone.has(cell)));
        expect(sums[id]).toBe(clashing.reduce((sum, ship) => sum + chances[ship.id], 0));
      }
    }
  },
);
