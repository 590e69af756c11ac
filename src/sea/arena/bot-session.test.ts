import fc from "fast-check";
import { expect, test } from "vitest";
import { KletkaError } from "../../core/errors.js";
import { errorOf } from "../../testing/errors.js";
import { atRandom, inOrder } from "../../testing/shooters.js";
import { PRESETS } from "../presets.js";
import { BotSession } from "./bot-session.js";

const start = { type: "start", rules: { width: 4, height: 4, fleet: [2, 1] } };
const shoot = { type: "shoot", count: 1 };

function talk(messages, shooter = inOrder) {
  const session = new BotSession({ place: () => [[0, 1], [15]], shoot: shooter }, PRESETS.classic, 0);
  return messages.map((message) => session.receive(typeof message === "string" ? message : JSON.stringify(message)));
}

test("it replies to place and shoot alone, and the opponent's shots reach its own board", () => {
  const views = [];
  const replies = talk(
    [start, { type: "place" }, shoot, { type: "answer", miss: 1 }, { type: "incoming", cells: ["d4"] }, shoot],
    (view) => views.push(view) && inOrder(view),
  );
  const grid = ["##..", "....", "....", "...#"];
  expect(replies).toEqual([null, { grid }, { cells: ["a1"] }, null, null, { cells: ["b1"] }]);
  expect(views[1].own.incoming).toEqual([{ cells: [15], miss: 0, hit: 0, sunk: 1 }]);
});

test("unknown messages and fields, blank lines, a BOM and CRLF are passed over", () => {
  const odd = `\ufeff${JSON.stringify({ ...start, round: 3 })}\r`;
  expect(talk([odd, "", { type: "constructor" }, { ...shoot, hurry: true }]).at(-1)).toEqual({ cells: ["a1"] });
});

test("named hits and answers to each shot reach the shooter whole", () => {
  const views = [];
  const rules = { ...start.rules, salvo: 2, tellHitSize: true, tellEachShot: true };
  const each = [{ outcome: "miss" }, { outcome: "hit", size: 2 }];
  const salvo = { type: "shoot", count: 2 };
  talk([{ ...start, rules }, salvo, { type: "answer", each }, salvo], (view) => views.push(view) && inOrder(view));
  expect(views[1]).toMatchObject({ rules, turns: [{ cells: [0, 1], miss: 1, hit: 1, hitSizes: [2], each }] });
});

test("a game with a seed does not depend on the games before it", () => {
  const game = (seed) => [{ type: "start", seed }, shoot];
  const replies = talk([...game(5), ...game(6), ...game(5)], atRandom);
  expect(replies[5]).toEqual(replies[1]);
  expect(replies[3]).not.toEqual(replies[1]);
});

test.each([
  [["hello"], "not-a-message"],
  [[{}], "missing-field"],
  [[shoot], "no-game-started"],
  [[start, { type: "end" }, shoot], "no-game-started"],
  [[{ type: "start", rules: { width: 99, height: 4, fleet: [1] } }], "too-large"],
  [[{ type: "start", rules: { ...start.rules, mines: 2 } }], "unknown-rule"],
  [[start, { type: "shoot", count: 2 }], "salvo-size"],
  [[start, shoot, shoot], "answer-awaited"],
  [[start, { type: "answer", miss: 1 }], "answer-unasked"],
  [[start, shoot, { type: "answer", miss: 1, hit: 1 }], "totals-mismatch"],
  [[start, { type: "incoming", cells: ["e5"] }], "cell-off-board"],
])("%j is refused as %s", (messages, code) => {
  expect(errorOf(() => talk(messages)).code).toBe(code);
});

test("any message is either taken or refused with one of our errors", () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(2), fc.constant(["a1"]));
  const message = fc.record(
    {
      type: fc.constantFrom("start", "place", "shoot", "answer", "incoming"),
      ...Object.fromEntries(["rules", "count", "miss", "sunk", "sizes", "cells"].map((key) => [key, value])),
    },
    { requiredKeys: ["type"] },
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(message, fc.constant(shoot), fc.json())), (messages) => {
      try {
        talk([start, ...messages]);
      } catch (error) {
        expect(error).toBeInstanceOf(KletkaError);
      }
    }),
  );
});
