import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Meter } from "../../core/budget.js";
import { describeStep, stepPhrases } from "../../i18n/solitaire-steps.js";
import { errorOf } from "../../testing/errors.js";
import { bruteSolutions, isSolution, smallPuzzles } from "../../testing/solitaire-brute-force.js";
import { makePuzzle } from "../make.js";
import { checkedMarks, withMark, withSettled } from "../marks.js";
import { createPuzzle } from "../puzzle-file.js";
import { solvePuzzle } from "../solver/solve.js";
import { clashOn, RULES, settle } from "./chain.js";
import { explainPuzzle } from "./explain.js";
import { hintFor } from "./hint.js";
import { LongTrials } from "./long-trial.js";
import { Sheet } from "./sheet.js";
import { TECHNIQUES } from "./step.js";
import { plainProbes, plainTrial } from "./trial.js";

const meter = () => new Meter({ budget: { work: Number.POSITIVE_INFINITY } });
const holds = ({ water, ship }, solution) =>
  water.every((cell) => solution[cell] === ".") && ship.every((cell) => solution[cell] === "#");
const fits = (marks) => (solution) =>
  [...marks].every((mark, cell) => mark === "." || (mark === "#") === (solution[cell] === "#"));

const phrases = new Set();
function expectWords(reason) {
  if (phrases.has(reason.phrase)) return;
  phrases.add(reason.phrase);
  for (const language of ["en", "ru"]) expect(describeStep(reason, language)).toMatch(/^\p{Lu}[^{}]+\.$/u);
}

/** A random puzzle with a few random marks, right or wrong. */
const boards = fc.tuple(smallPuzzles(), fc.array(fc.nat(), { maxLength: 6 })).map(([file, picks]) => {
  const puzzle = createPuzzle(file);
  let marks = checkedMarks(puzzle, "");
  for (const pick of picks) marks = withMark(puzzle, marks, [(pick >> 2) % marks.length], pick % 4 === 0 ? "#" : "~");
  return { puzzle, marks, solutions: bruteSolutions(file).filter(fits(marks)) };
});

function expectSound(step, solutions) {
  expectWords(step);
  const settles = step.water.length + step.ship.length > 0;
  if (!settles || !solutions.every((solution) => holds(step, solution))) expect.fail(JSON.stringify(step));
  if (step.refutation) expectWords(step.refutation.clash);
}

/** Replays a trial on a sheet: with the supposition and its steps, the named rule is really broken. */
function expectRefuted(before, { water, ship, refutation }) {
  const sheet = before.copy();
  settle(sheet, { water: ship, ship: water });
  for (const step of refutation.steps) {
    if (step.refutation) expectRefuted(sheet, step);
    expect([...step.water, ...step.ship].every((cell) => sheet.isBlank(cell))).toBe(true);
    settle(sheet, step);
  }
  expect(clashOn(sheet)()).toEqual(refutation.clash);
}

describe("on random small boards", () => {
  test("every rule's every step holds in all the solutions, and a clash leaves none", () => {
    const used = new Set();
    const check = ({ puzzle, marks, solutions }) => {
      const sheet = Sheet.of(puzzle, marks);
      for (let first = true; first; ) {
        const clash = clashOn(sheet);
        if (clash) {
          expectWords(clash());
          expect(solutions).toEqual([]);
          return;
        }
        first = null;
        for (const rule of RULES) {
          for (const target of rule.targets(sheet)) {
            const found = rule.apply(sheet, target);
            if (!found) continue;
            expectSound({ ...found, ...found.reason() }, solutions);
            if (solutions.length > 0) used.add(rule.technique);
            first ??= found;
          }
        }
        if (first) settle(sheet, first);
      }
      if (sheet.blankCount() === 0) expect(solutions).toHaveLength(1);
    };
    fc.assert(fc.property(boards, check), { numRuns: 150 });
    expect([...used, "trial"].sort()).toEqual(Object.keys(TECHNIQUES).sort());
  });

  test("a trial holds in all the solutions, and its refutation replays", () => {
    const check = ({ puzzle, marks, solutions }) => {
      const sheet = Sheet.of(puzzle, marks);
      if (solutions.length === 0 || sheet.blankCount() === 0) return;
      const probes = plainProbes(sheet, meter());
      const long = new LongTrials(meter()).next(sheet, probes);
      const isOpen = (cell) => new Set(solutions.map((solution) => solution[cell])).size > 1;
      expect(long === null).toBe(sheet.cellsOf(sheet.blanks).every(isOpen));
      for (const step of [plainTrial(sheet, probes, meter()), long].filter(Boolean)) {
        expectSound(step, solutions);
        expectRefuted(sheet, step);
      }
    };
    fc.assert(fc.property(boards, check), { numRuns: 100 });
  });

  test("a puzzle with one solution is explained to its last cell, and any other as far as it is forced", () => {
    const check = (file) => {
      const [puzzle, solutions] = [createPuzzle(file), bruteSolutions(file)];
      if (solutions.length > 1) {
        const { code, params } = errorOf(() => explainPuzzle(puzzle));
        expect(code).toBe("several-solutions");
        expect(params.grid).not.toBe(params.otherGrid);
        for (const grid of [params.grid, params.otherGrid]) expect(solutions).toContain(grid.replaceAll("/", ""));
      }
      const { steps, choice } = explainPuzzle(puzzle, { allowSeveral: true });
      let marks = checkedMarks(puzzle, "");
      for (const step of steps) {
        expect([...step.water, ...step.ship].every((cell) => marks[cell] === ".")).toBe(true);
        marks = withSettled(puzzle, marks, step);
      }
      const forced = [...solutions[0]].map((sign, cell) =>
        solutions.some((other) => other[cell] !== sign) ? "." : sign === "#" ? "#" : "~",
      );
      expect(marks).toBe(forced.join(""));
      expect(choice?.cells ?? []).toEqual(forced.flatMap((mark, cell) => (mark === "." ? [cell] : [])));
    };
    fc.assert(fc.property(smallPuzzles(), check), { numRuns: 70 });
  });

  test("those boards reached every sentence", () => {
    expect([...phrases, "searched"].sort()).toEqual(Object.keys(stepPhrases).sort());
  });
});

describe("a hint", () => {
  const puzzle = makePuzzle({ grade: "hard", size: 8, seed: 1 });
  const solution = solvePuzzle(puzzle).grids[0].join("");

  test("leads from a fresh board to the solution", () => {
    let marks = checkedMarks(puzzle, "");
    for (let hint = hintFor(puzzle); hint; hint = hintFor(puzzle, marks)) marks = withSettled(puzzle, marks, hint.step);
    expect(isSolution(puzzle, marks.replaceAll("~", ".").match(/.{8}/g))).toBe(true);
  });

  test("points first at a mistake, and refutes it", () => {
    const full = solution.replaceAll(".", "~");
    const cell = [...full].findIndex((mark, at) => mark === "#" && puzzle.clues.join("")[at] === ".");
    const hint = hintFor(puzzle, withMark(puzzle, full, [cell], "~"));
    expect(hint).toMatchObject({ kind: "mistake", cells: [cell], row: cell >> 3, trial: { ship: [cell] } });
    expect(hint.trial.refutation.clash.phrase).toBe("line-short");
  });
});

test("a column is named in the reader's letters", () => {
  const step = { phrase: "line-room", params: { axis: "column", line: "c", need: 2 } };
  expect(describeStep(step)).toBe("Column c lacks 2 ship cells, and has just that many blanks.");
  expect(describeStep(step, "ru")).toBe("В столбце в не хватает 2 палуб, и пустых клеток там ровно столько же.");
});
