import "../../testing/page-in-node.js";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { presetRules } from "../../hunt/presets.js";
import { convertPuzzle, makePuzzle, PUZZLE_FORMS } from "../../solitaire/index.js";
import { errorOf } from "../../testing/errors.js";
import { digest } from "../kit/share/digest.js";
import { ATTAINMENTS } from "../problems/attempt.js";
import { readResultCode, resultCode } from "./result-code.js";
import { formatSet, parseSet, problemKey } from "./set-file.js";
import { packSet, readSet, unpackSet } from "./set-link.js";

const PROBLEMS = [
  { task: "sure-cell", question: '<b>Где</b> "он"? 🚢\n=1+1', rules: "endgame-5", position: "c3 miss" },
  { task: "no-miss", rules: { width: 5, height: 5, fleet: [3], salvo: 3 }, position: "a1 b2 c3: 2 miss, 1 hit" },
  { task: "hit-in", shots: 18, rules: { width: 6, height: 6, fleet: [["##", "#."]] } },
  { task: "who-wins", position: "4,5,6/8 b" },
  { task: "win", side: "black", rules: { ...presetRules(), black: "B" }, position: "1,3,A/8 w" },
  { task: "puzzle", puzzle: { fleet: [3, 2, 1], rows: [3, 0, 2, 1], columns: [2, 1, 2, 1] } },
];
const fileOf = (changes = {}) =>
  JSON.stringify({ kletka: "problems", version: 1, title: "7Б", problems: PROBLEMS, ...changes });
const SET = parseSet(fileOf());
const KEYS = SET.problems.map(problemKey);

test("a set comes back whole from its file, and from its link in a message", () => {
  expect(SET.problems[0].question).toBe(PROBLEMS[0].question);
  expect(parseSet(formatSet(SET))).toEqual(SET);
  expect(readSet(`Homework (https://school.test/k/#/solve/2?set=${packSet(SET)}).`).set).toEqual(SET);
  expect(unpackSet(`${packSet(SET)}.`)).toEqual(SET);
});

test("links and keys that have been given out keep their meaning", () => {
  const { title, problems } = unpackSet(
    "VZAxbsMwDEX3nMJgVrlF0CYIvBRdeoEMHQIPsk1bhGUplagEreG7l3aDNNkk8v_HT47QW-ReQwGn4CuLQwQFZwyRvINio4CJLUr7I1Cjv6V50xXH1QhfCSMvWvg0GDAbUuRMZ9HQKavwTQysYy_tmALmNVorpZAsCgDQNZ0eMN_OXB_pSqpfsoFihEnJhKvdEOfkRBeNZ_Fu9jfMCBdq2ECxU2CQOsPLs7WI8joeYb0W3_oJylJBZX3dYyN1-bBPtSHXCd-hbD3jtT37ZXMZ5Pm90zK14JBQ5JL-kFx_oB85SattxOkh-EPiy19caubzVVbX_d3mbUBXm3wgS6zDctd_zKvaqt3zPqtgWpXT6hc924C",
  );
  expect([title, problems.map(problemKey)]).toEqual(["Friday", ["6292A4CT5CK7", "26P4XP29C3PA", "7TE3X636M9M6"]]);
});

test("a link that is cut short or mistyped anywhere is refused", () => {
  const packed = packSet(SET);
  for (let at = 0; at < packed.length; at += 7) {
    const mistyped = packed.slice(0, at) + (packed[at] === "q" ? "r" : "q") + packed.slice(at + 1);
    for (const text of [packed.slice(0, at), mistyped])
      expect(errorOf(() => unpackSet(text)).code).toBe("damaged-set-link");
  }
});

test("a link that would unpack to more than a file may hold is refused", () => {
  const body = Buffer.from(deflateSync(new Uint8Array(5e6).fill(32))).toString("base64url");
  expect(errorOf(() => unpackSet(body + digest(body, 4))).code).toMatch(/not-a-set|damaged-set-link/);
});

test.each([
  ["a1 miss", "not-a-set", undefined],
  ['{"version":1,"game":"sea"}', "not-a-set", undefined],
  [fileOf().slice(0, -20), /json/, undefined],
  [fileOf({ version: 2, problems: "of another shape" }), "newer-set", undefined],
  [fileOf({ problems: [{ task: "dance" }] }), "not-one-of", "problems[0].task"],
  [fileOf({ problems: [PROBLEMS[0], { task: "hit-in" }] }), "missing-field", "problems[1].shots"],
  [fileOf({ problems: [{ task: "no-miss", qestion: "?" }] }), "unknown-field", "problems[0].qestion"],
  [fileOf({ problems: [{ task: "who-wins", position: "1,2/Z w" }] }), "unknown-point", "problems[0].position"],
  [fileOf({ problems: [{ task: "no-miss", rules: "toString" }] }), "not-one-of", "problems[0].rules"],
  [fileOf({ problems: new Array(61).fill(PROBLEMS[0]) }), "too-large", "problems"],
])("a bad file names its fault, case %#", (text, code, field) => {
  const error = errorOf(() => parseSet(text));
  expect([error.code, error.place.field]).toEqual([expect.stringMatching(code), field]);
});

test("a problem's key outlives a rewording, but not a change of task", () => {
  expect(problemKey({ ...SET.problems[2], question: "Other words" })).toBe(KEYS[2]);
  expect(problemKey({ ...SET.problems[2], given: { ...SET.problems[2].given, shots: 19 } })).not.toBe(KEYS[2]);
});

test("a result's code is read from any keyboard, for the edition that it was made for", () => {
  const attainments = KEYS.map((_, index) => ATTAINMENTS[(index + 3) % 4]);
  const code = resultCode({ keys: KEYS }, attainments);
  expect(code).toMatch(/^\w{4}-\w{4}$/);
  const russian = code.replace(/[A-Z]/g, (sign) => "асенкмртх"["ACEHKMPTX".indexOf(sign)]).replace("-", " ");
  const read = readResultCode(
    russian,
    [KEYS.toReversed(), KEYS.slice(1), KEYS].map((keys) => ({ keys })),
  );
  expect(KEYS.map((key) => read[key])).toEqual(attainments);
  expect(readResultCode(code, [{ keys: KEYS.toReversed() }, { id: "6A", keys: KEYS }])).toBeNull();
});

test("a result's code with one wrong sign is refused", () => {
  const code = resultCode({ keys: KEYS }, ["clean", "tried"]).replace("-", "");
  for (const [at, right] of [...code].entries()) {
    for (const sign of "ACEHKMPTX2345679".replace(right, "")) {
      const typed = code.slice(0, at) + sign + code.slice(at + 1);
      expect(readResultCode(typed, [{ keys: KEYS }])).toBeNull();
    }
  }
});

test("puzzles in any form make a set, each once, and other text is no set", () => {
  const [one, two] = [0, 1].map((index) => makePuzzle({ grade: "easy", size: 6, seed: 1, index }));
  for (const form of PUZZLE_FORMS) {
    const { set } = readSet([one, two, one].map((puzzle) => convertPuzzle(puzzle, form)).join("\n"));
    expect(unpackSet(packSet(set)).problems.map(({ given }) => given.clues)).toEqual([one.clues, two.clues]);
  }
  for (const text of ["Dear diary", '{"kletka":"backup"}']) expect(errorOf(() => readSet(text)).code).toBe("not-a-set");
});
