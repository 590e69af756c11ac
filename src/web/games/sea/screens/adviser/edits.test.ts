import { expect, test } from "vitest";
import { formatPosition, parsePosition } from "../../../../../sea/notation/position.js";
import { singleShot } from "../../../../../sea/position.js";
import { PRESETS } from "../../../../../sea/presets.js";
import { errorOf } from "../../../../../testing/errors.js";
import { painted, withEditedTurn } from "./edits.js";

const rules = { ...PRESETS.classic, width: 5, height: 2, fleet: [2, 2], blocked: ["e2"] };
const position = parsePosition(rules, "a1 hit, a2 sunk, d1 hit");

test("paint changes only the answers that it lands on", () => {
  const after = (cells, mark) => formatPosition(painted(position, cells, mark));
  expect(after([2, 9], "miss")).toBe("..o..\n.....\na1 hit\na2 sunk\nd1 hit\n");
  expect(after([3], "miss")).toBe("a1 hit\na2 sunk\nd1 miss\n");
  expect(after([3, 4], "sunk")).toBe("...##\n.....\na1 hit\na2 sunk\n");
  expect(after([5], "unknown")).toBe("a1 hit\nd1 hit\n");
  expect(painted(position, [0, 5], "sunk")).toEqual(position);
  expect(painted(painted(position, [2], "miss"), [2], "unknown")).toEqual(position);
});

test("paint leaves a salvo's totals alone", () => {
  const salvos = parsePosition({ ...rules, salvo: 2 }, "a1 d1: 1 miss, 1 hit");
  expect(painted(salvos, [0], "hit")).toEqual(salvos);
});

test("an edited turn must agree with the later ones", () => {
  expect(formatPosition(withEditedTurn(position, 0, singleShot(1, "miss")))).toBe("b1 miss\na2 sunk\nd1 hit\n");
  expect(formatPosition(withEditedTurn(position, 1))).toBe("a1 hit\nd1 hit\n");
  expect(errorOf(() => withEditedTurn(position, 0, singleShot(3, "miss"))).code).toBe("repeated-shot");
});
