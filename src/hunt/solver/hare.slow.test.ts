import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sumOf } from "../../core/sum.js";
import { position } from "../../testing/hunt-boards.js";
import { handicapsOf } from "../handicaps.js";
import { startPosition } from "../position.js";
import { presetRules } from "../presets.js";
import { solve } from "./solve.js";

test("Catch the Hare has the values that another program found, and is lost only without both corners", {
  timeout: 300_000,
}, () => {
  const rules = presetRules("catch-the-hare");
  const solution = solve(rules);
  const known = JSON.parse(readFileSync(new URL("../../testing/hunt-jump-values.json", import.meta.url), "utf8"))[
    "catch-the-hare"
  ];
  const found = Object.keys(known).map((text) => [text, solution.value(position(text, rules)).plies]);
  expect(Object.fromEntries(found)).toEqual(known);
  expect(sumOf(solution.winsByDistance())).toBe(274_171_562);
  const lost = handicapsOf(rules, startPosition(rules)).filter(
    (each) => solution.value(each.position).winner === "black",
  );
  expect(lost.map(({ without }) => without)).toEqual([["a1", "e1"]]);
});
