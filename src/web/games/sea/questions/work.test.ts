import { expect, test } from "vitest";
import { PRESETS } from "../../../../sea/presets.js";
import { smallRules } from "../tasks/boards.js";
import { stairFleet } from "./stair-fleet.js";
import { questionWork } from "./work.js";

const { shotsCase, roomCase, layoutsCase } = questionWork;

test("the article's cases are within a cell's budget", () => {
  const classic = smallRules(10, stairFleet(4));
  expect(classic).toEqual(PRESETS.classic);
  expect(shotsCase(smallRules(10, [4])).shots).toBe(24);
  expect(roomCase(classic)).toMatchObject({ free: 60, arrangements: 436 });
  expect(layoutsCase(classic)).toBe(1_855_545_978_831_780n);
});

test("ships that do not fit are an answer, and not a failure", () => {
  for (const side of [1, 3]) {
    const crowded = smallRules(side, stairFleet(6));
    expect([shotsCase(crowded), roomCase(crowded), layoutsCase(crowded)]).toEqual([null, null, 0n]);
  }
  const tight = smallRules(6, stairFleet(4));
  expect([roomCase(tight), layoutsCase(tight)]).toEqual([null, 0n]);
});
