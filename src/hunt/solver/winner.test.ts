import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { anyRules } from "../../testing/hunt-boards.js";
import { createRules } from "../game-file.js";
import { presetRules } from "../presets.js";
import { solve } from "./solve.js";
import { solveWinner } from "./winner.js";

function randomPosition(rules, random) {
  const [black, ...others] = random.shuffled(Object.keys(rules.points));
  return { white: others.slice(0, rules.white.length), black, toMove: random.pick(["white", "black"]) };
}

test("the winner is the full solver's, on boards of any shape", () => {
  fc.assert(
    fc.property(fc.oneof(anyRules({ advancing: true }), anyRules()), fc.nat(), (rules, seed) => {
      const [solution, random] = [solve(rules), createRandom(seed)];
      for (let count = 0; count < 10; count++) {
        const position = randomPosition(rules, random);
        expect(solveWinner(rules, position)).toBe(solution.value(position).winner);
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["two colours", "wolf-and-sheep-12", []],
  ["a triangle, and so one colour", "wolf-and-sheep-10", [["a1", "a3"]]],
])("rows of two words, on a board with %s", (_, preset, extra) => {
  const wide = presetRules(preset);
  const rules = createRules({ ...wide, white: ["a1", "c1"], lines: [...wide.lines, ...extra] });
  const solution = solve(rules);
  const random = createRandom(1);
  const won = [1, 2, 3, 4].flatMap((plies) => random.shuffled([...solution.positionsAt(plies)]).slice(0, 10));
  expect(won.length).toBeGreaterThan(20);
  for (const position of [
    ...won,
    ...won.map((each) => ({ ...each, toMove: each.toMove === "white" ? "black" : "white" })),
  ]) {
    expect(solveWinner(rules, position)).toBe(solution.value(position).winner);
  }
});

test.each([
  ["wolf-and-sheep-6", "black"],
  ["wolf-and-sheep", "white"],
  ["wolf-and-sheep-10", "white"],
  ["french-military", "white"],
])("%s goes to %s", (preset, winner) => expect(solveWinner(presetRules(preset))).toBe(winner));

test("a board too large even for this is refused at once", () => {
  const rules = presetRules("wolf-and-sheep-12");
  expect(errorOf(() => solveWinner({ ...rules, white: [...rules.white, "b2"] })).code).toBe("too-large-for-winner");
});
