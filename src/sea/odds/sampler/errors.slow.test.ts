import { expect, test } from "vitest";
import { createRandom } from "../../../core/random.js";
import { parsePosition } from "../../notation/position.js";
import { PRESETS } from "../../presets.js";
import { createRules } from "../../rules-file.js";
import { odds } from "../odds.js";

const RUNS = 30;
const positionOf = (rules, text = "") => parsePosition(createRules(rules), text);
const sample = (position, work, seed) =>
  odds(position, { method: "sampling", budget: { work }, random: createRandom(seed) });
const rootMeanSquare = (values) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);

const salvos = "a1 c3 e5 g7: 2 miss, 2 hit\nb1 c4 e2 a6: 1 miss, 1 hit, 2 sunk\ng1 f5 d7 a4: 2 miss, 1 hit, 1 sunk";

const TIGHT = [
  ["a board with no room to move", positionOf(PRESETS["endgame-5"])],
  ["ships that must all turn at once", positionOf({ width: 12, height: 12, fleet: [12, 12, 12, 12, 1] })],
  ["the same, held by hits", positionOf({ width: 12, height: 12, fleet: [12, 12, 12, 12, 2] }, "a1 hit, g7 hit")],
  ["ships that cannot pass each other", positionOf({ width: 20, height: 1, fleet: [5, 4, 3, 2, 1] })],
  ["salvo totals", positionOf({ width: 7, height: 7, fleet: [4, 3, 2, 2, 1, 1], salvo: 4 }, salvos)],
  ["touching ships", positionOf(PRESETS.hasbro, "d4 hit, e4 hit, f4 hit, e5 hit, g4 sunk 3, e6 hit, b9 hit")],
];

test.each(TIGHT)("the stated error is the real one: %s", (_, position) => {
  expectTrueErrors(position, (seed) => sample(position, 8e6, seed));
});

test.each(TIGHT.slice(-2))("stopping on the error does not bias it: %s", (_, position) => {
  expectTrueErrors(position, (seed) => {
    const found = odds(position, { method: "sampling", error: 0.025, random: createRandom(seed) });
    expect(found.standardError).toBeLessThanOrEqual(0.025);
    return found;
  });
});

function expectTrueErrors(position, estimate) {
  const truth = odds(position);
  expect(truth.exact).toBe(true);
  const runs = Array.from({ length: RUNS }, (_, seed) => estimate(seed));
  const missesAt = (cell) => runs.map(({ chances }) => chances[cell] - truth.chances[cell]);
  const real = truth.chances.map((_, cell) => rootMeanSquare(missesAt(cell)));
  const stated = rootMeanSquare(runs.map(({ standardError }) => standardError));
  expect(stated).toBeLessThan(0.2);
  // The stated error is that of the noisiest cell. Thirty runs measure it to about 13%.
  expect(Math.max(...real) / stated).toBeLessThan(1.45);
  expect(Math.max(...real) / stated).toBeGreaterThan(0.5);
  // There, 95% should fall within two errors. Six or more outside would then happen one time in 300.
  const noisiest = missesAt(real.indexOf(Math.max(...real)));
  expect(noisiest.filter((miss, run) => Math.abs(miss) > 2 * runs[run].standardError).length).toBeLessThan(6);
  // Nor may the runs share a bias: their mean is closer by the square root of their number.
  const bias = truth.chances.map((_, cell) => Math.abs(missesAt(cell).reduce((a, b) => a + b) / RUNS));
  expect(Math.max(...bias)).toBeLessThan((4 * stated) / Math.sqrt(RUNS));
}

test("what is quick to count stays exact, whatever error would do", () => {
  const onEstimate = () => expect.unreachable();
  for (const [, position] of TIGHT.slice(-2)) expect(odds(position, { error: 0.2, onEstimate }).exact).toBe(true);
});
