import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { bruteCounts, fittingLayouts, smallPositions } from "../../testing/sea-brute-force.js";
import { geometryOf } from "../geometry.js";
import { parsePosition } from "../notation/position.js";
import { emptyPosition } from "../position.js";
import { PRESETS } from "../presets.js";
import { createRules } from "../rules-file.js";
import { likeliestCells } from "./likeliest.js";
import { odds } from "./odds.js";

const empty = (rules) => emptyPosition(createRules(rules));
const countsOf = ({ chances, layouts }) => chances.map((chance) => Math.round(chance * Number(layouts)));

describe("against the brute force", () => {
  test.each([false, true])("every method, on random rules and positions (weighted: %s)", (weighted) => {
    const check = (position) => {
      const { placements, cellCount } = geometryOf(position.rules);
      const weights = placements.map(({ id }) => (weighted ? (id * 7) % 5 : 1));
      const weightOf = new Map(placements.map(({ id, cells }) => [cells.join(), weights[id]]));
      const layouts = fittingLayouts(position);
      const through = new Array(cellCount).fill(0);
      let total = 0;
      for (const layout of layouts) {
        const weight = layout.reduce((product, ship) => product * weightOf.get(ship.join()), 1);
        total += weight;
        for (const cell of layout.flat()) through[cell] += weight;
      }
      for (const method of [undefined, "enumeration", "sampling"]) {
        const run = () => odds(position, { method, budget: { work: 2e6 }, ...(weighted && { weights }) });
        if (total === 0) {
          const proved = layouts.length === 0 ? "no-layout" : "no-weighted-layout";
          expect(method === "sampling" ? [proved, "out-of-budget"] : [proved]).toContain(errorOf(run).code);
          continue;
        }
        const found = run();
        const worst = Math.max(...found.chances.map((chance, cell) => Math.abs(chance - through[cell] / total)));
        expect(worst).toBeLessThan(5 * found.standardError + 1e-12);
        expect(found.exact).toBe(found.standardError === 0);
        expect(found.layouts).toBe(found.exact && !weighted ? BigInt(total) : null);
        if (method !== "sampling") expect(found.exact).toBe(true);
      }
    };
    fc.assert(fc.property(smallPositions(), check), { numRuns: 120 });
  });

  test.each([
    [{ width: 5, height: 4, fleet: [2, 2, 2, 2], touching: "corners" }, "a1 hit"],
    [{ width: 4, height: 4, fleet: [3, ["##", "#."], 2, 2], touching: "anywhere" }, "b2 miss"],
    [{ width: 5, height: 5, fleet: [3, 2, 1, 1, 1], salvo: 3 }, "a1 c3 e4: 1 miss, 1 hit, 1 sunk"],
  ])("the closed form for the last ships: %j", (rules, text) => {
    const position = parsePosition(createRules(rules), text);
    const { layouts, through } = bruteCounts(position);
    // So little memory leaves no room for the table of clashes.
    for (const memory of [1e8, 1]) {
      const found = odds(position, { method: "enumeration", budget: { memory } });
      expect([found.layouts, countsOf(found)]).toEqual([BigInt(layouts), through]);
    }
  });
});

describe("known values", () => {
  const cases = JSON.parse(readFileSync(new URL("../../testing/sea-cases.json", import.meta.url), "utf8"));
  test.each(cases)("reference case %#: $kind", ({ rules, position, layouts, layoutsThrough }) => {
    for (const method of [undefined, "enumeration"]) {
      const found = odds(parsePosition(createRules(rules), position), { method });
      expect([found.layouts, countsOf(found)]).toEqual([BigInt(layouts), layoutsThrough.flat()]);
    }
  });

  test.each([
    ["salvo-3", 1_855_545_978_831_780n],
    ["salvo-ships", 1_855_545_978_831_780n],
    ["endgame-5", 36n],
    ["gamepigeon-8", 382_820_608n],
    ["gamepigeon-9", 213_723_152n],
    ["hasbro", 15_046_987_768n],
  ])("the empty %s board, within the default budget", (name, layouts) => {
    expect(odds(emptyPosition(PRESETS[name]))).toMatchObject({ exact: true, layouts, standardError: 0 });
  });

  test("the Hasbro fleet with no touching", () => {
    expect(odds(empty({ ...PRESETS.hasbro, touching: "never" })).layouts).toBe(1_925_751_392n);
  });

  test("the empty classic board, cell by cell", () => {
    const found = odds(emptyPosition(PRESETS.classic));
    expect(found).toMatchObject({ method: "sweep", layouts: 1_855_545_978_831_780n, best: 2 });
    const known = { 0: 438_487_728_189_216, 2: 475_795_243_932_227, 11: 273_993_917_558_420, 44: 338_709_200_686_772 };
    for (const [cell, through] of Object.entries(known)) {
      expect(found.chances[cell]).toBeCloseTo(through / Number(found.layouts), 15);
    }
    expect(Math.min(...found.chances)).toBeCloseTo(found.chances[11], 15);
  });
});

describe("budgets", () => {
  const salvo = parsePosition(PRESETS["salvo-3"], "a1 e5 j9: 2 miss, 1 hit");

  test("an estimate says what it is, keeps the totals, and repeats", () => {
    const budget = { work: 5e6 };
    const found = odds(salvo, { budget });
    expect(found).toMatchObject({ method: "sampling", exact: false, layouts: null });
    expect(found.standardError).toBeGreaterThan(0);
    expect(found.chances[0] + found.chances[44] + found.chances[89]).toBeCloseTo(1, 10);
    expect(odds(salvo, { budget })).toEqual(found);
    expect(odds(salvo, { budget, random: createRandom(1) })).not.toEqual(found);
  });

  test("running out is not a proof that nothing fits", () => {
    for (const method of ["sweep", "enumeration"]) {
      expect(errorOf(() => odds(salvo, { method, budget: { work: 1e6 } })).code).toBe("out-of-budget");
    }
    const tight = empty({ ...PRESETS.classic, width: 7, height: 7 });
    expect(errorOf(() => odds(tight, { budget: { work: 1 } })).code).toBe("out-of-budget");
    expect(odds(tight, { budget: { work: 1 }, guess: true })).toMatchObject({ exact: false, standardError: 0.5 });
  });

  test("too little work for a crowded board gives a rough answer, not an error", () => {
    const found = odds(empty({ width: 26, height: 26, fleet: new Array(52).fill(5) }), { budget: { work: 1e7 } });
    expect(found).toMatchObject({ method: "sampling", standardError: 0.5 });
  });

  test("progress only goes forward, through every method", () => {
    const reports = [];
    odds(empty({ ...PRESETS.classic, width: 13, height: 13 }), {
      budget: { work: 1e8 },
      onProgress: (done, total) => reports.push(done / total),
    });
    expect(reports.length).toBeGreaterThan(2);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBeLessThanOrEqual(1);
  });

  test.each([1e300, 1e-300])("only the ratios of weights matter, even at %s", (weight) => {
    const position = emptyPosition(PRESETS["endgame-5"]);
    const weights = geometryOf(position.rules).placements.map(() => weight);
    expect(odds(position, { weights }).chances).toEqual(odds(position).chances);
  });

  test("bad options are refused", () => {
    expect(errorOf(() => odds(salvo, { budget: { work: Number.NaN } })).code).toBe("bad-budget");
    expect(errorOf(() => odds(salvo, { weights: [1, 2] })).code).toBe("bad-weights");
    expect(errorOf(() => odds(salvo, { weights: new Array(580).fill(-1) })).code).toBe("bad-weights");
    expect(errorOf(() => odds(salvo, { method: "guess" }))).toMatchObject({ place: { field: "method" } });
  });
});

describe("the likeliest cells", () => {
  const position = parsePosition(createRules({ width: 3, height: 2, fleet: [2], blocked: ["c2"] }), "b1 hit");

  test("are never shot or blocked, however many are asked for", () => {
    expect(likeliestCells(position, odds(position).chances, 9)).toEqual([0, 2, 4, 3]);
  });

  test("break ties at random, and only ties", () => {
    const { chances } = odds(position);
    const picks = Array.from({ length: 30 }, (_, seed) => likeliestCells(position, chances, 1, createRandom(seed))[0]);
    expect(new Set(picks)).toEqual(new Set([0, 2, 4]));
  });

  test("there is no best cell once the fleet is sunk", () => {
    expect(odds(parsePosition(position.rules, "b1 hit, a1 sunk"))).toMatchObject({ layouts: 1n, best: null });
  });
});

test.each(["sweep", "enumeration", "sampling"])("a fleet with no room is no-layout by %s", (method) => {
  const crowded = empty({ width: 20, height: 20, fleet: Array(50).fill(4) });
  expect(errorOf(() => odds(crowded, { method })).code).toBe("no-layout");
});
