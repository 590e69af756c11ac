import { expect, test } from "vitest";
import { readGameParam, writeGameParam } from "./game-param.js";
import { memberOf, presetRules } from "./presets.js";

test.each([
  ["ladder:5", "hare-and-hounds-17"],
  ["ladder:7", "hare-and-hounds-23"],
  ["chess:6x6", "wolf-and-sheep-6"],
  ["chess:8x8", "wolf-and-sheep"],
  ["chess:10x10", "wolf-and-sheep-10"],
  ["chess:12x12", "wolf-and-sheep-12"],
])("%s is %s", (member, preset) => {
  expect(presetRules(member)).toEqual(presetRules(preset));
});

test("the wolf is on the top rank's dark square nearest the middle, and to the left on a tie", () => {
  for (let width = 2; width <= 9; width++) {
    for (const height of [4, 5]) {
      const { points, black, white } = presetRules(`chess:${width}x${height}`);
      const offCentre = (name) => Math.abs(points[name][0] - (width - 1) / 2);
      const onRank = (y) => Object.keys(points).filter((name) => points[name][1] === y);
      expect(black).toBe(onRank(height - 1).sort((a, b) => offCentre(a) - offCentre(b))[0]);
      expect(white).toEqual(onRank(0));
    }
  }
});

test("a member keeps its short name in a link, and a changed one does not", () => {
  for (const name of ["ladder:6", "chess:7x4"]) expect(writeGameParam(readGameParam(name.toUpperCase()))).toBe(name);
  expect(memberOf({ ...presetRules("ladder:6"), stallLimit: 3 })).toBeUndefined();
});
