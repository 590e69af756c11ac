import fc from "fast-check";
import { expect, test } from "vitest";
import { kindOfShip } from "../../../../sea/fleet.js";
import { kindsOf } from "../../../../sea/rules.js";
import { createRules } from "../../../../sea/rules-file.js";
import { objection, shipAt, shipsLeft, soundDraft, turned, turnsOf } from "./draft.js";

const rules = createRules({ width: 6, height: 3, fleet: [4, ["##", "#."], 2] });
const [long, bent, short] = kindsOf(rules);

test("a ship is pushed back onto the board, and keeps its shape", () => {
  fc.assert(
    fc.property(fc.constantFrom(long, bent, short), fc.nat(), fc.nat(17), fc.nat(1), (kind, turn, cell, grip) => {
      const turns = turnsOf(rules, kind);
      const ship = shipAt(rules, turns[turn % turns.length], cell, grip);
      expect(kindOfShip(rules, ship)).toBe(kind);
      expect(objection(rules, ship, [])).toBeNull();
    }),
  );
});

test("turning goes through every way that a ship can lie, and finds room beside others", () => {
  const seen = new Set();
  for (let ship = [7, 8, 13], turn = 0; turn < 4; turn++) {
    ship = turned(rules, ship, ship[0], []);
    seen.add(ship.map((cell) => cell - ship[0]).join());
  }
  expect(seen.size).toBe(4);
  expect(turned(rules, [0, 1, 2, 3], 0, [])).toEqual([0, 1, 2, 3]);
  expect(turned(rules, [1, 2], 1, [[12]])).toEqual([2, 8]);
});

test("whatever was stored, the draft is a legal part of the fleet", () => {
  expect(soundDraft(rules, [[0, 1], [2, 3], [16, 17], [99], "x", [], [4, 5, 10]])).toEqual([
    [0, 1],
    [4, 5, 10],
  ]);
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.array(fc.array(fc.nat(18), { maxLength: 3 }))), (stored) => {
      expect(Math.min(...shipsLeft(rules, soundDraft(rules, stored)).values())).toBeGreaterThanOrEqual(0);
    }),
  );
});
