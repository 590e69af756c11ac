import { expect, test } from "vitest";
import { allLayouts, fittingLayouts } from "../../../../testing/sea-brute-force.js";
import { readGroups, smallRules, writeGroups } from "../tasks/boards.js";
import { defend } from "../tasks/defender.js";
import { salvoPuzzle, surePuzzle } from "./puzzles.js";

const nameOf = (fleet) => fleet.map(String).sort().join(" ");

test.each([[[3]], [[3, 2]]])("a salvo puzzle with the ships %j has one solution", (ships) => {
  for (let index = 0; index < 2; index++) {
    const { position, fleet } = salvoPuzzle(smallRules(5, ships, 3), 1, index);
    expect(fittingLayouts(position).map(nameOf)).toEqual([nameOf(fleet)]);
  }
});

test("a sure-shot puzzle names exactly the cells that every layout covers", () => {
  const rules = smallRules(5, [4, 3]);
  for (let index = 0; index < 6; index++) {
    const { misses, layouts, sure } = surePuzzle(rules, 1, index);
    const fitting = allLayouts(rules)
      .map((fleet) => fleet.flat())
      .filter((cells) => !misses.some((cell) => cells.includes(cell)));
    expect(layouts).toHaveLength(fitting.length);
    expect(sure.toSorted()).toEqual(fitting[0].filter((cell) => fitting.every((cells) => cells.includes(cell))).sort());
  }
});

test("the defender makes a shot miss exactly when some fitting layout allows it", () => {
  const rules = smallRules(5, [3, 2, 2, 1, 1, 1, 1]);
  const layouts = allLayouts(rules);
  const missed = [...Array(25).keys()].filter((cell) => !defend({ rules, turns: [] }, layouts, [cell], 0).missed);
  expect(missed).toEqual([0, 4, 20, 24]);
  const { position, fitting } = defend({ rules, turns: [] }, layouts, [0, 4, 20, 6, 24], 3);
  expect(position.turns).toHaveLength(4);
  expect(fitting.map(nameOf)).toEqual(fittingLayouts(position).map(nameOf));
});

test("a board in a link reads back, and what is not a cell is dropped", () => {
  const board = { width: 5, height: 5 };
  expect(readGroups(board, writeGroups([[3, 0], [], [24]]))).toEqual([[3, 0], [], [24]]);
  expect(readGroups(board, "1.1.25.-2.x.1e1.7")).toEqual([[1, 7]]);
});
