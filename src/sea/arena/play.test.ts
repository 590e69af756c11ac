import { expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { atRandom, inOrder } from "../../testing/shooters.js";
import { createRules } from "../rules-file.js";
import { playGame, sinkFleet } from "./play.js";

const rules = createRules({ width: 4, height: 4, fleet: [2, 1] });
const early = [[0, 1], [8]];
const late = [[0, 1], [15]];

test("a shooter fires until the fleet is sunk, a salvo at a time", () => {
  expect(sinkFleet(rules, early, inOrder).shots).toBe(9);
  const { turns, shots } = sinkFleet({ ...rules, salvo: 3 }, late, inOrder);
  expect([shots, turns.map(({ cells }) => cells.length)]).toEqual([16, [3, 3, 3, 3, 3, 1]]);
});

test("a game repeats for its seed and number, and differs for others", () => {
  const play = (seed, game) => sinkFleet(rules, late, atRandom, { seed, game }).turns;
  expect(play(1, 2)).toEqual(play(1, 2));
  expect(play(1, 2)).not.toEqual(play(1, 3));
  expect(play(1, 2)).not.toEqual(play(2, 2));
});

test("what one move draws does not shift the next move's randomness", () => {
  const greedy = (view, random) => [atRandom(view, random), random.float()][0];
  expect(sinkFleet(rules, late, greedy)).toEqual(sinkFleet(rules, late, atRandom));
});

test("an illegal shot or fleet is refused", () => {
  expect(errorOf(() => sinkFleet(rules, late, () => [5])).code).toBe("repeated-shot");
  expect(errorOf(() => sinkFleet(rules, late, () => [])).code).toBe("salvo-size");
  expect(errorOf(() => sinkFleet(rules, [[0, 1]], inOrder)).code).toBe("ship-missing");
});

test("in a whole game the better hidden fleet wins, and between equals the first mover", () => {
  const player = (fleet) => ({ place: () => fleet, shoot: inOrder });
  expect(playGame(rules, [player(early), player(late)]).winner).toBe(1);
  for (const first of [0, 1]) expect(playGame(rules, [player(late), player(late)], { first }).winner).toBe(first);
});
