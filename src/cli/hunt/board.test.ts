import fc from "fast-check";
import { expect, test } from "vitest";
import { createRules } from "../../hunt/game-file.js";
import { startPosition } from "../../hunt/position.js";
import { PRESET_NAMES, presetRules } from "../../hunt/presets.js";
import { anyRules, french } from "../../testing/hunt-boards.js";
import { Output } from "../output.js";
import { drawBoard } from "./board.js";

const draw = (rules) => drawBoard(new Output("en", true), rules, startPosition(rules), (name) => name);

function expectEveryPoint(rules) {
  const labels = draw(rules)
    .join("\n")
    .match(/[([]?[\p{L}\p{N}]+[)\]]?/gu);
  const label = (name) => (rules.black === name ? `[${name}]` : rules.white.includes(name) ? `(${name})` : name);
  expect(labels).toEqual(expect.arrayContaining(Object.keys(rules.points).map(label)));
}

test("the French board", () => {
  expect(draw(french).slice(6, 10)).toEqual([
    "   4 ───[5]─── 6",
    "   │   ╱ │ ╲   │",
    "   │ ╱   │   ╲ │",
    "  (1)─── 2 ───(3)",
  ]);
});

test.each(PRESET_NAMES)("%s fits a small terminal, with every point named", (name) => {
  const rows = draw(presetRules(name));
  expectEveryPoint(presetRules(name));
  expect(rows.length).toBeLessThan(24);
  expect(Math.max(...rows.map(({ length }) => length))).toBeLessThan(80);
});

test("any board shows every point and piece", () => {
  fc.assert(fc.property(anyRules(), expectEveryPoint));
});

test("points drawn on top of each other are listed instead", () => {
  const rules = createRules({ points: { P: [0, 0], Q: [0, 0] }, lines: [["P", "Q"]], white: ["P"], black: "Q" });
  expect(draw(rules)).toEqual(["  (P) ─ Q", "  [Q] ─ P"]);
});
