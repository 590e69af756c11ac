import { expect, test } from "vitest";
import { presetRules } from "../../../../hunt/presets.js";
import { chessboard, ladder, MOST_HUNTERS } from "./boards.js";
import { questionWork } from "./work.js";

const { startValue } = questionWork;

test("the usual number of hunters gives the usual game", () => {
  expect(ladder(5, 3)).toEqual(presetRules("hare-and-hounds-17"));
  expect(chessboard(8, 8, 4)).toEqual(presetRules("wolf-and-sheep"));
});

test("the smallest boards hold the most hunters", () => {
  expect(ladder(2, MOST_HUNTERS).white).toHaveLength(MOST_HUNTERS);
  expect(startValue(chessboard(4, 4, 6)).plies).toBe(0);
  expect(startValue(ladder(2, 1)).winner).toBe("black");
});

test("a board past the budget is refused at once", () => {
  expect(() => startValue(chessboard(12, 12, 6))).toThrow(expect.objectContaining({ code: "too-many-positions" }));
});
