import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { allLayouts, fittingLayouts, smallRules } from "../../testing/sea-brute-force.js";
import { sinkFleet } from "../arena/play.js";
import { chartOf } from "../marks.js";
import { parsePosition } from "../notation/position.js";
import { unshotCells } from "../position.js";
import { createRules } from "../rules-file.js";
import { reviewShots } from "./review.js";
import { retry } from "./summary.js";

/** What each reason says, checked against every layout that fits what the player had been told. */
function claimsIn(before) {
  const { rules } = before;
  const layouts = fittingLayouts(before);
  const { marks } = chartOf(before);
  const shot = new Set(before.turns.flatMap(({ cells }) => cells));
  const isAfloat = (ship) => ship.some((cell) => !shot.has(cell));
  const shipOn = (layout, cell) => layout.find((ship) => ship.includes(cell));
  const shipsOn = (cell) => layouts.map((layout) => shipOn(layout, cell)).filter(Boolean);
  const apart = (a, b) =>
    [(a % rules.width) - (b % rules.width), Math.floor(a / rules.width) - Math.floor(b / rules.width)].map(Math.abs);
  const shownBeside = (cell, ...shown) =>
    [...shot].filter((other) => shown.includes(marks[other]) && Math.max(...apart(cell, other)) === 1);
  const forbids = ([x, y]) => rules.touching === "never" || (rules.touching === "corners" && x + y === 1);
  const isEmpty = (cell) => shipsOn(cell).length === 0;
  return {
    touching: (cell) => isEmpty(cell) && shownBeside(cell, "hit", "sunk").some((other) => forbids(apart(cell, other))),
    "no-room": (cell) => isEmpty(cell) && marks[cell] === "empty",
    "no-layout": isEmpty,
    wounded: (_, better) =>
      shownBeside(better, "hit").some((hit) => layouts.every((layout) => isAfloat(shipOn(layout, hit)))),
    "beside-hit": (_, better) => shownBeside(better, "hit").some((hit) => shipsOn(hit).some(isAfloat)),
    "small-ships": (cell, _, { size }) =>
      shipsOn(cell).every((ship) => ship.length <= size) &&
      layouts.every((layout) => layout.some((ship) => ship.length > size && isAfloat(ship))),
    "fewer-ways": (cell, better) => shipsOn(cell).length < shipsOn(better).length,
  };
}

test("every reason is true of the board that the player saw, under any rules", () => {
  const seen = new Set();
  fc.assert(
    fc.property(smallRules(), fc.nat(), (drawn, seed) => {
      const layouts = allLayouts(drawn);
      fc.pre(layouts.length > 0 && layouts.length < 3000);
      const [rules, random] = [createRules(drawn), createRandom(seed)];
      const anywhere = (view) => random.shuffled(unshotCells(view)).slice(0, view.shots);
      const game = sinkFleet(rules, random.pick(layouts), anywhere);
      for (const [turn, { mistakes, odds }] of reviewShots(game).steps.entries()) {
        if (mistakes.length === 0) continue;
        const before = { rules, turns: game.turns.slice(0, turn) };
        const claims = claimsIn(before);
        const tries = unshotCells(before).map((cell) => ({
          ...mistakes[0],
          ...retry(game, mistakes[0], odds, cell),
          cell,
        }));
        for (const { cell, better, reason } of [...mistakes, ...tries]) {
          if (!reason || reason.kind === "in-salvo") continue;
          seen.add(reason.kind);
          expect(claims[reason.kind](cell, better, reason), JSON.stringify({ reason, turn, cell, better })).toBe(true);
        }
      }
    }),
    { numRuns: 40 },
  );
  expect(seen.size).toBe(7);
});

test("with silent sinkings, a hit may have been a whole boat", () => {
  const rules = createRules({ width: 6, height: 6, fleet: [3, 2, 1], tellSunk: false });
  expect(reviewShots(parsePosition(rules, "c3 hit, f6 miss")).steps[1].mistakes[0].reason.kind).toBe("beside-hit");
});
