import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../core/random.js";
import { errorOf } from "../testing/errors.js";
import { anyJumpRules, french, gridFile, played, playOut, position } from "../testing/hunt-boards.js";
import { keyOf, successors } from "../testing/hunt-reference.js";
import { newGame, playMove } from "./game.js";
import { createRules } from "./game-file.js";
import { canNeverTrap, hasRefuge } from "./hopeless.js";
import { formatTree } from "./notation/format-line.js";
import { formatMove, parseMove } from "./notation/move.js";
import { parseLine } from "./notation/parse-line.js";
import { formatPosition } from "./notation/position.js";
import { addPath, createTree } from "./notation/tree.js";
import { legalMoves, positionAfter } from "./position.js";
import { presetRules } from "./presets.js";
import { fromRecord, toRecord } from "./record.js";
import { solve } from "./solver/solve.js";
import { checkStrategy } from "./strategy/check.js";
import { findStrategy } from "./strategy/find.js";

const [kaooa, hare] = [presetRules("kaooa"), presetRules("catch-the-hare")];
const forced = createRules({ ...hare, mustJump: true });
const CHAIN = "a2,a4,a5,b1,b5,c2,c5,d5,e1,e4,e5/c3 b";

test("random games follow a plain referee, and read back from their records and their notation", () => {
  const holds = (rules, seed) => {
    const game = playOut(newGame(rules), createRandom(seed), undefined, 14);
    const solution = solve(rules);
    for (const each of game.positions) {
      const moves = legalMoves(rules, each);
      expect(moves.map((move) => keyOf(positionAfter(each, move))).sort()).toEqual(
        successors(rules, each).map(keyOf).sort(),
      );
      expect(moves.map((move) => parseMove(rules, each, formatMove(move)))).toEqual(moves);
      expect(position(formatPosition(each), rules)).toEqual(each);
      if (canNeverTrap(rules, each) || hasRefuge(rules, each)) expect(solution.value(each).winner).toBe("black");
    }
    expect(fromRecord(JSON.parse(JSON.stringify(toRecord(game)))).game).toEqual(game);
    const text = formatTree(rules, addPath(rules, createTree(game.positions[0]), game.moves));
    if (game.moves.length > 0) expect(parseLine(rules, text).moves).toEqual(game.moves);
  };
  fc.assert(fc.property(anyJumpRules(), fc.nat(), holds));
});

test("a rule at its default is left out, so an old game's rules are as they were", () => {
  const spelt = createRules({ ...french, jumps: "none", mustJump: false, hand: 0, fewest: 1 });
  expect(JSON.stringify(spelt)).toBe(JSON.stringify(french));
});

test.each(["c3:c1:a1", "C3 : C1 : A1", "c3xc1xa1", "c3×c1×a1", "c3-c1-a1", "c3 c1 a1", "3... с3:с1:а1!"])(
  "%s is a chain",
  (text) => {
    expect(parseMove(hare, position(CHAIN, hare), text)).toMatchObject({ landings: ["c1", "a1"], taken: ["c2", "b1"] });
  },
);

test.each(["c3:c1:a1", "c3 : c1 : a1", "c3 x c1 x a1", "c3 - c1 - a1", "c3xc1xa1"])(
  "%s is a chain in a line too",
  (text) => {
    const start = position(CHAIN, hare);
    const { moves } = parseLine(hare, `1... ${text}`, start);
    expect([parseMove(hare, start, text), ...moves].map(formatMove)).toEqual(["c3:c1:a1", "c3:c1:a1"]);
  },
);

test("in a line, a drop is never read as a step, nor an address as a drop", () => {
  expect(errorOf(() => parseLine(hare, "1. @b4")).params.why).toBe("emptyHand");
  expect(parseLine(kaooa, "1. @1 @2 as sent to ann@example.org 2. @A").moves).toHaveLength(3);
});

test("a line may start from a position with pieces in hand, and vary at a drop", () => {
  const { moves, tree } = parseLine(kaooa, "-/- w +7\n1. @1 (@A) @2 2.@B 2-A");
  expect(moves.map(formatMove)).toEqual(["@1", "@2", "@B", "2:A"]);
  expect(tree.nodes[0].children).toHaveLength(2);
  expect(formatPosition(position("1,A/3 b 5", kaooa))).toBe("1,A/3 b +5");
});

test.each([
  [forced, CHAIN, "c3:c1", "the chain cannot stop"],
  [forced, CHAIN, "c3-d3", "a jump is possible, and must be made"],
  [hare, CHAIN, "c3:e3", "no piece to jump over"],
  [hare, CHAIN, "c3:c1:b2", "in a straight line"],
  [hare, CHAIN.replace(/b$/, "w"), "@a1", "no piece in hand"],
  [hare, CHAIN.replace(/b$/, "w"), "a4:a2", "never jumps"],
  [french, "1,A,3/5 w", "@2", "no piece in hand"],
  [kaooa, "1/3 w +6", "1-2", "must be dropped first"],
  [kaooa, "1,A/2 b +5", "2:A", "must land on a free point"],
  [kaooa, "1,5/2 b +5", "2:A:4", "only one jump"],
])("an illegal move names its cause (%#)", (rules, from, move, cause) => {
  const error = errorOf(() => playMove(newGame(rules, position(from, rules)), move));
  expect(error.message).toContain(cause);
});

test.each([
  ["-/- w +8", "hand-too-large"],
  ["1,2/3 w +6", "too-many-pieces"],
])("%s is no position of Kaooa", (text, code) => expect(errorOf(() => position(text, kaooa)).code).toBe(code));

test("a board with jumps needs a straight line, and White needs a piece", () => {
  const bent = {
    points: { a: [0, 0], b: [1, 0], c: [2, 0.02] },
    lines: [
      ["a", "b"],
      ["b", "c"],
    ],
    white: ["b"],
    black: "a",
  };
  expect(errorOf(() => createRules({ ...bent, jumps: "single" })).code).toBe("no-straight-line");
  expect(createRules({ ...bent, points: { ...bent.points, c: [2, 0.017] }, jumps: "single" }).jumps).toBe("single");
  expect(errorOf(() => createRules({ ...bent, white: [] })).place.field).toBe("white");
});

test("Black wins by taking enough, and escapes only where its move ends", () => {
  expect(played("c3:c1:a1", hare, CHAIN).outcome).toEqual({ winner: "black", reason: "too-few" });
  const gated = createRules({ ...hare, fewest: 1, escape: ["c1"] });
  expect([played("c3:c1:a1", gated, CHAIN).outcome, played("c3:c1", gated, CHAIN).outcome.reason]).toEqual([
    null,
    "escaped",
  ]);
});

test.each([
  ["kaooa", 15],
  ["len-choa", 13],
])("the strategy for %s wins in %i plies", (name, plies) => {
  expect(checkStrategy(presetRules(name), findStrategy(solve(presetRules(name)))).plies).toBe(plies);
});

test("a position with too many chains is refused, and not listed for ever", () => {
  const file = { ...gridFile(11, 11, 61), jumps: "chain" };
  const white = Object.keys(file.points).filter((name) => (file.points[name][0] + file.points[name][1]) % 2 === 1);
  const rules = createRules({ ...file, white, first: "black" });
  expect(errorOf(() => newGame(rules)).code).toBe("too-many-jumps");
});
