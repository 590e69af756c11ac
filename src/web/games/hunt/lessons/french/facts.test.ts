import { expect, test } from "vitest";
import { replay } from "../../../../../hunt/game.js";
import { nameOf } from "../../../../../hunt/named.js";
import { parsePosition } from "../../../../../hunt/notation/position.js";
import { presetRules } from "../../../../../hunt/presets.js";
import { reviewLine } from "../../../../../hunt/review.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import { finishOf, readGame } from "../../tasks/finish.js";
import { factsOf } from "./facts.js";

const rules = presetRules();
const solution = solve(rules);
const facts = factsOf(solution);
const played = (from, moves) => replay(rules, parsePosition(rules, from), moves.split(" "));

test("the figures that the lessons quote are the published ones", () => {
  expect([facts.positions, facts.wins.size, facts.zugzwangs.length, facts.traps]).toEqual([2640, 439, 42, 4]);
});

test("each attack's line ends in a trap, as late as Black can put it off", () => {
  expect(facts.attacks.length).toBeGreaterThan(200);
  for (const { position, line } of facts.attacks) {
    expect(replay(rules, position, line).outcome.reason).toBe("trapped");
    expect(line.length).toBe(solution.value(position).plies);
  }
});

test("an escape has one saving move, and there are enough for the longest worksheet", () => {
  expect(facts.escapes.length).toBeGreaterThanOrEqual(2 * 18);
  for (const { position, line } of facts.escapes) {
    expect(solution.moves(position).flatMap(({ move, winner }) => (winner === "black" ? [move] : []))).toEqual(line);
  }
});

// The advice in the lessons' words, with who wins after it and the name of the position that it reaches.
test.each([
  ["4,7,8/9 b", "9-5", "black", null],
  ["5,6,7/9 b", "9-B 5-9 B-8 6-5", "white", null],
  ["1,5,9/8 b", "8-7 1-4", "white", "Trapezium"],
  ["1,5,9/8 b", "8-B 5-7 B-8 1-5", "white", null],
  ["1,5,9/8 w", "1-4 8-7", "black", "Trapezium"],
  ["1,5,9/8 w", "1-2 8-7", "black", null],
  ["2,5,8/B b", "B-9 8-7 9-8 2-3", "white", "Unit"],
  ["2,5,8/B w", "2-1 B-9 1-2 9-B", "black", "Line"],
  ["2,5,8/B w", "2-1 B-7 1-2 7-B", "black", "Line"],
  ["4,5,6/8 b", "8-B 4-7 B-9", "black", "Trapezium"],
  ["4,5,6/8 w", "6-9 8-7", "black", "Trapezium"],
  ["1,5,6/9 b", "9-8 6-9", "white", "Unit"],
  ["1,5,6/9 b", "9-B 5-7 B-8 6-5 8-9 1-2", "white", null],
  ["1,5,6/9 w", "1-4 9-8", "black", "Front"],
  ["1,5,6/9 w", "1-2 9-8", "black", null],
  ["1,3,5/8 b", "8-9 3-6", "white", "Quasi-unit"],
  ["1,3,5/8 b", "8-B 5-8 B-9 1-5 9-B 3-2", "white", "Line"],
  ["1,3,5/8 w", "3-6 8-9", "black", "Quasi-unit"],
  ["1,3,5/8 w", "1-2 8-9 2-1 9-8", "black", "Arrow"],
])("from %s, %s keeps the win for %s", (from, line, winner, name) => {
  const { positions, moves } = played(from, line);
  const reviews = reviewLine(solution, positions[0], moves);
  expect(reviews.map((review) => review.winner)).toEqual(moves.map(() => winner));
  expect(nameOf(rules, positions.at(-1))?.name ?? null).toBe(name);
});

test("Black's lesson ends at the first repetition or when White can never trap, and White's goes on", () => {
  const repeated = played("5,6,7/9 w", "7-8 9-B 8-7 B-9");
  expect([finishOf(repeated, { learner: "black" }), finishOf(repeated, { learner: "white" })]).toEqual([
    "repeated",
    null,
  ]);
  expect(finishOf(played("5,6,7/9 w", "7-8 9-B 8-7"), { learner: "black" })).toBe(null);
  expect(finishOf(played("4,7,8/9 b", "9-5 8-9 5-2"), { learner: "black" })).toBe("free");
});

test("a damaged board text gives a fresh game", () => {
  expect(readGame(rules, parsePosition(rules, "5,6,7/9 b"), "9-8 <b>").moves).toEqual([]);
});
