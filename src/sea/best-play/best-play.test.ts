import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFraction } from "../../core/fraction.js";
import { junkAccepted } from "../../testing/bad-arguments.js";
import { bruteBestShots, bruteLikeliestShots, weighted } from "../../testing/best-play-brute-force.js";
import { errorOf } from "../../testing/errors.js";
import { fittingLayouts, smallPositions, smallRules } from "../../testing/sea-brute-force.js";
import { parsePosition } from "../notation/position.js";
import { emptyPosition, unshotCells } from "../position.js";
import { presetRules } from "../presets.js";
import { createRules } from "../rules-file.js";
import { bestPlay } from "./best-play.js";
import { gameValue } from "./value.js";

const empty = (width, height, fleet, more) => emptyPosition(createRules({ width, height, fleet, ...more }));
const meanOf = ({ numerator, denominator }) => numerator / denominator;
const nameOf = (fleet) => fleet.map(String).sort().join(" ");

test.each([
  [empty(3, 3, [2]), 12n, "9/2", 4.5, 4.5],
  [empty(4, 3, [3, 1]), 34n, "107/17", 6.397, 6.5],
  [empty(6, 1, [2, 1], { touching: "anywhere" }), 20n, "23/5", 4.6, 144 / 31],
  [empty(4, 4, [3]), 16n, "45/8", 5.75, 108 / 19],
])("a small board has its known figures: %#", (position, layouts, expected, likeliest, value) => {
  const play = bestPlay(position);
  expect([play.layouts, formatFraction(play.expectedShots)]).toEqual([layouts, expected]);
  expect(play.likeliestShots).toBeCloseTo(likeliest, 3);
  const game = gameValue(position);
  for (const figure of [game.value, game.lower, game.upper]) expect(figure).toBeCloseTo(value, 7);
});

test("under any single-shot rules, the figures are those of trying every shot", () => {
  let compared = 0;
  fc.assert(
    fc.property(smallPositions(smallRules(fc.constant(1))), (drawn) => {
      const position = { ...drawn, rules: createRules(drawn.rules) };
      const layouts = fittingLayouts(drawn);
      const unshot = unshotCells(position);
      const open = new Set(layouts.flat(2).filter((cell) => unshot.includes(cell)));
      if (layouts.length < 2 || layouts.length > 30 || open.size > 7) return;
      compared++;
      const shot = [...new Set(layouts.flat(2))].filter((cell) => !open.has(cell));
      const uniform = layouts.map(() => 1 / layouts.length);
      const least = (weights) => weighted(bruteBestShots(drawn.rules, layouts, shot, weights), weights);

      const play = bestPlay(position);
      expect(meanOf(play.expectedShots)).toBeCloseTo(least(uniform), 9);
      expect(play.likeliestShots).toBeCloseTo(weighted(bruteLikeliestShots(drawn.rules, layouts, shot), uniform), 9);

      const { value, placing } = gameValue(position);
      const chances = new Map(placing.map(({ fleet, chance }) => [nameOf(fleet), chance]));
      expect(least(layouts.map((layout) => chances.get(nameOf(layout)) ?? 0))).toBeCloseTo(value, 6);
      expect(value).toBeGreaterThan(least(uniform) - 1e-7);
    }),
    { numRuns: 300 },
  );
  expect(compared).toBeGreaterThan(30);
});

test("lone boats on the classic board cost no search", () => {
  const rules = createRules({ width: 10, height: 10, fleet: [1, 1, 1] });
  const misses = unshotCells(emptyPosition(rules)).filter((cell) => cell % 2 === 1 || Math.floor(cell / 10) % 2 === 1);
  const grid = Array.from({ length: 100 }, (_, cell) => (misses.includes(cell) ? "miss" : "unknown"));
  // The last of three among 25 cells lies at 3/4 of 26, on average.
  expect(formatFraction(bestPlay({ rules, grid, turns: [] }, { budget: { work: 2e8 } }).expectedShots)).toBe("39/2");
});

test("past the budget there are bounds, and no claim", () => {
  const position = empty(4, 4, [3, 2]);
  const options = { budget: { work: 2e6 } };
  const { expectedShots, lower, upper } = bestPlay(position, options);
  expect(expectedShots).toBeNull();
  expect([meanOf(lower) > 5, meanOf(lower) < 106 / 13, meanOf(upper) >= 106 / 13]).toEqual([true, true, true]);
  const game = gameValue(position, { budget: { work: 5e7 } });
  expect([game.value, game.lower > 8, game.lower < 8.165, game.upper > 8.165]).toEqual([null, true, true, true]);
});

test("a sunk fleet needs no shots, and what cannot be solved is refused", () => {
  const { rules } = empty(3, 3, [2]);
  expect(bestPlay(parsePosition(rules, "a1 hit, a2 sunk"))).toMatchObject({ best: null, upper: { numerator: 0 } });
  expect(gameValue(parsePosition(rules, "a1 hit, a2 sunk")).value).toBe(0);
  expect(errorOf(() => bestPlay(parsePosition(rules, "a1 hit, c3 hit"))).code).toBe("no-layout");
  expect(errorOf(() => bestPlay(emptyPosition(presetRules()))).code).toBe("too-many-layouts");
  expect(errorOf(() => bestPlay(emptyPosition(presetRules("salvo-3")))).code).toBe("needs-single-shots");
  const calls = { bestPlay: [emptyPosition(rules), {}], gameValue: [emptyPosition(rules), {}] };
  expect(junkAccepted({ bestPlay, gameValue }, calls, ["bestPlay #1 {}", "gameValue #1 {}"])).toEqual([]);
});
