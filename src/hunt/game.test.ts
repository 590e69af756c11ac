import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../core/random.js";
import { formatRecord } from "../core/record.js";
import { errorOf } from "../testing/errors.js";
import { anyRules, french, played, playOut } from "../testing/hunt-boards.js";
import { keyOf, successors } from "../testing/hunt-reference.js";
import { newGame, playMove, resign, undo } from "./game.js";
import { createRules } from "./game-file.js";
import { formatPosition } from "./notation/position.js";
import { legalMoves, positionAfter } from "./position.js";
import { PRESET_NAMES, presetNameOf, presetRules } from "./presets.js";
import { fromRecord, parseRecord, toRecord } from "./record.js";

const hare = presetRules("hare-and-hounds");
const black = (reason) => ({ winner: "black", reason });

describe("a game ends", () => {
  test("in a trap, even on White's own side of the board", () => {
    expect(played("", french, "1,2,3/A b").outcome).toEqual({ winner: "white", reason: "trapped" });
  });

  test("on an escape point, only where the board has one", () => {
    expect(played("2-A", hare, "4,5,6/2 b").outcome).toEqual(black("escaped"));
    expect(played("2-A", french, "4,5,6/2 b").outcome).toBeNull();
  });

  test("when White has no move", () => {
    expect(played("5-7", french, "8,9,B/5 b").outcome).toEqual(black("white-stuck"));
  });

  test("at the third occurrence of a position, and not before", () => {
    const game = played("1-2 5-8 2-1 8-5 1-2 5-8 2-1");
    expect([game.outcome, playMove(game, "8-5").outcome]).toEqual([null, black("repetition")]);
  });

  test("after ten White moves in a row without an advance", () => {
    const rules = createRules({ ...hare, repetition: null });
    const nine = `${"1-2 B-8 2-1 8-B ".repeat(4)}1-2 B-8`;
    expect(played(nine, rules).outcome).toBeNull();
    expect(played(`${nine} 2-1`, rules).outcome).toEqual(black("stalled"));
    expect(played(`${nine} 3-6 8-B 2-1`, rules)).toMatchObject({ outcome: null, stall: 1 });
  });

  test("in a trap, even if the trapping move reaches the stall limit", () => {
    expect(played("8-7", createRules({ ...french, stallLimit: 1 }), "1,5,8/4 w").outcome.reason).toBe("trapped");
  });

  test("at the bear's fortieth move, however often it repeats", () => {
    const game = played("0-3 20-17 3-0 17-20 ".repeat(20), presetRules("bear"));
    expect([undo(game).outcome, game.outcome]).toEqual([null, black("move-limit")]);
  });

  test("by resignation, after which nothing more can be done", () => {
    const game = resign(played("A-2"), "white");
    expect(game.outcome).toEqual(black("resigned"));
    expect([() => playMove(game, "5-8"), () => resign(game, "black")].map((act) => errorOf(act).code)).toEqual([
      "game-over",
      "game-over",
    ]);
  });
});

test.each([
  ["2-A", "White never moves back"],
  ["1-7", "no line joins"],
  ["1-2", "the second point is taken"],
  ["8-9", "no piece on the first point"],
  ["1-Z", "no such point"],
])("the illegal move %s is refused with its reason and the legal moves", (move, reason) => {
  const { message } = errorOf(() => played(`A-2 5-8 ${move}`));
  expect(message).toContain(reason);
  expect(message).toContain("1-4, 1-5, 2-5, 3-5, 3-6");
});

test("the referee allows exactly the moves that a plain reading of the rules does", () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), (rules, seed) => {
      for (const each of playOut(newGame(rules), createRandom(seed), undefined, 20).positions) {
        const next = legalMoves(rules, each).map((move) => keyOf(positionAfter(each, move)));
        expect(next.sort()).toEqual(successors(rules, each).map(keyOf).sort());
      }
    }),
  );
});

test.each(PRESET_NAMES)("random games of %s end, and survive saving, cloning and undo", (name) => {
  for (let seed = 0; seed < 5; seed++) {
    const game = playOut(newGame(presetRules(name)), createRandom(seed));
    const reopened = parseRecord(formatRecord(toRecord(game))).game;
    expect(reopened).toEqual(game);
    expect(presetNameOf(reopened.rules)).toBe(name);
    expect(playMove(structuredClone(undo(game)), game.moves.at(-1))).toEqual(game);
  }
});

describe("records", () => {
  const fixture = readFileSync(new URL("../../fixtures/v1/hunt.json", import.meta.url), "utf8");

  test("a game saved in the first format opens", () => {
    const { game, details } = parseRecord(fixture);
    expect(formatPosition(game.position)).toBe("1,3,5/8 b");
    expect(game.outcome).toEqual({ winner: "white", reason: "resigned" });
    expect(details).toEqual({ title: "Стрелка", players: [{ level: "perfect" }, {}], seed: 1870 });
    expect(presetNameOf(game.rules)).toBe("french-military");
  });

  const move = (text) => ({ type: "move", move: text });
  test.each([
    [{ events: [move("A-2"), move("5-B")] }, "illegal-move", "events[1]"],
    [{ events: [{ type: "resign", side: "white" }, move("A-2")] }, "game-over", "events[1]"],
    [{ events: [{ type: "fire" }] }, "not-one-of", "events[0].type"],
    [{ start: "1,2/5 w" }, "wrong-piece-count", "start"],
    [{ rules: { ...french, black: "Q" } }, "unknown-point", "rules.black"],
    [{ version: 2 }, "newer-record", undefined],
    [{ game: "sea" }, "wrong-record", undefined],
  ])("damage is reported with its field: %#", (change, code, field) => {
    const error = errorOf(() => fromRecord({ ...JSON.parse(fixture), ...change }));
    expect([error.code, error.place.field]).toEqual([code, field]);
  });
});
