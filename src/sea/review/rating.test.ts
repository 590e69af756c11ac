import { expect, test } from "vitest";
import { createRules } from "../rules-file.js";
import { rateFleet } from "./rating.js";

test("a rating finds the mean that can be worked out by hand", () => {
  // A boat in a row of three is found by the first, second or third shot, equally often.
  const rules = createRules({ width: 3, height: 1, fleet: [1] });
  const [rating] = rateFleet(rules, [[2]], { levels: ["commodore"], games: 200 });
  expect(rating).toMatchObject({ level: "commodore", games: 200, min: 1, max: 3 });
  expect(rating.standardError).toBeCloseTo(Math.sqrt(2 / 3 / 200), 2);
  expect(Math.abs(rating.mean - 2)).toBeLessThan(3 * rating.standardError);
});
