import { expect, test } from "vitest";
import { formatMove } from "../../../../../hunt/notation/move.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import { position } from "../../../../../testing/hunt-boards.js";
import { KAOOA, LEN_CHOA } from "./boards.js";

const [star, triangle] = [solve(KAOOA), solve(LEN_CHOA)];
const pliesOf = (solution, text) => solution.value(position(text, solution.rules)).plies;
const winning = (solution, text) =>
  solution
    .moves(position(text, solution.rules))
    .flatMap(({ move, winner }) => (winner === "white" ? formatMove(move) : []));
const fewestToTrap = (solution, points) =>
  Math.min(...[...solution.positionsAt(0)].filter(({ black }) => points.test(black)).map(({ white }) => white.length));

test("the moves that the lessons name are the only ones that win", () => {
  expect(winning(triangle, "a1,b2,c2/c1 w +2")).toEqual(["@c3"]);
  expect(winning(star, "1,5,C/2 w +4")).toEqual(["@A"]);
  expect(winning(star, "1,5,A,C/3 w +2")).toEqual(["@D"]);
  expect(winning(star, "1,3,5,A,C,D/B w").filter((move) => move.endsWith("-2"))).toEqual(["C-2"]);
});

test("the lessons count pieces and moves rightly", () => {
  expect([fewestToTrap(star, /[A-E]/), fewestToTrap(star, /\d/)]).toEqual([4, 6]);
  expect(fewestToTrap(solve({ ...LEN_CHOA, fewest: 1 }), /./)).toBe(4);
  expect(star.moves(position("-/- w +7", KAOOA)).map(({ plies }) => plies)).toEqual(Array(10).fill(14));
  expect(pliesOf(star, "-/- w +6")).toBeNull();
  expect([6, 5, 4].map((hand) => pliesOf(triangle, `-/T w +${hand}`))).toEqual([13, 21, null]);
});
