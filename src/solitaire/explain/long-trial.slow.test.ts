import { expect, test } from "vitest";
import { describeStep } from "../../i18n/solitaire-steps.js";
import { withSettled } from "../marks.js";
import { puzzleFromCode } from "../notation/code.js";
import { solvePuzzle } from "../solver/solve.js";
import { explainPuzzle } from "./explain.js";
import { positionsSearched } from "./long-trial.js";

test("a trial that is too long to write out is a search, which tells its length", () => {
  const puzzle = puzzleFromCode("65544433332-156107072319-513344251536-144");
  const { steps } = explainPuzzle(puzzle);
  const marks = steps.reduce((soFar, step) => withSettled(puzzle, soFar, step), "");
  expect(marks).toBe(solvePuzzle(puzzle).grids[0].join("").replaceAll(".", "~"));
  const { clash } = steps.find(positionsSearched).refutation;
  expect(describeStep(clash)).toMatch(/a search through [\d,]+ positions/);
  expect(describeStep(clash, "ru")).toMatch(/перебор [\d\s]+ позици/);
});
