import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteSalvos, openCells, shotIn, sum } from "../../testing/proofs-brute-force.js";
import { allLayouts, fittingLayouts, smallPositions } from "../../testing/sea-brute-force.js";
import { parsePosition } from "../notation/position.js";
import { emptyPosition } from "../position.js";
import { PRESETS } from "../presets.js";
import { solveEnding } from "./ending.js";

const PAYOFFS = {
  line: (misses) => -misses,
  noMiss: (misses) => Number(misses === 0),
  step: (misses) => Number(misses <= 2),
  curve: (misses) => 1 / (1 + (misses / 2) ** 3),
};

test("the value and the best shots are those of trying every order of shots", () => {
  const weighing = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(smallPositions(), fc.constantFrom(...Object.values(PAYOFFS)), weighing, (position, payoff, pattern) => {
      const shot = shotIn(position);
      fc.pre(openCells(position.rules).length - shot.size <= 7);
      const layouts = fittingLayouts(position);
      fc.pre(layouts.length > 2 && layouts[0].flat().some((cell) => !shot.has(cell)));
      const weights = layouts.map((_, index) => pattern[index % pattern.length] / 7);
      const leaf = (alive, misses) => (sum(alive.map((index) => weights[index])) * payoff(misses)) / sum(weights);
      const options = bruteSalvos(position, layouts, 1, leaf, sum);
      const value = Math.max(...options.map((option) => option.value));
      const holding = (cell) => layouts.filter((layout) => layout.flat().includes(cell)).length;
      const best = options.filter((option) => option.value > value - 1e-9).map(({ cells }) => cells[0]);

      const ending = solveEnding(position, layouts, { payoff, weights });
      expect(ending.value).toBeCloseTo(value, 9);
      expect(best).toEqual(expect.arrayContaining(ending.shots));
      expect(ending.shots.length).toBeGreaterThan(0);
      if (ending.shots.some((cell) => holding(cell) < layouts.length)) {
        expect(ending.shots.toSorted((a, b) => a - b)).toEqual(best.filter((cell) => holding(cell) > 0));
      }
    }),
    { numRuns: 60 },
  );
});

test("a cell that may be a sunk boat leaves open how many ships are afloat", () => {
  const rules = { ...PRESETS.classic, width: 4, height: 3, fleet: [2, 1], touching: "corners" };
  const position = parsePosition(rules, "oo.o\n.o.%\n....");
  const { value, shots } = solveEnding(position, fittingLayouts(position), { payoff: PAYOFFS.line });
  expect(value).toBeCloseTo(-1.4, 9);
  expect(shots).toEqual([8, 9]);
});

test("the 5×5 ending is won for sure, starting from a corner", () => {
  const rules = PRESETS["endgame-5"];
  const { value, shots } = solveEnding(emptyPosition(rules), allLayouts(rules), { payoff: PAYOFFS.noMiss });
  expect(value).toBe(1);
  expect(shots).toEqual(expect.arrayContaining([0, 4, 20, 24]));
});

test("a layout with no weight is ignored, and a spent budget gives null", () => {
  const rules = { ...PRESETS.classic, width: 4, height: 4, fleet: [2, 1] };
  const layouts = allLayouts(rules);
  const weights = layouts.map((_, index) => Number(index === 5));
  expect(solveEnding(emptyPosition(rules), layouts, { payoff: PAYOFFS.line, weights }).value).toBeCloseTo(0);
  expect(solveEnding(emptyPosition(rules), layouts, { payoff: PAYOFFS.line, budget: { work: 1e5 } })).toBeNull();
});
