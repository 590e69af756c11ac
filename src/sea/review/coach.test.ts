import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { describeLuck, describeMistake } from "../../i18n/sea-coach.js";
import { translator } from "../../i18n/translate.js";
import { allLayouts, smallRules } from "../../testing/sea-brute-force.js";
import { sinkFleet } from "../arena/play.js";
import { meanOf } from "../arena/statistics.js";
import { cellName, parseCell } from "../cells.js";
import { parseFleet } from "../notation/fleet.js";
import { parsePosition } from "../notation/position.js";
import { hintFor } from "../players/computer.js";
import { shooterFor } from "../players/levels.js";
import { placeFleets } from "../players/placers.js";
import { EMPTY_PROFILE, learn } from "../players/profile.js";
import { PRESETS } from "../presets.js";
import { createRules } from "../rules-file.js";
import { fleetRemarks } from "./fleet-remarks.js";
import { reviewShots } from "./review.js";
import { retry } from "./summary.js";

const small = createRules({ width: 6, height: 6, fleet: [3, 2, 2, 1] });

describe("accuracy", () => {
  test("ranks Cadet, Captain and Commodore in order", () => {
    const fleets = placeFleets(small, "uniform", createRandom(1), 4);
    const [cadet, captain, commodore] = ["cadet", "captain", "commodore"].map(
      (level) =>
        meanOf(fleets.map((fleet, game) => reviewShots(sinkFleet(small, fleet, shooterFor(level), { game })).accuracy))
          .mean,
    );
    expect(cadet).toBeLessThan(captain - 5);
    expect(captain).toBeLessThan(99.9);
    expect(commodore).toBe(100);
  });

  test("is full for following the hint, under any rules and with any profile", () => {
    fc.assert(
      fc.property(smallRules(), fc.nat(), fc.boolean(), (drawn, seed, hasProfile) => {
        const layouts = allLayouts(drawn);
        fc.pre(layouts.length > 0);
        const [rules, random] = [createRules(drawn), createRandom(seed)];
        const profile = hasProfile ? learn(EMPTY_PROFILE, { rules, ships: random.pick(layouts) }) : undefined;
        const game = sinkFleet(rules, random.pick(layouts), (view) => hintFor(view, { seed, profile }));
        expect(reviewShots(game, { profile })).toMatchObject({ accuracy: 100, wastedShots: [], costliest: [] });
      }),
      { numRuns: 20 },
    );
  });

  test("holds a sure hit that is put off against the player once", () => {
    const { steps } = reviewShots(parsePosition(small, "a2 miss, a1 hit, f6 miss, f4 miss, d6 miss"));
    const passedOver = steps.slice(2).flatMap(({ mistakes }) => mistakes.map(({ better }) => cellName(small, better)));
    expect(passedOver.filter((cell) => cell === "b1")).toHaveLength(1);
    expect(steps[2].mistakes[0].reason.kind).toBe("wounded");
  });
});

test.each([
  [{ width: 5, height: 5, fleet: [2, 1] }, "a1 sunk, b2 miss", "touching"],
  [{ width: 5, height: 5, fleet: [2] }, "b1 miss, a2 miss, a1 miss", "no-room"],
  [{ width: 5, height: 1, fleet: [2, 2] }, "c1 miss", "no-layout"],
])("under %j the last shot of '%s' is wasted: %s", (rules, shots, kind) => {
  const position = parsePosition(createRules(rules), shots);
  expect(reviewShots(position).wastedShots).toMatchObject([{ turn: position.turns.length - 1, reason: { kind } }]);
});

test("the three costliest come worst first, and a second try is judged like the first", () => {
  const position = parsePosition(small, "a1 miss, f6 miss, c3 hit, a6 miss, f1 miss");
  const { costliest, steps } = reviewShots(position);
  const costs = costliest.map(({ chance, betterChance }) => betterChance - chance);
  expect(costs).toHaveLength(3);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  const [worst] = costliest;
  const again = (cell) => retry(position, worst, steps[worst.turn].odds, cell).reason?.kind;
  expect([worst.better, worst.cell, parseCell(small, "b2")].map(again)).toEqual([
    undefined,
    worst.reason.kind,
    "touching",
  ]);
});

test("a second try that nearly ties with the best is taken, unless it is no better than the mistake", () => {
  const position = parsePosition(small, "a1 miss");
  const odds = { exact: true, chances: [0.2, 0.319, 0.316, 0.25, 0.2] };
  const mistake = { turn: 0, cell: 0, chance: 0.2, better: 1, betterChance: 0.319, fine: [1] };
  const taken = (made) => [0, 1, 2, 3, 4].filter((cell) => retry(position, made, odds, cell).reason === null);
  expect([taken(mistake), taken({ ...mistake, chance: 0.316 })]).toEqual([[1, 2], [1]]);
});

test("a costly shot that hit is called lucky", () => {
  const { steps } = reviewShots(parsePosition(small, "c3 hit, a6 hit, f6 miss"));
  const told = steps.slice(1).map(({ mistakes }) => describeMistake(translator("en"), mistakes[0], String));
  expect(told.map((text) => text.endsWith("A lucky hit!"))).toEqual([true, false]);
});

test("the parts of the hits add up as they are shown", () => {
  for (const luck of [0.25, -0.35, 1.45, -0.04]) {
    const [, expected, shown] = /: (\S+) to be .* and (\S+) by luck/.exec(
      describeLuck(translator("en"), { hits: 20, shots: 50, luck }),
    );
    expect(Math.round(10 * (Number(expected) + Number(shown.replace("−", "-"))))).toBe(200);
  }
});

test("a fleet is told of its room, its exposure and the ships that Admiral expects", () => {
  const rules = PRESETS.classic;
  const verdicts = (fleet, profile) =>
    Object.fromEntries(fleetRemarks(rules, fleet, profile).map(({ kind, good }) => [kind, good]));
  const [packed] = placeFleets(rules, "packed", createRandom(1), 1);
  const central = parseFleet(rules, "c3-f3, c5-e5, h3-h5, c8-d8, f7-f8, h8-i8, a1, j1, a10, j10");
  expect(verdicts(packed)).toEqual({ room: true, exposure: true });
  const profile = [1, 2].reduce((known) => learn(known, { rules, ships: central }), EMPTY_PROFILE);
  expect(verdicts(central, profile)).toEqual({ room: false, exposure: false, expected: false });
});
