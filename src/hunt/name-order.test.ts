import { expect, test } from "vitest";
import { compareNames } from "./board.js";

test("plain names are ordered just as the collator orders all others", () => {
  const names = ["", "a", "A", "b", "B", "z", "Z", "ab", "я"].flatMap((letter) =>
    ["", "0", "1", "01", "2", "10", "1a"].map((digits) => letter + digits),
  );
  const { compare } = new Intl.Collator("en", { numeric: true });
  const expected = names.toSorted((a, b) => compare(a, b) || Number(a > b) - Number(a < b));
  expect(names.toReversed().sort(compareNames)).toEqual(expected);
});
