import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { anyJumpRules, gridFile, played, playOut } from "../../testing/hunt-boards.js";
import { newGame, playMove } from "../game.js";
import { createRules } from "../game-file.js";
import { presetRules } from "../presets.js";
import { solve } from "../solver/solve.js";
import { chooseMove } from "./opponent.js";
import { searchMove } from "./search.js";

const budget = { work: 1e6 };

test("whatever the search says it has proved is true, under any rules and after any history", () => {
  const limits = fc.record({ stallLimit: fc.constantFrom(null, null, 2), moveLimit: fc.constantFrom(null, null, 4) });
  const proofs = { white: 0, black: 0 };
  const isSound = (board, limit, seed) => {
    const rules = createRules({ ...board, ...limit });
    const game = playOut(newGame(rules), createRandom(seed), undefined, seed % 9);
    if (game.outcome) return;
    const { move, proved } = searchMove(game, { budget });
    if (!proved) return;
    proofs[proved.winner]++;
    const solution = solve(rules);
    const after = solution.value(playMove(game, move));
    expect([solution.value(game).winner, after.winner]).toEqual([proved.winner, proved.winner]);
    expect(after.plies ?? 0).toBeLessThan(proved.plies);
  };
  fc.assert(fc.property(anyJumpRules(), limits, fc.nat(), isSound), { numRuns: 200 });
  expect(Math.min(proofs.white, proofs.black)).toBeGreaterThan(10);
});

test("the lower levels make legal moves under any rules", () => {
  const plays = (rules, level, seed) => {
    const random = createRandom(seed);
    const game = playOut(newGame(rules), random, (now) => chooseMove(now, level, random), 4);
    expect(game.outcome !== null || game.moves.length === 4).toBe(true);
  };
  fc.assert(fc.property(anyJumpRules(), fc.constantFrom("beginner", "club"), fc.nat(), plays), { numRuns: 40 });
});

test("it wins Len Choa against the perfect tiger, with no table", () => {
  const random = createRandom(1);
  const choose = (game) =>
    game.position.toMove === "white" ? searchMove(game).move : chooseMove(game, "perfect", random);
  expect(playOut(newGame(presetRules("len-choa")), random, choose).outcome.reason).toBe("trapped");
});

test.each(["club", "master"])("as the hare, %s makes the whole of a winning chain", (level) => {
  const game = played("", presetRules("catch-the-hare"), "a2,a4,a5,b1,b5,c2,c5,d5,e1,e4,e5/c3 b");
  expect(playMove(game, chooseMove(game, level, createRandom(1))).outcome.reason).toBe("too-few");
});

test("a huge board gets a move that is not called proved", () => {
  expect(searchMove(newGame(createRules(gridFile(20, 20, 10))), { budget }).proved).toBeNull();
});
