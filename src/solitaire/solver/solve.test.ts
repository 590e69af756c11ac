import fc from "fast-check";
import { expect, test } from "vitest";
import { KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { bruteSolutions, isSolution, smallPuzzles } from "../../testing/solitaire-brute-force.js";
import { scatter } from "../layouts.js";
import { totalsOf } from "../make.js";
import { createPuzzle } from "../puzzle-file.js";
import { gridOf, solvePuzzle } from "./solve.js";

const barePuzzle = (side, fleet, seed) => {
  const board = { width: side, height: side };
  return totalsOf(fleet, gridOf(board, scatter(board, fleet, createRandom(seed))));
};

test("counts as a brute force does, and refuses only puzzles that have no solution", () => {
  const seen = new Set();
  const agrees = (file) => {
    const expected = bruteSolutions(file);
    let puzzle = null;
    try {
      puzzle = createPuzzle(file);
    } catch (error) {
      expect(error).toBeInstanceOf(KletkaError);
      seen.add("refused");
      expect(expected).toEqual([]);
      return;
    }
    seen.add(Math.min(expected.length, 3));
    for (const limit of [undefined, 1, 2]) {
      const { solutions, grids } = solvePuzzle(puzzle, { limit });
      expect(solutions).toBe(expected.length >= limit ? null : BigInt(expected.length));
      expect(new Set(grids.map(String)).size).toBe(Math.min(expected.length, limit ?? 2));
      for (const grid of grids) expect(expected).toContain(grid.join(""));
    }
  };
  fc.assert(fc.property(smallPuzzles({ lies: true }), agrees), { numRuns: 400 });
  expect(seen).toEqual(new Set(["refused", 0, 1, 2, 3]));
});

test("with every total hidden, it counts the layouts of the fleet", () => {
  const hidden = new Array(5).fill(null);
  const file = { fleet: [3, 2, 2, 1], rows: hidden, columns: hidden, clues: hidden.map(() => ".....") };
  expect(solvePuzzle(createPuzzle(file)).solutions).toBe(BigInt(bruteSolutions(file).length));
});

test.each([
  [15, [7, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
  [26, [26, 9, 4, 4, 2, 1]],
])("finds a solution on a board of %i with no clues", (side, fleet) => {
  const puzzle = barePuzzle(side, fleet, 1);
  expect(isSolution(puzzle, solvePuzzle(puzzle, { limit: 1 }).grids[0])).toBe(true);
});

test("past its budget it claims nothing", () => {
  const puzzle = barePuzzle(15, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1], 1);
  expect(errorOf(() => solvePuzzle(puzzle, { budget: { work: 1e6 } })).code).toBe("search-too-long");
});
