import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../core/limits.js";
import { errorOf } from "../../testing/errors.js";
import { parseLetters } from "../letters.js";
import { PRESETS } from "../presets.js";
import { formatAnswer, parseAnswer } from "./answers.js";
import { parseFleet } from "./fleet.js";
import { parsePosition } from "./position.js";
import { parseCells, parseShot } from "./shots.js";

const READERS = [parsePosition, parseFleet, parseCells, parseShot, parseLetters, (_, text) => parseAnswer(text, 3)];

const RULES = [
  PRESETS["endgame-5"],
  { ...PRESETS.hasbro, width: 5, height: 5, fleet: [3, 2], salvo: "ships" },
  { ...PRESETS.classic, width: 1, height: 1, fleet: [1] },
];

const SAMPLES = [
  "Title\n1. c3 miss, Д-5 ранил; d4 sunk 2.",
  "a1 b2: 1 miss, 1 sunk (3)\nc1 c2: hit 2",
  "  a b c d e\n1 . o . . .\n2 . x . # .\n3 . . . . .\n4 . . . . .\n5 . . * . .",
  "|,,o,,|\n|,,,,|\n|x,,,,|\n|,,,,|\n|,,,,#|",
  "1 1 1 1 0 1\n2 0 0 0 0 1\n3 1 1 0 0 0\n4 0 0 0 0 0\n5 1 0 1 0 1",
  "AAABB\n.....\n.....\n.....\n.....",
  '{"grid":["###..","##...",".....",".....","....."]}',
  "1 #",
];

const scrap = fc.oneof(
  fc.constantFrom(...'\n\t ,;|.:()-"#xo01259eеİ…😀', "sunk", "99999999999999999999999", "\ud800"),
  fc.string({ unit: "binary", maxLength: 3 }),
);

const mangled = fc
  .tuple(fc.constantFrom(...SAMPLES, ""), fc.array(fc.tuple(fc.nat(80), fc.nat(3), scrap), { maxLength: 6 }))
  .map(([sample, edits]) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample),
  );

test("every reader either succeeds or gives one of our errors", () => {
  const failure = (read) => {
    try {
      read();
    } catch (error) {
      return errorOf(() => {
        throw error;
      });
    }
  };
  fc.assert(
    fc.property(mangled, fc.constantFrom(...RULES), (text, rules) => {
      for (const read of READERS) expect(failure(() => read(rules, text))?.message ?? "").not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 400 },
  );
});

// A reader that took quadratic time would need minutes for these, and so would run into the test's timeout.
test.each([" ", ",", ".", "a", "1", "a1 ", "hit ", "(", "-", "| ", "a b "])("a huge run of %j is refused", (unit) => {
  const text = `${unit.repeat(2 ** 18 / unit.length)}@`;
  for (const read of READERS.slice(0, 4)) expect(errorOf(() => read(PRESETS.classic, text)).code).toBeTruthy();
});

test("text past the limit is refused unread", () => {
  expect(errorOf(() => parsePosition(PRESETS.classic, "\n".repeat(LIMITS.fileBytes + 1))).code).toBe("input-too-large");
});

test("any answer reads back, in either language", () => {
  const count = fc.nat(4);
  const words = fc.constantFrom(undefined, { miss: "мимо", hit: "ранил", sunk: "убил" });
  fc.assert(
    fc.property(count, count, count, fc.boolean(), words, (miss, hit, sunk, told, names) => {
      fc.pre(miss + hit + sunk > 0);
      const answer = { miss, hit, sunk, ...(told && sunk > 0 && { sizes: [4, 3, 3, 1].slice(0, sunk) }) };
      expect(parseAnswer(formatAnswer(answer, names), miss + hit + sunk)).toEqual(answer);
    }),
  );
});
