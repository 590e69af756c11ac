import { expect, test } from "vitest";
import { createPuzzle } from "../../solitaire/index.js";
import { errorOf } from "../../testing/errors.js";
import { puzzleSvg } from "../index.js";

const puzzle = createPuzzle({ fleet: [3, 2, 1], rows: [3, 0, 2, null], columns: [2, 1, 2, 1] });
const count = (svg, name) => svg.split(`class="${name}"`).length - 1;

test("a bare puzzle shows its fleet and plain totals, and marks show what is met and broken", () => {
  const bare = puzzleSvg({ puzzle });
  expect([count(bare, "part"), count(bare, "total open")]).toEqual([6, 8]);
  const marked = puzzleSvg({ puzzle, marks: "###....#........" });
  expect(["total met", "total broken", "broken"].map((name) => count(marked, name))).toEqual([3, 1, 4]);
  expect(errorOf(() => puzzleSvg({ puzzle, marks: "#" })).code).toBe("bad-puzzle-marks");
});
