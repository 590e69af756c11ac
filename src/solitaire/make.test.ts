import { describe, expect, test } from "vitest";
import { errorOf } from "../testing/errors.js";
import { isSolution } from "../testing/solitaire-brute-force.js";
import { createPuzzle, dailyPuzzle, explainPuzzle, GRADES, makePuzzle, puzzleCode, solvePuzzle } from "./index.js";
import PINNED from "./made-puzzles.json";

function* withOneClueLess(puzzle) {
  const signs = [...puzzle.clues.join("")];
  for (const [cell, sign] of signs.entries()) {
    const clues = signs
      .with(cell, ".")
      .join("")
      .match(new RegExp(`.{${puzzle.width}}`, "g"));
    if (sign !== ".") yield createPuzzle({ ...puzzle, clues });
  }
}

test.each(GRADES.flatMap((grade) => [6, 9, 11].map((size) => [grade, size])))(
  "a puzzle of grade %s and size %i has one solution, that grade and no spare clue",
  (grade, size) => {
    const puzzle = makePuzzle({ grade, size, seed: 7 });
    const { solutions, grids } = solvePuzzle(puzzle);
    expect([puzzle.width, puzzle.height, solutions]).toEqual([size, size, 1n]);
    expect(isSolution(puzzle, grids[0])).toBe(true);
    expect(explainPuzzle(puzzle).grade).toBe(grade);
    for (const harder of withOneClueLess(puzzle)) {
      if (solvePuzzle(harder, { limit: 2 }).solutions !== 1n) continue;
      expect(GRADES.indexOf(explainPuzzle(harder).grade)).toBeGreaterThan(GRADES.indexOf(grade));
    }
  },
);

test("with the techniques held to a grade, trials take the place of the others", () => {
  const { steps } = explainPuzzle(makePuzzle({ grade: "hard", size: 6, seed: 1 }), { upTo: "easy" });
  const others = steps.filter(({ technique }) => !["full-line", "line-room", "corners", "ends"].includes(technique));
  expect(new Set(others.map(({ technique }) => technique))).toEqual(new Set(["trial"]));
});

// People compare daily results and print worksheets again, so never rewrite made-puzzles.json. If a new technique
// changes these, keep it out of the maker.
describe("in every release", () => {
  test("a date has the same puzzle", () => {
    const made = Object.keys(PINNED.days).map((day) => [day, puzzleCode(dailyPuzzle(day))]);
    expect(Object.fromEntries(made)).toEqual(PINNED.days);
  });

  test("a seed has the same puzzle", () => {
    for (const { code, ...options } of PINNED.seeds) expect(puzzleCode(makePuzzle(options))).toBe(code);
  });
});

test("a date that does not exist, or a budget that runs out, is refused", () => {
  expect(errorOf(() => dailyPuzzle("2027-02-30")).code).toBe("not-a-day");
  expect(errorOf(() => makePuzzle({ grade: "expert", seed: 1, budget: { work: 1000 } })).code).toBe("search-too-long");
});

test.each([
  [{ width: 5, height: 9, grade: "medium" }],
  [{ width: 12, height: 4, fleet: [2, 6, 2, 3, 1], grade: "easy" }],
  [{ size: 7, fleet: [3, 3, 3, 2, 2, 2], grade: "hard" }],
  // This fleet fills the board, which no scattering would find.
  [{ size: 9, fleet: new Array(25).fill(1), grade: "easy" }],
])("any board and fleet: %j", (options) => {
  const puzzle = makePuzzle({ ...options, seed: 1 });
  const { size, width = size, height = size, fleet = puzzle.fleet, grade } = options;
  expect(puzzle).toMatchObject({ width, height, fleet: fleet.toSorted((a, b) => b - a) });
  const { solutions, grids } = solvePuzzle(puzzle);
  expect([solutions, isSolution(puzzle, grids[0]), explainPuzzle(puzzle).grade]).toEqual([1n, true, grade]);
});

test("a fleet that cannot fit, or a grade that it cannot reach, is told", () => {
  for (const fleet of [[7], [6, 6, 6, 1], new Array(10).fill(1)]) {
    expect(errorOf(() => makePuzzle({ size: 6, fleet, seed: 1 })).code).toBe("fleet-too-large");
  }
  expect(errorOf(() => makePuzzle({ size: 6, fleet: [3], grade: "expert", seed: 1 })).code).toBe("no-such-puzzle");
});
