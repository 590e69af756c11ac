import { expect, test } from "vitest";
import { slipsIn } from "./slips.js";

test("water on the way to a ship is no slip, and a clue is not the player's mark", () => {
  expect(slipsIn(["#...", "#~..", "##..", "##~."])).toEqual({ marked: 2, wrong: [] });
});

test("a wrong mark that stands while others are made is a slip, once", () => {
  const boards = ["....", "...#", "~..#", "~~.#", "~~..", "#~..", "#~#."];
  expect(slipsIn(boards)).toEqual({ marked: 4, wrong: [3, 0] });
});
