import { expect, test } from "vitest";
import { isRight } from "./guesses.js";

test.each([
  ["24", 24, true],
  [" 024 ", 24, true],
  ["2.4", 24, false],
  ["-24", 24, false],
  ["1 855 545 978 831 780", 1855545978831780n, true],
  ["1,855,545,978,831,781", 1855545978831780n, false],
  ["0", null, true],
  ["?", null, false],
])("the guess “%s” for %s is %s", (guess, value, right) => {
  expect(isRight({}, guess, { value })).toBe(right);
});

test("a wolf that is trapped in no moves is still a win", () => {
  expect([0, 12, null].map((value) => isRight({ some: {} }, "some", { value }))).toEqual([true, true, false]);
});
