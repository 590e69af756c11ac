import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf } from "../../../testing/errors.js";
import { allLayouts, fittingLayouts, smallPositions } from "../../../testing/sea-brute-force.js";
import { parsePosition } from "../../notation/position.js";
import { PRESETS } from "../../presets.js";
import { createRules } from "../../rules-file.js";
import { checkFleetFits, checkLayoutFits } from "../layouts.js";
import { odds } from "../odds.js";

test("the error names the first thing that cannot be true", () => {
  const seen = new Set();
  const check = (position) => {
    const upTo = (count) => ({ ...position, turns: position.turns.slice(0, count) });
    if (fittingLayouts(position).length > 0) return void checkLayoutFits(position);
    const { params } = errorOf(() => checkLayoutFits(position));
    seen.add(params.cause);
    if (params.cause === "fleet") return void expect(allLayouts(position.rules)).toEqual([]);
    expect(fittingLayouts(upTo(params.turn))).toEqual([]);
    expect(fittingLayouts(upTo(params.turn - 1)).length).toBeGreaterThan(0);
  };
  fc.assert(fc.property(smallPositions(), check), { numRuns: 150 });
  expect(seen).toEqual(new Set(["fleet", "turn"]));
});

const SALVO = "a1 b1 c1 a3 b3 a5 b5 a7 a9 j1: 10 hit\nd1 c3 c5: 2 miss, 1 hit";

test.each([
  ["classic", "a1 hit, b2 hit, j9 miss", "b2 (turn 2) cannot be true. b2 and a1 would be two ships that touch."],
  ["classic", "a1 sunk, a2 hit", "a2 and a1 would be two ships that touch."],
  ["classic", "a2 miss, b1 miss, a1 hit", "(turn 3) cannot be true. No ship can lie on a1"],
  ["classic", "a1 sunk, c1 sunk, e1 sunk, g1 sunk, i1 sunk", "too many ships of size 1: the fleet has 4."],
  ["hasbro", "a1 hit, a2 sunk 2, c1 hit, c2 sunk 2", "(turn 4) cannot be true. That makes too many ships of size 2"],
  ["salvo-ships", SALVO, "(turn 2) cannot be true. There are too many hits"],
  ["salvo-ships", "a1 c1 e1 g1 i1 a3: 1 miss, 5 sunk", "To sink 5 ships takes at least 1 hit"],
  ["endgame-5", "c3 miss, a1 miss", "the answer to a1 (turn 2) cannot be true."],
  ["endgame-5", "..o..\n..o..\nooooo\n..o..\n..o..", "fits this grid. There is no room for a ship of size 3."],
])("%s: %s", (preset, text, message) => {
  const error = errorOf(() => odds(parsePosition(PRESETS[preset], text)));
  expect(error.code).toBe("no-layout");
  expect(error.message).toContain(message);
});

test.each([
  [{ width: 3, height: 3, fleet: [4] }, "no room for a ship of size 4"],
  [{ width: 26, height: 26, fleet: new Array(52).fill(14) }, "It takes 728 cells, and the board has 676"],
  [{ width: 26, height: 26, fleet: new Array(52).fill(7) }, "With the gaps"],
  [{ width: 26, height: 26, fleet: new Array(52).fill(9), touching: "corners" }, "With the gaps"],
  [{ width: 6, height: 6, fleet: new Array(10).fill(1) }, "does not fit"],
  [{ width: 6, height: 6, fleet: new Array(9).fill(4), touching: "anywhere" }, "does not fit"],
])("a fleet that cannot fit: %#", (file, message) => {
  const rules = createRules(file);
  expect(errorOf(() => checkFleetFits(rules)).message).toContain(message);
  expect(errorOf(() => odds({ rules, turns: [] }))).toMatchObject({ code: "no-layout", params: { cause: "fleet" } });
});

test("a finished ship that is marked x gets the suggestion to write #", () => {
  const position = parsePosition(PRESETS.classic, `xxxx......\n${"..........\n".repeat(9)}`);
  expect(errorOf(() => odds(position)).message).toContain("a1 b1 c1 d1: write # for a finished ship");
});
