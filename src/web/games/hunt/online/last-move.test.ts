import { expect, test } from "vitest";
import { formatMove } from "../../../../hunt/notation/move.js";
import { parsePosition } from "../../../../hunt/notation/position.js";
import { legalMoves, startPosition } from "../../../../hunt/position.js";
import { presetRules } from "../../../../hunt/presets.js";
import { lastMove } from "./last-move.js";

test("steps, jumps and chains are drawn as the referee made them, with what they took", () => {
  const rules = presetRules("fox-and-geese");
  const moves = legalMoves(rules, parsePosition(rules, "a3,b3,c1,d1,e1,d3,c3,f3,g3/d4 b"));
  expect(new Set(moves.map(({ taken = [] }) => Math.min(taken.length, 2)))).toEqual(new Set([0, 1, 2]));
  expect(moves.map((move) => lastMove(rules, formatMove(move)))).toEqual(moves);
});

test("a drop comes from nowhere", () => {
  const rules = presetRules("kaooa");
  const [drop] = legalMoves(rules, startPosition(rules));
  expect(lastMove(rules, formatMove(drop))).toEqual({ from: null, to: drop.to });
});
