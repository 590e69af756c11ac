import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { anyJumpRules, anyRules, french, gridFile, position } from "../../testing/hunt-boards.js";
import { everyPosition, keyOf, referenceWins, successors } from "../../testing/hunt-reference.js";
import { boardOf } from "../board.js";
import { createRules } from "../game-file.js";
import { nameOf } from "../named.js";
import { formatMove } from "../notation/move.js";
import { legalMoves, positionAfter, startPosition } from "../position.js";
import { presetRules } from "../presets.js";
import { retrograde } from "./retrograde.js";
import { countPositions } from "./size.js";
import { createSolution } from "./solution.js";
import { keptSolution, solve } from "./solve.js";
import { stepTable } from "./step-table.js";
import { canSweep, sweep } from "./sweep.js";
import { WhiteSets } from "./white-sets.js";

const sum = (counts) => counts.reduce((total, count) => total + count, 0);

function solvedBy(solver, rules) {
  const board = boardOf(rules);
  const sets = new WhiteSets(board.names.length, board.pieces);
  return createSolution(rules, stepTable(rules, sets, solver(board, sets)), countPositions(rules));
}

function expectReferenceValues(solution) {
  const { rules } = solution;
  const wins = referenceWins(rules);
  const all = [...everyPosition(rules)];
  const undropped = [...everyPosition(rules, true)].filter(({ black }) => black === null);
  expect(
    [...all, ...undropped].filter((each) => solution.value(each).plies !== (wins.get(keyOf(each)) ?? null)),
  ).toEqual([]);
  expect(countPositions(rules)).toBe(BigInt(all.length));

  const counts = solution.winsByDistance();
  const listed = counts.flatMap((_, plies) => [...solution.positionsAt(plies)].map((each) => [keyOf(each), plies]));
  for (const each of undropped) wins.delete(keyOf(each));
  expect(sum(counts)).toBe(wins.size);
  expect(listed.sort()).toEqual([...wins].sort());

  const isZugzwang = (each) =>
    !wins.has(keyOf(each)) && wins.get(keyOf({ ...each, toMove: "black" })) > 0 && successors(rules, each).length > 0;
  const zugzwangs = all.filter((each) => each.toMove === "white" && isZugzwang(each));
  expect([...solution.zugzwangs()].map(keyOf).sort()).toEqual(zugzwangs.map(keyOf).sort());
}

describe("against a plain solver, on every position", () => {
  test("retrograde analysis of random boards", () => {
    fc.assert(fc.property(anyRules(), (rules) => expectReferenceValues(solvedBy(retrograde, rules))));
  });

  test("the layers of random boards with jumps and drops", () => {
    const agrees = (rules) => expectReferenceValues(solve(rules));
    fc.assert(fc.property(anyJumpRules(), agrees), { numRuns: 60 });
  });

  test("a board of more than 32 points, with jumps", () => {
    const rules = createRules({ ...gridFile(34, 1, 2), retreat: true, jumps: "chain", mustJump: true });
    expectReferenceValues(solve(createRules({ ...rules, lines: rules.lines.filter((_, index) => index % 5 !== 4) })));
  });

  test("the sweep of random boards where White only advances", () => {
    fc.assert(
      fc.property(anyRules({ advancing: true }), (rules) => {
        expect(canSweep(boardOf(rules))).toBe(true);
        expectReferenceValues(solvedBy(sweep, rules));
      }),
    );
  });

  test.each([
    ["the French board", french],
    ["a board whose rows need two words", createRules({ ...gridFile(11, 3, 2), escape: ["0_0"] })],
  ])("%s", (_, rules) => expectReferenceValues(solve(rules)));

  test.each([
    ["wolf-and-sheep", 4],
    ["wolf-and-sheep-10", 3],
  ])("the two solvers agree on all of %s with %i sheep", (name, sheep) => {
    const rules = presetRules(name);
    const board = boardOf(createRules({ ...rules, white: rules.white.slice(0, sheep) }));
    const sets = new WhiteSets(board.names.length, sheep);
    const [one, other] = [sweep(board, sets), retrograde(board, sets)];
    let differences = 0;
    for (let rank = 0; rank < sets.count; rank++) {
      for (const black of board.names.keys()) if (one(rank, black) !== other(rank, black)) differences++;
    }
    expect(differences).toBe(0);
  });
});

test("the French table agrees with the referee's own moves", () => {
  const solution = solve(french);
  for (const each of everyPosition(french)) {
    const next = legalMoves(french, each).map((move) => solution.value(positionAfter(each, move)).plies ?? Infinity);
    const best = each.toMove === "white" ? Math.min(...next) : Math.max(-1, ...next);
    expect(solution.value(each).plies ?? Infinity).toBe(best + 1);
  }
});

describe("published values", () => {
  test.each([
    ["french-military", 23, 2640, 439],
    ["hare-and-hounds", 23, 2640, 438],
    ["hare-and-hounds-17", 39, 19040, 2730],
    ["bear", 39, 47880, 47880],
  ])("%s: White in %i plies; of %i positions, %i won", (name, plies, positions, won) => {
    const rules = presetRules(name);
    const solution = solve(rules);
    expect(solution.value(startPosition(rules))).toEqual({ winner: "white", plies });
    expect([countPositions(rules), sum(solution.winsByDistance())]).toEqual([BigInt(positions), won]);
  });

  test("hare-and-hounds-23: White in 65, but Black wins by moving first", () => {
    const rules = presetRules("hare-and-hounds-23");
    const values = ["1,A,3/B w", "1,A,3/B b"].map((text) => solve(rules).value(position(text, rules)).plies);
    expect(values).toEqual([65, null]);
  });

  test("wolf-and-sheep: White in 44 from any wolf start", () => {
    const rules = presetRules("wolf-and-sheep");
    const solution = solve(rules);
    const values = ["b8", "d8", "f8", "h8"].map((black) => solution.value({ ...startPosition(rules), black }).plies);
    expect(values).toEqual([44, 44, 44, 44]);
  });

  test.each([
    ["wolf-and-sheep-6", { winner: "black", plies: null }],
    ["wolf-and-sheep-10", { winner: "white", plies: 72 }],
  ])("%s", (name, value) => {
    expect(solve(presetRules(name)).value(startPosition(presetRules(name)))).toEqual(value);
  });

  test("the first moves of the French game, best first, and its longest win", () => {
    const solution = solve(french);
    const moves = solution.moves(startPosition(french)).map(({ move, plies }) => `${formatMove(move)} ${plies}`);
    expect(moves).toEqual(["A-2 22", "1-2 26", "3-2 26", "1-4 null", "3-6 null"]);
    expect(solution.winsByDistance().length - 1).toBe(28);
  });

  test.each([
    ["Trapezium", "5,6,7/9", "4,5,9/7", 6],
    ["Unit", "1,5,9/8", "3,5,7/8", 8],
    ["Line", "2,5,8/B", "2,5,8/B", 12],
    ["Quasi-unit", "1,5,6/9", "3,4,5/7", 16],
    ["Arrow", "1,3,5/8", "1,3,5/8", 18],
    ["Front", "4,5,6/8", "4,5,6/8", null],
  ])("%s and its mirror image", (name, placement, image, plies) => {
    for (const text of [placement, image]) {
      expect(nameOf(french, position(`${text} b`))).toEqual({ name, mirrored: text !== placement });
      expect(["w", "b"].map((side) => solve(french).value(position(`${text} ${side}`)).plies)).toEqual([null, plies]);
    }
  });

  test("42 zugzwangs, five of the named positions among them", () => {
    const zugzwangs = [...solve(french).zugzwangs()];
    const names = new Set(zugzwangs.flatMap((each) => nameOf(french, each)?.name ?? []));
    expect(zugzwangs).toHaveLength(42);
    expect([...names].sort()).toEqual(["Arrow", "Line", "Quasi-unit", "Trapezium", "Unit"]);
  });
});

test("the sweep is chosen by the board's shape, not its name", () => {
  const wolf = presetRules("wolf-and-sheep-6");
  const sweeps = (change) => canSweep(boardOf(createRules({ ...wolf, ...change })));
  expect([{}, { retreat: true }, { lines: [...wolf.lines, ["a1", "c1"]] }].map(sweeps)).toEqual([true, false, false]);
});

test.each([127, 128, 600])("a chase down a corridor of %i points outgrows no counter", (length) => {
  const rules = createRules(gridFile(1, length, 1));
  // Black is driven to the end, and is trapped there only if the gap is of the right parity.
  const chase = { white: ["0_0"], black: `0_${length - 1}`, toMove: length % 2 === 0 ? "black" : "white" };
  expect(solve(rules).value(chase).plies).toBe(2 * (length - 2) - Number(chase.toMove === "white"));
});

describe("games with jumps", () => {
  const values = JSON.parse(readFileSync(new URL("../../testing/hunt-jump-values.json", import.meta.url), "utf8"));
  const pliesOf = (name, changes) => {
    const rules = createRules({ ...presetRules(name), ...changes });
    return solve(rules).value(startPosition(rules)).plies;
  };

  test.each(["kaooa", "len-choa"])("%s has the values that another program found", (name) => {
    const solution = solve(presetRules(name));
    const found = Object.keys(values[name]).map((text) => [text, solution.value(position(text, solution.rules)).plies]);
    expect(Object.fromEntries(found)).toEqual(values[name]);
  });

  test("six crows lose if jumps are free, and five leopards still win", () => {
    expect(pliesOf("kaooa", { hand: 6, mustJump: false })).toBeNull();
    expect(pliesOf("len-choa", { hand: 5 })).toBe(21);
  });

  test("Fox and Geese is refused at once", () => {
    expect(errorOf(() => solve(presetRules("fox-and-geese"))).params.count).toBe(53_445_456_504);
  });

  test("a table is kept, and solved again if it is damaged or belongs to other rules", () => {
    const rules = createRules({ ...presetRules("catch-the-hare"), white: [], hand: 6, fewest: 6 });
    const shelf = new Map();
    const cache = { read: (name) => shelf.get(name)?.slice(), write: (name, bytes) => shelf.set(name, bytes.slice()) };
    const wasSolved = (game = rules) => {
      let reports = 0;
      const wins = solve({ ...game }, { cache, onProgress: () => reports++ }).winsByDistance();
      return { solved: reports > 0, wins };
    };
    const first = wasSolved();
    const six = createRules({ ...rules, black: "a1" });
    expect(wasSolved(six)).toEqual({ ...first, solved: false });
    const [[name, bytes]] = shelf;
    bytes[bytes.length >> 1] ^= 1;
    expect(wasSolved(six)).toEqual({ ...first, solved: true });
    expect(keptSolution(six, cache)).not.toBeNull();
    expect(keptSolution(createRules({ ...six, mustJump: true }), { ...cache, read: () => shelf.get(name) })).toBeNull();
    expect(keptSolution(six, { ...cache, read: () => shelf.get(name).slice(0, -3) })).toBeNull();
  });
});

describe("limits", () => {
  test("a board with too many positions is refused with its size and the limit", () => {
    expect(errorOf(() => solve(createRules(gridFile(8, 8, 5)))).message).toContain(
      "899,692,416 positions, and the solver's limit is 250,000,000",
    );
    expect(errorOf(() => solve(createRules(gridFile(32, 32, 500)))).code).toBe("far-too-many-positions");
    expect(errorOf(() => solve(createRules(gridFile(10, 10, 96)))).code).toBe("board-too-crowded");
    expect(errorOf(() => solve(french, { maxPositions: 2000 })).params).toMatchObject({ count: 2640, limit: 2000 });
  });

  test.each(["wolf-and-sheep", "bear"])("solving %s reports progress, and stops if the callback throws", (name) => {
    const seen = [];
    const onProgress = (done) => {
      if (seen.push(done) === 3) throw new Error("stop");
    };
    expect(() => solve(presetRules(name), { onProgress })).toThrow("stop");
    expect(seen[2]).toBeGreaterThan(seen[0]);
  });

  test("a position that is not on the board is refused", () => {
    expect(errorOf(() => solve(french).value({ white: ["1"], black: "5", toMove: "white" })).code).toBe(
      "wrong-piece-count",
    );
  });
});
