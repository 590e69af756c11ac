import fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS } from "../presets.js";
import { readCleanShots } from "./clean-shots.js";
import { readPosition } from "./position.js";

const shot = fc
  .tuple(
    fc.constantFrom(..."abceijkopx"),
    fc.integer({ min: 1, max: 11 }),
    fc.constantFrom("miss", "miss", "hit", "sunk"),
  )
  .map(([letter, row, outcome]) => `${letter}${row} ${outcome}\n`);

test("clean shots are read as the full reader reads them, under any rules", () => {
  let read = 0;
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(PRESETS)), fc.array(shot, { maxLength: 4 }), (rules, lines) => {
      const quick = readCleanShots(rules, lines.join(""));
      if (!quick) return;
      if (lines.length > 0) read++;
      expect(quick).toStrictEqual(readPosition(rules, lines.join("")).position);
    }),
    { numRuns: 1000 },
  );
  expect(read).toBeGreaterThan(30);
});

test.each(["c3 miss\nc3 hit", "k1 miss", "c3 miss?", "c3 sunk 1", "в3 мимо"])("%j is left to the full reader", (text) =>
  expect(readCleanShots(PRESETS.classic, text)).toBeNull(),
);
