import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../core/limits.js";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { anyRules, french, playOut, position } from "../../testing/hunt-boards.js";
import { newGame } from "../game.js";
import { presetRules } from "../presets.js";
import { formatTree } from "./format-line.js";
import { formatMove } from "./move.js";
import { parseLine } from "./parse-line.js";
import { addPath, createTree, nodeAt, pathTo, promotePath, removePath } from "./tree.js";

const read = (text, from, rules = french) => parseLine(rules, text, from && position(from, rules));
const spelt = (moves) => moves.map(formatMove).join(" ");
const mainLine = (...args) => spelt(read(...args).moves);
const leaves = (tree) =>
  tree.nodes.flatMap(({ children }, index) => (children.length ? [] : spelt(pathTo(tree, index))));
const firstLine = (tree, index = 0) =>
  tree.nodes[index].children.length ? firstLine(tree, tree.nodes[index].children[0]) : pathTo(tree, index);
const path = (text) => read(text).moves;

describe("lines as people write them", () => {
  test.each([
    "A-2 5-9 3-5 9-B",
    "1. А-2 5-9 2. 3-5 9-Б",
    "1.а–2 5—9. 2.3-5! 9-б?!.",
    "\ufeffGame 7, 1870-71\r\n\r\n1.\u00a0A - 2\r\n1… 5-9\r\n2. 3-5\t2 ... 9-B",
    "A short game\n1) A-2, 5-9; 2) 3-5, 9-B",
    "The opening 1. A-2 again\n1. A-2 5-9 2. 3-5 9-B",
    "White wins by 1. A-2\n1... 5-9 2. 3-5 9-B",
    "1 A-2 5-9 2 3-5 9-B",
    "12. A-2 5-9 13. 3-5 13. ... 9-B",
    "1. A-2 (the piece on 3 waits, as in 1870-1871) 5-9 {not 5-5} 2. 3-5 9-B и так далее",
  ])("%j", (text) => expect(mainLine(text)).toBe("A-2 5-9 3-5 9-B"));

  test.each(["×", " ×", "x", " x", "Х", "#", "x!", "×."])("a closing %j, after a move with no number", (mark) => {
    expect(mainLine(`1 ... 9-8 2. 6-9 8-Б. 5-8${mark}`, "5,6,7/9 b")).toBe("9-8 6-9 8-B 5-8");
  });

  test.each([
    "1... d8-c7 2. a1-b2 c7-d6 3. b2-c3",
    "1. d8-c7 a1-b2 2. c7-d6 b2-c3",
    "1. d8-c7 2. a1-b2 c7-d6 3. b2-c3",
  ])("where Black begins: %j", (text) =>
    expect(mainLine(text, undefined, presetRules("wolf-and-sheep"))).toBe("d8-c7 a1-b2 c7-d6 b2-c3"),
  );

  test("a position on the first line is the start", () => {
    expect(mainLine("Ending\n5,6,7/9 b\n9-8 6-9")).toBe("9-8 6-9");
    expect(errorOf(() => read("5,6,7/9 b\n9-8", "1,3,5/8 b")).code).toBe("two-starts");
  });
});

describe("variations", () => {
  test("words are comments, and a number that goes back starts a sibling", () => {
    const { moves, tree } = read(
      `1. А-2 5-9 (1 ... 5-8. 2. 2-5, вот и "стрелка", а в ответ на 1 ... 5-6 - 2. 2-5 6-9. 3. 3-6 - квази-единица).
       2. 3-5 9-Б (можно 2 ... 9-8. 3. 2-3 и 2 ... 9-6. 3. 2-3 6-9. 4. 3-6). 3. 5-9 Б-7 (3 ... Б-8. 4. 2-5). 4. 1-5`,
    );
    expect(spelt(moves)).toBe("A-2 5-9 3-5 9-B 5-9 B-7 1-5");
    expect(leaves(tree)).toEqual([
      "A-2 5-8 2-5",
      "A-2 5-6 2-5 6-9 3-6",
      "A-2 5-9 3-5 9-8 2-3",
      "A-2 5-9 3-5 9-6 2-3 6-9 3-6",
      "A-2 5-9 3-5 9-B 5-9 B-8 2-5",
      spelt(moves),
    ]);
    expect(nodeAt(tree, path("A-2 5-8 2-5")).comment).toBe('вот и "стрелка", а в ответ на');
  });

  test.each([
    ["1. A-2 (1-2 5-8 (5-9)) 5-4", "A-2 5-4", ["1-2 5-8", "1-2 5-9", "A-2 5-4"]],
    ["1. A-2 5-9 (2. 3-5)", "A-2 5-9", ["A-2 5-9 3-5"]],
    ["1. A-2 (1. A-2 5-8) 5-9", "A-2 5-9", ["A-2 5-8", "A-2 5-9"]],
    ["1. A-2 5-9 2. 3-5 [2. 2-5 9-8, 1. 1-2] 9-8", "A-2 5-9 3-5 9-8", ["A-2 5-9 2-5 9-8", "1-2", "A-2 5-9 3-5 9-8"]],
    ["1. A-2 5-9, or else 1... 5-8 2. 2-5", "A-2 5-9", ["A-2 5-9", "A-2 5-8 2-5"]],
  ])("%j", (text, main, lines) => {
    expect([mainLine(text), leaves(read(text).tree)]).toEqual([main, lines]);
    expect(spelt(firstLine(read(text).tree)).startsWith(main)).toBe(true);
  });
});

describe("nothing is guessed", () => {
  test("the scan's slip is named, with the legal moves and its place", () => {
    const line = "1. 1-2 8-7 2. 9-8 7-4. 3. 2-1 4-7. 4. 1-4 7-Б. 5. 5-6 Б-7.\n6. 5-5 7-Б";
    const { message } = errorOf(() => read(line, "1,5,9/8 w"));
    expect(message).toMatch(/^line 2, column 4: White cannot play 5-5: .* 4-5, 6-5, 6-9, 8-9, 8-B\.$/);
  });

  test.each([
    ["Q-2\n5-9", "illegal-move", 1],
    ["Q-Z\nA-2", "illegal-move", 1],
    ["A2\n1-2", "stray-text", 1],
    ["A=2 5-9\n1-2", "stray-text", 1],
    ["1. A2 5-9", "stray-text", 4],
    ["1. A-2 59", "stray-text", 8],
    ["1. A-2 5 9", "stray-text", 8],
    ["1. A-2 5-", "stray-text", 8],
    ["1. A-2 (1. 12)", "stray-text", 12],
    ["1. A-2 5-9 (1... 5-B)", "illegal-move", 18],
    ["1. A-2 5-9 3. 3-5", "wrong-move-number", 12],
    ["1. A-2 5-9 1. 3-2", "wrong-move-number", 12],
    ["1. A-2 (5-9", "unclosed-bracket", 8],
    ["1. A-2 {5-9", "unclosed-bracket", 8],
    ["1. A-2) 5-9", "unopened-bracket", 7],
    [`A-2 ${"(".repeat(101)}`, "variations-too-deep", 105],
    ["only words", "no-moves", undefined],
  ])("%j", (text, code, column) => {
    const error = errorOf(() => read(text));
    expect([error.code, error.place.column]).toEqual([code, column]);
  });
});

describe("trees", () => {
  const { tree } = read("1. A-2 5-9 (1... 5-8 2. 2-5 {Arrow}) 2. 3-5");

  test("a change leaves the old tree as it was", () => {
    const written = [
      addPath(french, tree, path("1-2 5-8")),
      promotePath(tree, path("A-2 5-8")),
      removePath(tree, path("A-2 5-9")),
      tree,
    ].map((each) => formatTree(french, each));
    expect(written).toEqual([
      "1. A-2 (1. 1-2 5-8) 1... 5-9 (1... 5-8 2. 2-5 {Arrow}) 2. 3-5",
      "1. A-2 5-8 (1... 5-9 2. 3-5) 2. 2-5 {Arrow}",
      "1. A-2 5-8 2. 2-5 {Arrow}",
      "1. A-2 5-9 (1... 5-8 2. 2-5 {Arrow}) 2. 3-5",
    ]);
    expect(errorOf(() => addPath(french, tree, [{ from: "1", to: "9" }])).code).toBe("illegal-move");
  });

  test("any tree on any board reads back as it is written", () => {
    fc.assert(
      fc.property(anyRules(), fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), (rules, seeds) => {
        const from = playOut(newGame(rules), createRandom(seeds[0]), undefined, seeds[0] % 3).position;
        const lines = seeds.map((seed) => playOut(newGame(rules, from), createRandom(seed), undefined, 6).moves);
        const grown = lines.reduce((each, line) => addPath(rules, each, line), createTree(from));
        fc.pre(grown.nodes.length > 1);
        const text = formatTree(rules, grown);
        const again = parseLine(rules, text);
        expect([again.start, leaves(again.tree).sort()]).toEqual([from, leaves(grown).sort()]);
        expect(formatTree(rules, again.tree)).toBe(text);
      }),
    );
  });

  test("a very long line can be read, written and cloned", () => {
    const long = read("1-2 5-8 2-1 8-5 ".repeat(5000)).tree;
    expect(formatTree(french, structuredClone(long))).toMatch(/ 10000\. 2-1 8-5$/);
  });
});

test.each(["12.05.2024", "2024-05-12 at the club"])("a date is a title: %s", (title) => {
  expect(mainLine(`${title}\n1. A-2 5-9`)).toBe("A-2 5-9");
  expect(errorOf(() => read(`${title} 1. A-2\n5-9 2. 9-9`)).place.line).toBe(1);
});

test("a line past the limit of moves is refused", () => {
  expect(errorOf(() => read("1-2 5-4 2-1 4-5 ".repeat(LIMITS.huntLineMoves / 4 + 1))).code).toBe("too-many-moves");
});

describe("a record as chess players write it", () => {
  const sheep = presetRules("wolf-and-sheep-6");
  const readOn = (text) => {
    const { moves, remarks = [] } = parseLine(sheep, text);
    return [spelt(moves), ...remarks.map(({ code }) => code)];
  };

  test.each([
    ["1. d6-c5 a1-b2 0-1", "closing-result"],
    ["1. d6-c5 a1-b2\n½–½\n", "closing-result"],
    ["1. d6-c5 a1-b2 (1:0).", "closing-result"],
    ["1. dc5 ab2", "short-move"],
    ["1. c5 a1b2", "short-move"],
    ["```pgn\nClub final\n1. d6-c5 a1-b2\n```", "skipped"],
  ])("%j", (text, remark) => expect(readOn(text)).toEqual(["d6-c5 a1-b2", remark]));

  test("a short move must be the only one that fits, and a point in a sentence is no move", () => {
    expect(errorOf(() => readOn("1. c5 b2"))).toMatchObject({ code: "ambiguous-move", place: { column: 7 } });
    expect(errorOf(() => readOn("1. fc5")).code).toBe("not-a-move");
    expect(errorOf(() => readOn("1. d6-c5 0-1 a1-b2")).code).toBe("stray-text");
    expect(readOn("1. d6-c5 now b2 is free")).toEqual(["d6-c5"]);
  });
});
