import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { anyRules, french, gridFile, played, playOut, position } from "../../testing/hunt-boards.js";
import { everyPosition } from "../../testing/hunt-reference.js";
import { newGame, playMove } from "../game.js";
import { createRules } from "../game-file.js";
import { canNeverTrap, offersToResign } from "../hopeless.js";
import { formatMove } from "../notation/move.js";
import { createPosition, legalMoves, positionAfter } from "../position.js";
import { presetRules } from "../presets.js";
import { solve } from "../solver/solve.js";
import { chooseMove } from "./opponent.js";
import { perfectMoves } from "./perfect.js";

const solution = solve(french);
const seeds = (count) => [...Array(count).keys()];

/** A side with no level plays at random. */
function match(start, levels, seed) {
  const random = createRandom(seed);
  return playOut(
    start,
    random,
    (game) => levels[game.position.toMove] && chooseMove(game, levels[game.position.toMove], random),
  );
}

/** The winner of the played game, history and limits included, by trying everything with the referee. */
function trueWinner(game) {
  if (game.outcome) return game.outcome.winner;
  const { toMove } = game.position;
  const wins = legalMoves(game.rules, game.position).some((move) => trueWinner(playMove(game, move)) === toMove);
  return wins ? toMove : toMove === "white" ? "black" : "white";
}

describe("perfect", () => {
  test.each(["french-military", "hare-and-hounds-17", "hare-and-hounds-23", "wolf-and-sheep", "bear"])(
    "wins %s as White against good defence",
    (name) => {
      for (const black of ["club", "perfect"]) {
        expect(match(newGame(presetRules(name)), { white: "perfect", black }, 1).outcome.reason).toBe("trapped");
      }
    },
  );

  test("keeps the winner in every French position, and as White the distance too", () => {
    for (const each of everyPosition(french)) {
      const game = newGame(french, each);
      const { winner, plies } = solution.value(each);
      if (game.outcome || winner !== each.toMove) continue;
      const after = perfectMoves(solution, game).map(
        (move) => solution.value(positionAfter(game.position, move)).plies,
      );
      expect(new Set(after)).toEqual(new Set([plies && plies - 1]));
    }
  });

  test("never lets a win slip, whatever the history and the limits", () => {
    const limits = fc.record({
      repetition: fc.constantFrom(2, 3),
      stallLimit: fc.constantFrom(null, 1, 2),
      moveLimit: fc.integer({ min: 2, max: 5 }),
    });
    const keepsWin = (board, limit, seed) => {
      const rules = createRules({ ...board, ...limit });
      const game = playOut(newGame(rules), createRandom(seed), undefined, seed % 5);
      fc.pre(!game.outcome && trueWinner(game) === game.position.toMove);
      for (const move of perfectMoves(solve(rules), game))
        expect(trueWinner(playMove(game, move))).toBe(game.position.toMove);
    };
    fc.assert(fc.property(anyRules(), limits, fc.nat(), keepsWin));
  });

  test("takes a longer way when the fastest would repeat a position for the third time", () => {
    const bear = presetRules("bear");
    const solved = solve(bear);
    const [start] = [...solved.positionsAt(9)].filter((each) => {
      const [best, second] = solved.moves(each);
      return best.plies < second.plies;
    });
    const fastest = solved.moves(start)[0].move;
    const worn = positionAfter(start, fastest);
    const game = { ...newGame(createRules({ ...bear, repetition: 3 }), start), positions: [worn, worn, start] };
    expect(playMove(game, fastest).outcome.reason).toBe("repetition");
    expect(match(game, { white: "perfect", black: "perfect" }, 1).outcome.reason).toBe("trapped");
  });

  test("heads for the escape", () => {
    const wolf = presetRules("wolf-and-sheep");
    const game = match(played("", wolf, "a7,b6,g7,h6/e5 b"), { white: "perfect", black: "perfect" }, 1);
    expect([game.outcome.reason, game.blackMoves]).toEqual(["escaped", 4]);
    for (const seed of seeds(5)) {
      const small = match(newGame(presetRules("wolf-and-sheep-6")), { white: "club", black: "perfect" }, seed);
      expect(small.outcome.reason).toBe("escaped");
    }
  });

  test.each(["2,3,1/5 b", "1,3,5/8 b", "1,3,5/8 w", "1,5,9/8 w"])(
    "when lost at %s, leaves the fewest safe replies",
    (text) => {
      const from = position(text);
      const safeAfter = (move) =>
        solution.moves(positionAfter(from, move)).filter(({ winner }) => winner !== from.toMove);
      const fewest = Math.min(...legalMoves(french, from).map((move) => safeAfter(move).length));
      expect(solution.value(from).winner).not.toBe(from.toMove);
      for (const move of perfectMoves(solution, newGame(french, from))) expect(safeAfter(move)).toHaveLength(fewest);
    },
  );

  test("varies its defence", () => {
    const games = seeds(12).map((seed) => match(newGame(french), { white: "perfect", black: "perfect" }, seed));
    expect(new Set(games.map(({ moves }) => moves.map(formatMove).join())).size).toBeGreaterThan(3);
  });
});

describe("the lower levels", () => {
  test("each wins more than the one below it, from either side", () => {
    const start = newGame(presetRules("wolf-and-sheep"));
    const wins = (side, levels) => seeds(4).filter((seed) => match(start, levels, seed).outcome.winner === side).length;
    const levels = [undefined, "beginner", "club"];
    for (const scores of [
      levels.map((white) => wins("white", { white, black: "beginner" })),
      levels.map((black) => wins("black", { white: "beginner", black })),
    ]) {
      expect(scores[0]).toBeLessThan(scores[1]);
      expect(scores[1]).toBeLessThan(scores[2]);
    }
  });

  test("a beginner sees a trap in one, and a club player a trap in three", () => {
    for (const [level, plies] of [
      ["beginner", 1],
      ["club", 5],
    ]) {
      for (const each of solution.positionsAt(plies)) {
        const move = chooseMove(newGame(french, each), level, createRandom(1));
        expect(solution.value(positionAfter(each, move)).plies).toBe(plies - 1);
      }
    }
  });

  test("they play a board that is too large to solve", () => {
    const game = newGame(createRules(gridFile(20, 20, 10)));
    expect(playMove(game, chooseMove(game, "club", createRandom(1))).moves).toHaveLength(1);
    expect(errorOf(() => chooseMove(game, "perfect", createRandom(1))).code).toBe("far-too-many-positions");
    expect(errorOf(() => chooseMove(game, "expert", createRandom(1))).code).toBe("unknown-level");
  });
});

describe("the offer to resign", () => {
  test.each([
    ["4,5,6/2 w", true],
    ["5,8,B/9 w", true],
    ["4,5,6/8 w", false],
    ["1,5,6/2 w", false],
    ["4,5,6/2 b", false],
  ])("at %s: %s", (text, offers) => expect(offersToResign(newGame(french, position(text)))).toBe(offers));

  test("is never made in a position that White wins", () => {
    fc.assert(
      fc.property(anyRules(), (rules) => {
        const solved = solve(rules);
        const hopeless = [...everyPosition(rules)].filter((each) => canNeverTrap(rules, createPosition(rules, each)));
        expect(hopeless.filter((each) => solved.value(each).winner === "white")).toEqual([]);
      }),
    );
  });
});
