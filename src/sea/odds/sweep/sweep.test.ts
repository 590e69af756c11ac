import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_BUDGET } from "../../../core/budget.js";
import { createRandom } from "../../../core/random.js";
import { fittingLayouts, smallPositions, smallRules } from "../../../testing/sea-brute-force.js";
import { constraintsOf } from "../../constraints.js";
import { checkFleet } from "../../fleet.js";
import { geometryOf } from "../../geometry.js";
import { emptyPosition } from "../../position.js";
import { PRESETS } from "../../presets.js";
import { createRules } from "../../rules-file.js";
import { countByCells } from "./cells/cells.js";
import { countByRows } from "./rows/rows.js";
import { buildSweep, Sweep } from "./sweep.js";

const sweepOf = (position, budget = DEFAULT_BUDGET) => buildSweep(constraintsOf(position), budget);
const emptySweep = (rules, budget) => sweepOf(emptyPosition(createRules(rules)), budget);

function expectBruteForce(position, weighted) {
  const { placements } = geometryOf(position.rules);
  const idOf = new Map(placements.map(({ id, cells }) => [cells.join(), id]));
  const weights = placements.map(({ id }) => (weighted ? (id * 7) % 4 : 1));
  const through = placements.map(() => 0);
  let total = 0;
  for (const layout of fittingLayouts(position)) {
    const ids = layout.map((ship) => idOf.get(ship.join()));
    const weight = ids.reduce((product, id) => product * weights[id], 1);
    total += weight;
    for (const id of ids) through[id] += weight;
  }
  const tally = sweepOf(position).tally(weighted ? weights : undefined);
  expect(tally.total).toBe(total);
  expect(tally.layouts).toBe(weighted ? null : BigInt(total));
  expect([...tally.shares].map((share) => Math.round(share * total))).toEqual(through);
}

describe("against the brute force", () => {
  test("random rules, positions and weights", () => {
    const positions = smallPositions(smallRules(fc.constant(1)));
    fc.assert(fc.property(positions, fc.boolean(), expectBruteForce), { numRuns: 200 });
  });

  test("straight ships that may touch, which go by rows", () => {
    const fleets = fc.array(fc.constantFrom(1, 2, 2, 3, 3, 4), { minLength: 2, maxLength: 5 });
    const rules = fc
      .tuple(smallRules(fc.constant(1)), fleets)
      .map(([rest, fleet]) => ({ ...rest, width: Math.min(rest.width, 4), fleet, touching: "anywhere" }));
    fc.assert(fc.property(smallPositions(rules), fc.boolean(), expectBruteForce), { numRuns: 40 });
  });

  test.each([
    ["six ships of a kind", { width: 5, height: 4, fleet: [2, 1, 1, 1, 1, 1, 1], touching: "corners" }],
    [
      "five kinds and a pair",
      { width: 6, height: 3, fleet: [1, 2, 3, 4, ["##", "#."], ["##", "##"]], touching: "anywhere" },
    ],
    [
      "seven kinds",
      {
        width: 5,
        height: 4,
        blocked: ["c2"],
        fleet: [1, 2, 3, 4, ["##", "#."], ["##", "##"], ["###", ".#."]],
        touching: "anywhere",
      },
    ],
  ])("%s, which takes the general passes", (_, rules) => {
    const position = { rules: createRules(rules), turns: [{ cells: [1], miss: 0, hit: 1, sunk: 0 }] };
    expectBruteForce(position, true);
  });
});

test("sweeps share memory, but one that is kept or under way is not disturbed by another", () => {
  const other = () => emptySweep(PRESETS["gamepigeon-8"]).tally().layouts;
  const constraints = constraintsOf(emptyPosition(PRESETS["endgame-5"]));
  const kept = buildSweep(constraints, DEFAULT_BUDGET, (done) => done === 10 && other());
  expect(other()).toBe(382_820_608n);
  expect(kept.tally().layouts).toBe(36n);
});

test("counts past 2^53 are exact", () => {
  // Boats that may touch are any choice of cells.
  let choose = 1n;
  for (let boats = 0n; boats < 40n; boats++) choose = (choose * (400n - boats)) / (boats + 1n);
  const sweep = emptySweep({ width: 20, height: 20, fleet: new Array(40).fill(1), touching: "anywhere" });
  expect(sweep.tally().layouts).toBe(choose);
});

test("rows and cells agree on a count past 2^53", () => {
  const rules = createRules({
    width: 4,
    height: 20,
    fleet: [3, 3, 2, 2, ...new Array(9).fill(1)],
    touching: "anywhere",
  });
  const constraints = constraintsOf(emptyPosition(rules));
  const [byRows, byCells] = [countByRows, countByCells].map((count) =>
    new Sweep(constraints, count(constraints, DEFAULT_BUDGET)).tally(),
  );
  expect(byRows.layouts).toBeGreaterThan(2n ** 53n);
  expect(byRows.layouts).toBe(byCells.layouts);
});

test("the Hasbro board is swept within a computer player's budget", () => {
  expect(emptySweep(PRESETS.hasbro, { ...DEFAULT_BUDGET, work: 2e7 }).tally().layouts).toBe(15_046_987_768n);
});

test("a ship may fill the whole lower word of a frontier", () => {
  expectBruteForce(emptyPosition(createRules({ width: 3, height: 16, fleet: [new Array(12).fill("##"), 1] })), false);
});

test("it declines totals, wide frontiers and small budgets", () => {
  const salvo = { rules: PRESETS["salvo-3"], turns: [{ cells: [0, 5, 9], miss: 2, hit: 1, sunk: 0 }] };
  expect(sweepOf(salvo)).toBeNull();
  expect(emptySweep({ width: 26, height: 26, fleet: [4, 3] })).toBeNull();
  expect(emptySweep(PRESETS.classic, { ...DEFAULT_BUDGET, work: 1e6 })).toBeNull();
  expect(emptySweep(PRESETS.classic, { ...DEFAULT_BUDGET, memory: 2 ** 24 })).toBeNull();
});

describe("samples", () => {
  test("each of the 36 endgame layouts is equally likely", () => {
    const seen = new Map();
    for (const fleet of emptySweep(PRESETS["endgame-5"]).sample(createRandom(1), 7200)) {
      seen.set(String(fleet), (seen.get(String(fleet)) ?? 0) + 1);
    }
    expect(seen.size).toBe(36);
    const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    expect(chiSquare).toBeLessThan(66.6); // 35 degrees of freedom, p = 0.001
  });

  test.each([
    ["classic", false],
    ["classic", true],
    ["hasbro", true],
  ])("%s fleets are legal and match the exact odds (weighted: %s)", (preset, weighted) => {
    const rules = PRESETS[preset];
    const { placements } = geometryOf(rules);
    const weights = weighted ? placements.map(({ cells }) => 1 + (cells[0] % 7)) : undefined;
    const sweep = emptySweep(rules);
    const { shares } = sweep.tally(weights);
    const fleets = sweep.sample(createRandom(2), 3000, weights);
    for (const fleet of fleets.slice(0, 50)) expect(checkFleet(rules, fleet)).toEqual(fleet);
    const [chances, seen] = [new Array(100).fill(0), new Array(100).fill(0)];
    for (const { id, cells } of placements) for (const cell of cells) chances[cell] += shares[id];
    for (const cell of fleets.flat(2)) seen[cell]++;
    for (const [cell, chance] of chances.entries()) {
      const deviation = Math.sqrt((chance * (1 - chance)) / fleets.length);
      expect(Math.abs(seen[cell] / fleets.length - chance)).toBeLessThan(4 * deviation);
    }
  });
});
