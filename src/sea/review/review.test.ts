import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { allLayouts, bruteCounts, smallRules } from "../../testing/sea-brute-force.js";
import { atRandom, inOrder } from "../../testing/shooters.js";
import { sinkFleet } from "../arena/play.js";
import { singleShot, unshotCells } from "../position.js";
import { PRESETS } from "../presets.js";
import { createRules } from "../rules-file.js";
import { reviewShots } from "./review.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("every figure agrees with the brute force, and the parts add up to the hits", () => {
  fc.assert(
    fc.property(smallRules(), fc.nat(), (rules, seed) => {
      const layouts = allLayouts(rules);
      fc.pre(layouts.length > 0);
      const { turns } = sinkFleet(rules, createRandom(seed).pick(layouts), atRandom, { seed });
      const { steps, total, exact } = reviewShots({ rules, turns });
      expect(exact).toBe(true);
      for (const [index, { turn, chances, best, split, wasted }] of steps.entries()) {
        const before = { rules, turns: turns.slice(0, index) };
        const counted = bruteCounts(before);
        const chanceOf = (cell) => counted.through[cell] / counted.layouts;
        const open = unshotCells(before).map(chanceOf);
        const likeliest = sum(open.sort((a, b) => b - a).slice(0, turn.cells.length));
        for (const [at, cell] of turn.cells.entries()) expect(chances[at]).toBeCloseTo(chanceOf(cell), 9);
        expect(sum(best.map(chanceOf))).toBeCloseTo(likeliest, 8);
        expect(split.luck).toBeCloseTo(turn.hit + turn.sunk - sum(chances), 8);
        const useful = Math.min(turn.cells.length, open.filter(Boolean).length);
        expect(wasted).toHaveLength(useful - chances.filter(Boolean).length);
      }
      expect(sum(steps.flatMap(({ chances }) => chances)) + total.luck).toBeCloseTo(layouts[0].flat().length, 8);
    }),
    { numRuns: 30 },
  );
});

test("over all the layouts, luck cancels exactly", () => {
  const rules = { ...PRESETS.classic, width: 4, height: 3, fleet: [3, 2] };
  const luck = allLayouts(rules).map((fleet) => reviewShots(sinkFleet(rules, fleet, inOrder)).total.luck);
  expect(sum(luck)).toBeCloseTo(0, 8);
  expect(Math.max(...luck)).toBeGreaterThan(0.5);
});

test("a game worked out by hand", () => {
  // A destroyer in a row of four has three places, which cover the cells 1, 2, 2 and 1 times.
  const rules = createRules({ width: 4, height: 1, fleet: [2] });
  const turns = [singleShot(0, "hit"), singleShot(3, "miss"), singleShot(1, "sunk")];
  const seen = [];
  const { steps, total } = reviewShots({ rules, turns }, { onStep: (step) => seen.push(step) });
  expect(seen).toEqual(steps);
  expect(steps.map(({ best }) => best)).toEqual([[1], [1], [1]]);
  expect(steps.map(({ wasted }) => wasted)).toEqual([[], [3], []]);
  expect(total).toEqual({ shots: 3, hits: 2, luck: expect.closeTo(2 / 3, 9), wasted: 1 });
});

test("estimates are marked, and call a shot wasted only where that is proved", () => {
  const rules = { ...PRESETS.hasbro, touching: "never", width: 12, height: 12 };
  const turns = [singleShot(13, "hit"), singleShot(0, "miss"), singleShot(100, "miss")];
  const review = reviewShots({ rules, turns }, { budget: { work: 2e5 } });
  expect(review.exact).toBe(false);
  expect(review.steps.map(({ wasted }) => wasted)).toEqual([[], [0], []]);
});

test("a last answer that cannot be true is refused", () => {
  const position = { rules: PRESETS["endgame-5"], turns: [singleShot(0, "miss")] };
  expect(errorOf(() => reviewShots(position))).toMatchObject({ code: "no-layout", params: { turn: 1 } });
});
