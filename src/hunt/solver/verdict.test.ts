import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { anyRules, french, playOut } from "../../testing/hunt-boards.js";
import { everyPosition, referencePlayed } from "../../testing/hunt-reference.js";
import { huntArgument } from "../argument.js";
import { newGame, playMove } from "../game.js";
import { createRules } from "../game-file.js";
import { startPosition } from "../position.js";
import { presetRules } from "../presets.js";
import { checkStrategy } from "../strategy/check.js";
import { findStrategy } from "../strategy/find.js";
import { solve } from "./solve.js";
import { solveWinner } from "./winner.js";

const limited = (limits, rules = french) => createRules({ ...rules, ...limits });

test.each([
  [{ moveLimit: 11 }, "black"],
  [{ stallLimit: 3 }, "black"],
  [{ moveLimit: 12 }, "white"],
  [{ stallLimit: 4 }, "white"],
])("the French game with %o is won by %s, whoever is asked", (limits, winner) => {
  const rules = limited(limits);
  const solution = solve(rules);
  const start = startPosition(rules);
  expect(solution.value(start).winner).toBe(winner);
  expect(solution.moves(start)[0].winner).toBe(winner);
  expect(solveWinner(rules)).toBe(winner);
  expect(huntArgument(solution, start).winner).toBe(winner);
  if (winner === "white") expect(checkStrategy(rules, findStrategy(solution)).plies).toBe(solution.value(start).plies);
  else {
    expect(errorOf(() => findStrategy(solution)).code).toBe("not-won");
    expect(errorOf(() => checkStrategy(rules, findStrategy(solve(french)))).params.why).toBe("limit");
  }
});

test("the winner alone heeds a limit on moves", () => {
  const wolf = presetRules("wolf-and-sheep");
  expect([22, 23].map((moveLimit) => solveWinner(limited({ moveLimit }, wolf)))).toEqual(["black", "white"]);
});

const anyLimits = fc.record({
  repetition: fc.constantFrom(null, 2, 3),
  stallLimit: fc.constantFrom(null, 1, 2, 3),
  moveLimit: fc.integer({ min: 1, max: 5 }),
});

test("after any history, the value is that of a plain search of the played game", () => {
  const agrees = (board, limits, seed) => {
    const rules = limited(limits, board);
    const solution = solve(rules);
    const random = createRandom(seed);
    const starts = [...solve(board).positionsAt(3 + (seed % 5))].slice(0, 4);
    for (const start of [startPosition(rules), ...starts]) {
      const game = playOut(newGame(rules, start), random, undefined, seed % 4);
      expect(solution.value(game)).toEqual(referencePlayed(rules, game.positions));
      for (const { move, ...value } of game.outcome ? [] : solution.moves(game))
        expect(value).toEqual(referencePlayed(rules, playMove(game, move).positions));
    }
  };
  fc.assert(fc.property(anyRules(), anyLimits, fc.nat(), agrees), { numRuns: 150 });
});

test.each([1, 2, 3])(
  "with a stall limit of %i alone, every French position has the plain search's value",
  (stallLimit) => {
    const rules = limited({ stallLimit, repetition: null });
    const solution = solve(rules);
    const known = new Map();
    const values = [...everyPosition(rules)].map((each) => [
      solution.value(each),
      referencePlayed(rules, [each], known),
    ]);
    expect(values.filter(([ours, plain]) => ours.plies !== plain.plies || ours.unproved)).toEqual([]);
    const won = values.filter(([, { winner }]) => winner === "white");
    expect(solution.winsByDistance().reduce((sum, count) => sum + count)).toBe(won.length);
  },
);

test("a strategy keeps within any limits, and is as fast as they allow", () => {
  const holds = (board, limits) => {
    const rules = limited({ ...limits, moveLimit: null }, board);
    const solution = solve(rules);
    const plies = solution.winsByDistance().length - 1;
    for (const from of solution.positionsAt(plies))
      expect(checkStrategy(rules, findStrategy(solution, from)).plies).toBe(plies);
  };
  fc.assert(fc.property(anyRules(), anyLimits, holds));
});
