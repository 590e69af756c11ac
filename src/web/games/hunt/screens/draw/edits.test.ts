import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_DRAFT, readDraft, rulesOfDraft } from "../../../../../hunt/draft.js";
import { startPosition } from "../../../../../hunt/position.js";
import { presetRules } from "../../../../../hunt/presets.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import * as edits from "./edits.js";
import { cutOffPoints, hindranceOf } from "./faults.js";

const { withLineToggled, withPoint, withToggled } = edits;
const places = (text) => text.split(" ").map((digits) => [...digits].map(Number));
const ruled = (draft, ...lines) => lines.reduce((now, line) => withLineToggled(now, ...places(line)), draft);
const set = (draft, what, text) => places(text).reduce((now, place) => withToggled(now, what, place), draft);
const linesOf = ({ lines }) => lines.map((line) => line.toSorted().join("")).sort();

test("the French board, drawn stroke by stroke, is won in 23 plies", () => {
  const square = places("01 11 21 02 12 22 03 13 23").reduce(withPoint, EMPTY_DRAFT);
  const straight = ["01 21", "02 22", "03 23", "01 03", "21 23", "10 14"];
  const board = ruled(square, ...straight, "01 23", "21 03", "10 01", "10 21", "14 03", "14 23");
  const rules = rulesOfDraft(set(set(board, "white", "01 10 21"), "black", "12"));
  expect(rules.lines).toHaveLength(presetRules().lines.length);
  expect(solve(rules).value(startPosition(rules)).plies).toBe(23);
});

test("a point set on a line is a stop on it, and ruling a line again rubs it out", () => {
  const line = withPoint(ruled(EMPTY_DRAFT, "00 22"), [1, 1]);
  expect(linesOf(line)).toEqual(["13", "23"]);
  expect(linesOf(ruled(line, "22 00"))).toEqual([]);
  expect(linesOf(ruled(line, "11 00", "00 22"))).toEqual(["13", "23"]);
  expect(linesOf(ruled(line, "00 33"))).toEqual(["13", "23", "24"]);
});

test("each hindrance is named in turn, and then the points that are cut off", () => {
  const points = places("00 01 02 10").reduce(withPoint, EMPTY_DRAFT);
  const joined = ruled(points, "00 02");
  const hunted = set(set(joined, "white", "00"), "black", "02");
  const drafts = {
    points: EMPTY_DRAFT,
    lines: points,
    white: joined,
    black: set(joined, "white", "00"),
    escaped: set(hunted, "escape", "02"),
    trapped: { ...set(hunted, "white", "01"), first: "black" },
    "white-stuck": set(set(joined, "white", "02"), "black", "00"),
  };
  expect(Object.values(drafts).map(hindranceOf)).toEqual(Object.keys(drafts));
  expect([hindranceOf(hunted), cutOffPoints(rulesOfDraft(hunted))]).toEqual([null, ["4"]]);
});

test("named positions follow their points, and go when the board cannot have them", () => {
  const french = presetRules();
  expect(rulesOfDraft(edits.numberedInRows(french)).named.Line).toBe("3,6,9/11");
  expect(Object.keys(rulesOfDraft(edits.withoutPoint(french, "9")).named)).toEqual(["Line", "Arrow", "Front"]);
  expect(rulesOfDraft(withToggled(french, "white", [1, 1])).named).toEqual({});
});

test("any run of edits leaves a draft that is stored and read back unchanged", () => {
  const place = fc.tuple(fc.nat(3), fc.nat(3));
  const edit = fc.tuple(fc.nat(8), place, place, fc.nat());
  const apply = (draft, [kind, one, other, pick]) => {
    const names = Object.keys(draft.points);
    const name = names[pick % names.length];
    if (kind < 3) return withToggled(draft, ["white", "black", "escape"][kind], one);
    if (kind < 5 || !name) return String(one) === String(other) ? draft : withLineToggled(draft, one, other);
    if (kind === 5) return edits.withoutPoint(draft, name);
    if (kind === 6) return edits.withPointMoved(draft, name, one);
    return kind === 7 ? edits.numberedInRows(draft) : edits.namedAsSquares(draft);
  };
  const start = fc.constantFrom(EMPTY_DRAFT, presetRules(), presetRules("bear"));
  fc.assert(
    fc.property(start, fc.array(edit, { maxLength: 25, size: "max" }), (first, run) => {
      const draft = run.reduce(apply, first);
      expect(readDraft(JSON.parse(JSON.stringify(draft)))).toEqual(draft);
      expect(new Set(draft.lines.map((line) => String(line.toSorted()))).size).toBe(draft.lines.length);
      expect(() => hindranceOf(draft)).not.toThrow();
    }),
    { numRuns: 100 },
  );
});
