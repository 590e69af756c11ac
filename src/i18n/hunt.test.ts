import { expect, test } from "vitest";
import { presetRules } from "../hunt/presets.js";
import { isChequered } from "../pictures/hunt/layout.js";
import { describeRules } from "./hunt.js";
import { translator } from "./translate.js";

function told(preset) {
  const rules = presetRules(preset);
  return describeRules(translator("en"), { ...rules, chequered: isChequered(rules) }, String).join(" ");
}

test("the rules speak of lines only where the board shows them", () => {
  expect(told("wolf-and-sheep")).toContain("diagonally, to an empty square");
  expect(told("wolf-and-sheep")).not.toMatch(/line|point/);
  expect(told("french-military")).toContain("along a line to a free point");
});
