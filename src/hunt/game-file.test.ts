import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf } from "../testing/errors.js";
import { anyRules, french, gridFile, position } from "../testing/hunt-boards.js";
import { strokesOf } from "./drawing.js";
import { createRules, parseRules } from "./game-file.js";
import { mirrorOf } from "./mirror.js";
import { nameOf } from "./named.js";
import { PRESET_NAMES, presetRules } from "./presets.js";

const TEXT = `{"points":{"A":[1,0],"1":[0,1],"2":[1,1],"3":[2,1]},
 "lines":[["A","1"],["A","2"],["A","3"],["1","2"],["2","3"]], "white":["A","1"],"black":"3"}`;
const small = JSON.parse(TEXT);

const lineSet = (lines) => lines.map((ends) => [...ends].sort().join("-")).sort();

test("defaults are filled in", () => {
  expect(parseRules(TEXT)).toMatchObject({
    first: "white",
    retreat: false,
    escape: [],
    repetition: 3,
    moveLimit: null,
  });
});

test("rules are a game file that reads back as itself", () => {
  fc.assert(fc.property(anyRules(), (rules) => void expect(parseRules(JSON.stringify(rules))).toEqual(rules)));
});

test.each([
  ["a BOM and CRLF", `\ufeff${TEXT.replace("\n", "\r\n")}`],
  ["a title", `My "first" board: v2\n\n${TEXT}`],
  ["a comment and a trailing comma", TEXT.replace('"black":"3"', '/* "white": 1 */ "black":"3",')],
  ["non-breaking spaces", TEXT.replaceAll(",", ",\u00a0")],
  ["keys and points in another case", TEXT.replace('"white":["A"', '"White":["a"')],
  ["bare numbers for points", TEXT.replace('"black":"3"', '"black":3')],
])("a file with %s reads as the clean one", (_, text) => {
  expect(parseRules(text)).toEqual(parseRules(TEXT));
});

test.each([
  [{ lines: [["A", "Z"]] }, "unknown-point", "lines[0][1]"],
  [{ lines: [["A", "A"]] }, "line-to-itself", "lines[0]"],
  [{ white: ["A", "constructor"] }, "unknown-point", "white[1]"],
  [{ white: ["A", "A"] }, "point-taken", "white[1]"],
  [{ white: [] }, "too-small", "white"],
  [{ black: "1" }, "point-taken", "black"],
  [{ black: undefined }, "missing-field", "black"],
  [{ escape: ["9"] }, "unknown-point", "escape[0]"],
  [{ named: { Pin: "A,9/3" } }, "unknown-point", "named.Pin"],
  [{ named: { "\u001b[2J": "A,1/3" } }, "bad-position-name", "named.\ufffd[2J"],
  [{ points: { ...small.points, a: [5, 5] } }, "duplicate-name", "points.a"],
  [{ points: { ...small.points, "p/q": [5, 5] } }, "bad-point-name", "points.p/q"],
  [{ points: { ...small.points, P: [5] } }, "bad-coordinates", "points.P"],
  [{ points: gridFile(33, 32, 1).points }, "too-large", "points"],
  [{ repetition: 1 }, "too-small", "repetition"],
  [{ first: "red" }, "not-one-of", "first"],
  [{ retraet: true }, "unknown-field", "retraet"],
])("a bad file is refused, naming the field: %#", (change, code, field) => {
  const error = errorOf(() => parseRules(JSON.stringify({ ...small, ...change })));
  expect([error.code, error.place.field]).toEqual([code, field]);
});

test("a point defined twice is refused, though JSON would keep the second", () => {
  const error = errorOf(() => parseRules(TEXT.replace('"3":[2,1]', '"3":[2,1],"\\u0033":[9,9]')));
  expect(error).toMatchObject({ code: "duplicate-name", place: { field: "points.3" } });
});

test("the French and bear boards have their published lines", () => {
  const frenchLines = "A1 A2 A3 12 23 45 56 78 89 14 25 36 47 58 69 15 35 57 59 7B 8B 9B".split(" ");
  const bearLines =
    "0:1,2,3 1:3,4 2:3,6 3:5 4:7,8 5:9,10,11 6:12,13 7:8,14 8:9,14 9:10,15 10:11,15 11:12,15 12:13,16 13:16 14:18 15:17 16:19 17:18,19,20 18:20 19:20"
      .split(" ")
      .map((entry) => entry.split(/[:,]/))
      .flatMap(([from, ...others]) => others.map((to) => [from, to]));
  expect(lineSet(french.lines)).toEqual(lineSet(frenchLines));
  expect(lineSet(presetRules("bear").lines)).toEqual(lineSet(bearLines));
});

test("the bear's rim is drawn as a circle", () => {
  const { path } = strokesOf(presetRules("bear")).find(({ from, to }) => from === "2" && to === "6");
  expect(path.length).toBeGreaterThan(8);
  for (const [x, y] of path) expect([Math.round(Math.hypot(x, y) * 10), x > 0, y < 0]).toEqual([120, true, true]);
});

test("a mirror is found from the geometry, and only where it is a symmetry of the game", () => {
  expect(PRESET_NAMES.filter((name) => !mirrorOf(presetRules(name)))).toEqual([
    "wolf-and-sheep",
    "wolf-and-sheep-6",
    "wolf-and-sheep-10",
    "wolf-and-sheep-12",
  ]);
  for (const change of [{ escape: ["1"] }, { lines: french.lines.filter((ends) => String(ends) !== "1,5") }]) {
    expect(nameOf(createRules({ ...french, ...change }), position("4,5,9/7 b"))).toBeNull();
  }
});
