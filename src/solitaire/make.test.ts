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

test.each(GRADES.flatMap((grade) => [6, 9, 13].map((size) => [grade, size])))(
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
