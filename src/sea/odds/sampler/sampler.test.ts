import { expect, test } from "vitest";
import { createRandom } from "../../../core/random.js";
import { parsePosition } from "../../notation/position.js";
import { PRESETS } from "../../presets.js";
import { createRules } from "../../rules-file.js";
import { odds } from "../odds.js";

const positionOf = (rules, text = "") => parsePosition(createRules(rules), text);
const sample = (position, work, seed) =>
  odds(position, { method: "sampling", budget: { work }, random: createRandom(seed) });

test("an estimate is shown early and sharpens, stops long before its budget, and is not changed by watching", () => {
  const position = positionOf(PRESETS["salvo-3"], "a1 e5 j9: 2 miss, 1 hit");
  const errors = [];
  let spent = 0;
  const onProgress = (done) => {
    spent = done;
  };
  const found = odds(position, { error: 0.01, onProgress, onEstimate: (rough) => errors.push(rough.standardError) });
  expect(errors.length).toBeGreaterThan(1);
  expect(errors).toEqual(errors.toSorted((a, b) => b - a));
  expect(found.standardError).toBeLessThanOrEqual(0.01);
  expect(spent).toBeLessThan(3e8);
  expect(odds(position, { error: 0.01 })).toEqual(found);
});

test("more work gives a smaller error, on the way to the exact odds", () => {
  const position = positionOf(PRESETS["gamepigeon-8"], "d4 hit, f7 miss");
  const truth = odds(position).chances;
  const [rough, fine] = [1e7, 1.6e8].map((work) => sample(position, work, 1));
  expect(fine.standardError).toBeLessThan(rough.standardError / 2.5);
  const worst = Math.max(...truth.map((chance, cell) => Math.abs(chance - fine.chances[cell])));
  expect(worst).toBeLessThan(3.5 * fine.standardError);
});

test("an estimate has an error even when every sample is the same", () => {
  const only = sample(positionOf({ width: 3, height: 1, fleet: [1, 1] }), 1e5, 1);
  expect(only).toMatchObject({ exact: false, chances: [1, 0, 1] });
  expect(only.standardError).toBeGreaterThan(0);
});

test("it works on the largest board, with shaped ships", () => {
  const position = positionOf({ width: 26, height: 26, fleet: [["###", ".#."], ["##", "#."], 5] }, "m13 hit, a1 hit");
  const [truth, found] = [odds(position), sample(position, 5e7, 1)];
  expect(truth.exact).toBe(true);
  expect(found.standardError).toBeLessThan(0.1);
  const worst = Math.max(...truth.chances.map((chance, cell) => Math.abs(chance - found.chances[cell])));
  expect(worst).toBeLessThan(3.5 * found.standardError);
});
