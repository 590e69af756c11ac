import { expect, test } from "vitest";
import { kletka, scratchFile } from "../../testing/cli.js";

const solve = (rules, ...flags) => kletka(["sea", "solve", "--rules", scratchFile(JSON.stringify(rules)), ...flags]);

test("the value comes with a mix of fleets", () => {
  const [found] = solve({ width: 4, height: 3, fleet: [3, 1] }, "--value", "--json").json;
  expect(found).toMatchObject({ layouts: "34", expectedShots: "107/17", best: "a1", value: 6.5 });
  expect(found.placing.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
  expect(found.placing[0].grid.join("").replaceAll(".", "")).toBe("####");
});

test("past the budget it prints bounds", () => {
  const { status, stdout } = solve({ width: 5, height: 5, fleet: [3, 2] }, "--work", "5", "--value");
  expect(status).toBe(0);
  expect(stdout).toMatch(/It is proved that best play needs from .* to .*\n[\s\S]*it takes from/);
});
