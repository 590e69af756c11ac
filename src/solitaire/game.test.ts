import fc from "fast-check";
import { expect, test } from "vitest";
import { junkAccepted } from "../testing/bad-arguments.js";
import { errorOf } from "../testing/errors.js";
import { allLayouts, bruteSolutions, smallPuzzles } from "../testing/solitaire-brute-force.js";
import * as solitaire from "./index.js";

const {
  createPuzzle,
  formatRecord,
  fromRecord,
  markBoard,
  newGame,
  noteHint,
  parseRecord,
  progressOf,
  toRecord,
  undo,
} = solitaire;
const FILE = { fleet: [3, 2, 1], rows: [3, 0, 2, 1], columns: [2, 1, 2, 1], clues: ["<...", "....", "....", "...."] };
const puzzle = createPuzzle(FILE);

test("a game is saved stroke by stroke, and undo keeps the hints", () => {
  const first = markBoard(newGame(puzzle, "2027-01-31"), "###~............");
  const game = markBoard(noteHint(noteHint(first)), "~##.~...........");
  expect(toRecord(game)).toEqual({
    version: 1,
    game: "solitaire",
    rules: FILE,
    start: { day: "2027-01-31" },
    events: [
      { type: "mark", water: ["d1"], ship: ["b1", "c1"] },
      { type: "hint" },
      { type: "mark", water: ["a2"], blank: ["d1"] },
    ],
  });
  expect(parseRecord(formatRecord(toRecord(game)))).toEqual(game);
  expect(undo(game)).toEqual(noteHint(first));
  const overClue = { ...toRecord(game), events: [{ type: "mark", water: ["a1"] }] };
  expect(errorOf(() => fromRecord(overClue)).message).toBe("field “events[0]”: a1 is a clue, and cannot be changed.");
});

test("parts take their shape, and totals and ships show what is done and what is broken", () => {
  expect(progressOf(puzzle, "###~....~#~~.~..")).toEqual({
    signs: "<+>~....~#~~.~..",
    rows: ["met", "met", "broken", "open"],
    columns: ["open", "broken", "open", "open"],
    fleet: [
      { size: 3, count: 1, found: 1 },
      { size: 2, count: 1, found: 0 },
      { size: 1, count: 1, found: 0 },
    ],
    broken: [],
    solved: false,
  });
  expect(progressOf(puzzle, "##....#.........").broken).toEqual([0, 1, 6]);
  expect(progressOf(puzzle, "#~..............").broken).toEqual([0]);
});

test("a board is solved just when its ships are a solution, with or without the water", () => {
  const agrees = (file, pick, flip) => {
    const [sound, solutions] = [createPuzzle(file), bruteSolutions(file)];
    const layouts = allLayouts(sound.width, sound.height, file.fleet);
    const other = layouts[pick % layouts.length].replace(/[^~]/g, "#").replaceAll("~", ".");
    const nearly = [...solutions[0]].map((sign, cell) => (cell === flip ? ".#".replace(sign, "") : sign)).join("");
    for (const ships of [solutions[0], other, nearly]) {
      const drawn = markBoard(newGame(sound), ships).marks.replaceAll("~", ".");
      expect(progressOf(sound, ships).solved).toBe(solutions.includes(drawn));
    }
  };
  fc.assert(fc.property(smallPuzzles(), fc.nat(), fc.nat(15), agrees), { numRuns: 100 });
});

test("every function refuses junk with an error of ours", () => {
  const game = newGame(puzzle);
  const unique = solitaire.makePuzzle({ grade: "easy", size: 6, seed: 1 });
  const options = { budget: { work: 1e9 } };
  const calls = {
    createPuzzle: [FILE],
    toPuzzleFile: [puzzle],
    parsePuzzle: [JSON.stringify(FILE)],
    readPuzzles: [JSON.stringify(FILE)],
    formatPuzzle: [puzzle],
    puzzleCode: [puzzle],
    puzzleFromCode: ["321-3021-2121-l15"],
    solvePuzzle: [puzzle, options],
    explainPuzzle: [unique, options],
    hintFor: [unique, "", options],
    makePuzzle: [options],
    dailyPuzzle: ["2027-02-01", options],
    progressOf: [puzzle, ""],
    newGame: [puzzle, "2027-02-01"],
    markBoard: [game, ""],
    noteHint: [game],
    undo: [game],
    toRecord: [game],
    fromRecord: [toRecord(game)],
    parseRecord: [formatRecord(toRecord(game))],
  };
  const noOptions = ["solvePuzzle #1", "explainPuzzle #1", "hintFor #2", "makePuzzle #0", "dailyPuzzle #1"];
  expect(
    junkAccepted(
      solitaire,
      calls,
      noOptions.map((call) => `${call} {}`),
    ),
  ).toEqual([]);
});
