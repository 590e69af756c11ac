import { expect, test } from "vitest";
import { formatFraction } from "../../core/fraction.js";
import { bruteBestShots, weighted } from "../../testing/best-play-brute-force.js";
import { allLayouts } from "../../testing/sea-brute-force.js";
import { emptyPosition } from "../position.js";
import { createRules } from "../rules-file.js";
import { bestPlay } from "./best-play.js";
import { bestColumnMix, bestRowMix } from "./matrix-game.js";
import { gameValue } from "./value.js";

const empty = (width, height, fleet, more) => emptyPosition(createRules({ width, height, fleet, ...more }));

test("two ships on 4×4 have their known figures", () => {
  const position = empty(4, 4, [3, 2]);
  const play = bestPlay(position);
  expect([play.layouts, formatFraction(play.expectedShots)]).toEqual([104n, "106/13"]);
  expect(play.likeliestShots).toBeCloseTo(8.194, 3);
  const game = gameValue(position);
  for (const figure of [game.value, game.lower, game.upper]) expect(figure).toBeCloseTo(8.165, 7);
});

test("where ships touch, a sure hit is not always the best next shot", () => {
  const position = empty(6, 1, [2, 1], { touching: "anywhere" });
  const layouts = allLayouts(position.rules);
  const shooters = [];
  let [mix, upper] = [layouts.map(() => 1 / layouts.length), Number.POSITIVE_INFINITY];
  while (upper > 144 / 31 + 1e-7 && shooters.length < 200) {
    shooters.push(bruteBestShots(position.rules, layouts, [], mix));
    const matrix = layouts.map((_, row) => shooters.map((shots) => shots[row]));
    const shooterMix = bestColumnMix(matrix);
    upper = Math.max(...matrix.map((row) => weighted(row, shooterMix)));
    mix = bestRowMix(matrix);
  }
  expect(upper).toBeCloseTo(144 / 31, 7);
});
