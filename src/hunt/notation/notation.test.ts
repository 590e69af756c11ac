import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { formatRecord } from "../../core/record.js";
import { errorOf } from "../../testing/errors.js";
import { anyRules, french, played, playOut, position } from "../../testing/hunt-boards.js";
import { newGame } from "../game.js";
import { createRules, parseRules } from "../game-file.js";
import { startPosition } from "../position.js";
import { presetRules } from "../presets.js";
import { parseRecord, toRecord } from "../record.js";
import { formatMove, parseMove } from "./move.js";
import { parseLine } from "./parse-line.js";
import { parsePoint } from "./point.js";
import { formatPosition, parsePosition } from "./position.js";

const start = startPosition(french);

describe("positions", () => {
  test.each(["1,A,3/5 w", " 3, а, 1 / 5  W ", "1 А 3/5 белые", "\ufeffThe start\r\n\r\n1;A;3/5\u00a0white."])(
    "%j is the start",
    (text) => expect(parsePosition(french, text)).toEqual(start),
  );

  test.each([
    ["1,A,3/5", "no-side-to-move"],
    ["1,A,3/5 б", "no-side-to-move"],
    ["1,A,3 5 w", "bad-hunt-position"],
    ["1,A,3/5/6 w", "bad-hunt-position"],
    ["1,A/5 w", "wrong-piece-count"],
    ["1,A,3/3 w", "point-taken"],
    ["1,A,Z/5 w", "unknown-point"],
  ])("%j is refused", (text, code) => expect(errorOf(() => parsePosition(french, text)).code).toBe(code));
});

describe("a typed move", () => {
  test.each(["A-2", "а–2", "a 2", "A2", "1. А — 2!?", "A-2x", "A-2 ×", "A->2."])("%j is A-2", (text) => {
    expect(formatMove(parseMove(french, start, text))).toBe("A-2");
  });

  test("a destination alone will do only if one piece can go there", () => {
    expect(formatMove(parseMove(french, start, "4"))).toBe("1-4");
    expect(errorOf(() => parseMove(french, start, "2")).message).toContain("1-2, 3-2, A-2");
  });

  test("Cyrillic letters are read by their place or their looks, and refused where the two differ", () => {
    const wolf = presetRules("wolf-and-sheep");
    expect(["б2", "в3", "с3", "Е1", "д1"].map((text) => parsePoint(wolf, text))).toEqual([
      "b2",
      "c3",
      "c3",
      "e1",
      "e1",
    ]);
    const rules = createRules({ points: { B: [0, 0], C: [0, 1], Я: [0, 2] }, lines: [], white: ["B"], black: "я" });
    expect(errorOf(() => parsePoint(rules, "В")).code).toBe("ambiguous-point");
  });
});

test("positions and moves read back as they are written", () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), (rules, seed) => {
      const { positions, moves } = playOut(newGame(rules), createRandom(seed), undefined, 10);
      for (const each of positions) expect(parsePosition(rules, formatPosition(each))).toEqual(each);
      for (const [ply, move] of moves.entries())
        expect(parseMove(rules, positions[ply], formatMove(move))).toEqual(move);
    }),
  );
});

describe("damaged input gives a result or one of our errors", () => {
  const scraps = [...'()[]{}"/\\,.:-–…×x#!? \n\t\u0000\ud83dАБ0159', "...", "1.", "null", "1e999", "__proto__", "𝟙"];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom("", ...scraps)), { maxLength: 5 });
  const damage = (clean, changes) =>
    changes.reduce((text, [at, cut, scrap]) => {
      const offset = at % (text.length + 1);
      return text.slice(0, offset) + scrap + text.slice(offset + cut);
    }, clean);

  test.each([
    ["positions", "1,A,3/5 w", (text) => parsePosition(french, text)],
    ["moves", "1. A-2!", (text) => parseMove(french, start, text)],
    ["lines", "Title\n1. A-2 5-9 (1... 5-8 2. 2-5, or 1... 5-6 (5-4)) 2. 3-5 {!}", (text) => parseLine(french, text)],
    [
      "lines that Black begins",
      "1. 9-B 5-9 2. B-8 (2. B-9) 6-5",
      (text) => parseLine(french, text, position("5,6,7/9 b")),
    ],
    ["game files", JSON.stringify(french), parseRules],
    ["records", formatRecord(toRecord(played("A-2 5-9"))), parseRecord],
  ])("%s", (_, clean, parse) => {
    const outcomes = new Set();
    const texts = fc.oneof(
      { weight: 9, arbitrary: edits.map((changes) => damage(clean, changes)) },
      fc.string({ unit: "binary" }),
    );
    const survives = (text) => {
      try {
        parse(text);
      } catch (error) {
        if (!(error instanceof KletkaError)) throw error;
        outcomes.add(errorOf(() => parse(text)).code);
      }
    };
    fc.assert(fc.property(texts, survives), { numRuns: 400 });
    expect(outcomes.size).toBeGreaterThan(1);
  });
});
