import fc from "fast-check";
import { expect, test } from "vitest";
import { LATIN_LETTERS } from "../../core/letters.js";
import { PuzzleNarrator } from "../../i18n/solitaire-reasons.js";
import { translator } from "../../i18n/translate.js";
import { bruteSolutions, smallPuzzles } from "../../testing/solitaire-brute-force.js";
import { falseClaims } from "../../testing/solitaire-claims.js";
import { earlierBoards, markBoard, newGame } from "../game.js";
import { makePuzzle } from "../make.js";
import { withMark } from "../marks.js";
import { puzzleFromCode } from "../notation/code.js";
import { withStroke } from "../notation/stroke.js";
import { GRADES } from "../puzzle.js";
import { createPuzzle } from "../puzzle-file.js";
import { solvePuzzle } from "../solver/solve.js";
import { explainPuzzle } from "./explain.js";
import { hintFor } from "./hint.js";
import { hintScenes, solutionScenes } from "./scenes.js";

const say = (puzzle, { saying }) => new PuzzleNarrator(translator("en"), LATIN_LETTERS, puzzle.width).say(saying);
const hintOn = (game) => hintFor(game.puzzle, game.marks, { earlier: earlierBoards(game) });
const changed = (one, other) => [...one].flatMap((mark, cell) => (mark === other[cell] ? [] : [cell]));

function expectTrue(puzzle, scenes) {
  for (const scene of scenes) {
    const { step, clash } = scene.saying;
    const reason = clash ?? (["why", "step"].includes(scene.saying.says) ? step : null);
    if (reason) expect(falseClaims(puzzle, scene.marks, reason), say(puzzle, scene)).toEqual([]);
  }
}

const made = GRADES.flatMap((grade) => [6, 7].map((size) => makePuzzle({ grade, size, seed: 3 })));
const unique = fc.oneof(
  fc.constantFrom(...made),
  smallPuzzles()
    .filter((file) => bruteSolutions(file).length === 1)
    .map(createPuzzle),
);

test("under random rules and wrong marks, a hint says only what is true of the board that it shows", () => {
  const seen = new Set();
  const check = (puzzle, picks) => {
    const solution = solvePuzzle(puzzle).grids[0].join("").replaceAll(".", "~");
    let game = newGame(puzzle);
    for (const pick of picks) {
      const cell = (pick >> 3) % solution.length;
      const mark = (solution[cell] === "#") === pick % 8 > 0 ? "#" : "~";
      game = markBoard(game, withMark(puzzle, game.marks, [cell], mark));
    }
    const hint = hintOn(game);
    if (!hint) return;
    const scenes = hintScenes(puzzle, game.marks, hint);
    expectTrue(puzzle, scenes);
    expect([scenes[0].marks, scenes.at(-1).marks]).toEqual([game.marks, game.marks]);
    for (const { saying } of scenes) seen.add((saying.clash ?? saying.step)?.phrase);
    if (hint.kind === "step") return;

    const wrongOn = (marks) => changed(marks, solution).filter((cell) => marks[cell] !== ".");
    expect(hint.cells).toEqual(wrongOn(game.marks));
    expect(earlierBoards(game).at(-hint.lastSound.strokes)).toBe(hint.lastSound.marks);
    expect(wrongOn(hint.lastSound.marks)).toEqual([]);
    // No mark comes or goes unless the words name it.
    const aside = changed(game.marks, scenes[1].marks);
    expect(aside).toEqual(hint.trial ? hint.cells.filter((cell) => cell !== hint.cell) : []);
    expect(say(puzzle, scenes[1]).includes("take away")).toBe(aside.length > 0);
    for (const [index, { marks }] of scenes.slice(2, -1).entries()) {
      const { water = [], ship = [] } = scenes[index + 1].settles ?? {};
      expect(new Set(changed(marks, scenes[index + 1].marks))).toEqual(new Set([...water, ...ship]));
    }
  };
  fc.assert(fc.property(unique, fc.noBias(fc.array(fc.nat(), { maxLength: 24, size: "max" })), check), {
    numRuns: 250,
  });
  expect(seen.size).toBeGreaterThan(15);
});

test("so does every scene of a solution, with its trials", () => {
  for (const puzzle of made) {
    for (const upTo of ["easy", "expert"])
      expectTrue(puzzle, solutionScenes(puzzle, explainPuzzle(puzzle, { upTo }).steps));
  }
});

test("after a guess and what followed from it, the hint supposes the guess, and knows the way back", () => {
  const puzzle = puzzleFromCode("4332221111-4033013123-4221132131-28o32l38-hard");
  const strokes = ["water 2 5", "water h3 j3 h4-j4 a6-d6 a7 a8-d8, ship c7", "ship b3", "water a4 c4", "water b"];
  const game = strokes.reduce(
    (soFar, stroke) => markBoard(soFar, withStroke(puzzle, soFar.marks, stroke, LATIN_LETTERS)),
    newGame(puzzle),
  );
  const hint = hintOn(game);
  expect(hint.lastSound).toEqual({ marks: earlierBoards(game)[2], strokes: 3 });
  const scenes = hintScenes(puzzle, game.marks, hint);
  expect(say(puzzle, scenes[1])).toMatch(/b3 (is|as) a ship/);
  expectTrue(puzzle, scenes);
});
