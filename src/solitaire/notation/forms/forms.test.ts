import fc from "fast-check";
import { expect, test } from "vitest";
import { KletkaError } from "../../../core/errors.js";
import { errorOf } from "../../../testing/errors.js";
import { smallPuzzles } from "../../../testing/solitaire-brute-force.js";
import { explainPuzzle } from "../../explain/explain.js";
import { fromRecord, markBoard, newGame, toRecord } from "../../game.js";
import { createPuzzle } from "../../puzzle-file.js";
import { solvePuzzle } from "../../solver/solve.js";
import { puzzleCode, puzzleFromCode } from "../code.js";
import { parsePuzzle, readPuzzles } from "../read.js";
import { convertPuzzle, PUZZLE_FORMS } from "../write.js";

/** It is not square and shows every shape, so a form that is read turned or with two signs swapped cannot pass. */
const PUZZLE = createPuzzle({
  fleet: [3, 2, 1],
  rows: [4, 1, 0, 1],
  columns: [1, 1, 1, 0, 2, 1],
  clues: ["<+>.^.", "~...v.", "......", ".....o"],
});
const WRITTEN = {
  "puzz.link": "https://puzz.link/p?battleship/6/4/1110214101354g1g0i2r6/3/11g/21o/31s",
  Boats: "6x4f3,1,1,1:1,1,1,0,2,1,4,1,0,1,LCRaTaWcBlS",
  janko: "4 6 1 1 1 0\n1 1 1 0 2 1\n4 1 0 1\nw m e - n -\nx - - - s -\n- - - - - -\n- - - - - o",
  "janko's page":
    "puzzle battleships\nships 1 1 1\n[rlabels]\n4 1 0 1\n[clabels]\n1 1 1 0 2 1\n[problem]\nw m e - n -\nx - - - s -\n- - - - - -\n- - - - - o\n[solution]\nw m e - n -\n[end]",
  CSC384: "4101\n111021\n1110\n<M>0^0\n.000v0\n000000\n00000S",
  MiniZinc: `% rowsum = [9];
    ship = [1, 1, 1]; width = 4; height = 6; maxship = 3; /* colsum = [9]; */
    hint = [| 3,7,4,0,5,0 | 1,0,0,0,6,0
            | 0,0,0,0,0,0 | 0,0,0,0,0,2 |];
    rowsum = [4,1,0,1]; colsum = array1d(1..6, [1,1,1,0,2,1]);`,
};
const IST = `ROW\t4\t0\t6\t0\t5\t1\t0\t4\t0\t0\nCOLUMN\t4\t3\t4\t2\t2\t1\t2\t0\t2\t0\n7
HINT\t0\t0\tL\nHINT\t0\t1\tM\nHINT\t0\t3\tR\nHINT\t4\t8\tT\nHINT\t5\t8\tB\nHINT\t7\t2\tC\nHINT\t9\t1\tW\n`;

test.each(Object.entries(WRITTEN))("%s is read, also under a title and from Windows", (_, text) => {
  expect(readPuzzles(text)).toEqual({ puzzles: [PUZZLE], remarks: [] });
  expect(parsePuzzle(`\ufeffMy puzzle\n\n${text}\n\n`.replaceAll("\n", " \r\n"))).toEqual(PUZZLE);
});

test("janko.at's rows with no clue are not taken for hidden totals, and a file may hold several puzzles", () => {
  const text = "2 3 1 1\n1 1 1\n- 1\n- - -\n- - -\n";
  const puzzle = createPuzzle({ fleet: [2, 1], rows: [null, 1], columns: [1, 1, 1] });
  expect(readPuzzles(`${text}\n${text}`).puzzles).toEqual([puzzle, puzzle]);
});

test("IST's exercise has the classic fleet", () => {
  const { fleet, rows, columns, clues } = parsePuzzle(IST);
  expect([fleet, rows, columns].map((list) => list.join(""))).toEqual(["4332221111", "4060510400", "4342212020"]);
  expect(clues.join("").replace(/\.+/g, ({ length }) => length)).toBe("<+1>44^9v13o18~8");
});

test("puzz.link and Boats are written as they write themselves", () => {
  expect(convertPuzzle(PUZZLE, "puzzlink")).toBe(WRITTEN["puzz.link"]);
  expect(convertPuzzle(PUZZLE, "boats")).toBe(WRITTEN.Boats);
  expect(convertPuzzle(parsePuzzle(IST), "puzzlink")).toMatch(/\/\/d$/);
});

test("a list may mix addresses, as a chat leaves them", () => {
  const list = [
    `1. See ${WRITTEN["puzz.link"].replace("puzz.link/p?battleship", "pzv.jp/p.html?battleship_edit")}.`,
    `[two](https://example.org/boats.html#${encodeURIComponent(WRITTEN.Boats)})`,
    `https://example.org/#/solitaire?p=${puzzleCode(PUZZLE)}`,
  ];
  expect(readPuzzles(list.join("\n")).puzzles).toEqual([PUZZLE, PUZZLE, PUZZLE]);
});

test("random puzzles go there and back in every form", () => {
  const returns = (file) => {
    const puzzle = createPuzzle(file);
    for (const form of PUZZLE_FORMS) {
      if (form === "boats" && puzzle.height === 1)
        expect(errorOf(() => convertPuzzle(puzzle, form)).code).toBe("form-cannot-hold");
      else expect(readPuzzles(convertPuzzle(puzzle, form))).toEqual({ puzzles: [puzzle], remarks: [] });
    }
  };
  fc.assert(fc.property(smallPuzzles(), returns), { numRuns: 200 });
});

test("a puzzle of 30×30 is written, solved, explained and saved", () => {
  const columns = Array.from({ length: 30 }, (_, column) => (column === 29 ? 30 : column < 17 ? 1 : 0));
  const puzzle = createPuzzle({ fleet: [30, 17], rows: new Array(30).fill(1).with(29, 18), columns });
  for (const form of ["json", "grid", "puzzlink"]) expect(parsePuzzle(convertPuzzle(puzzle, form))).toEqual(puzzle);
  expect(puzzleFromCode(puzzleCode(puzzle))).toEqual(puzzle);
  const { solutions, grids } = solvePuzzle(puzzle);
  expect([solutions, grids[0][29]]).toEqual([1n, `${"#".repeat(17)}${".".repeat(12)}#`]);
  expect(explainPuzzle(puzzle).steps.flatMap(({ ship }) => ship)).toHaveLength(47);
  const game = markBoard(newGame(puzzle), grids[0].join(""));
  expect(fromRecord(toRecord(game)).marks).toBe(game.marks);
});

test.each([
  [WRITTEN["puzz.link"].replace("31s", "22s"), "has bent ships"],
  [WRITTEN["puzz.link"].replace("/3/11g/21o/31s", "//t"), "has bent ships"],
  [WRITTEN["puzz.link"].replace("/6/4", "/v:/6/4"), "has variant rules"],
  [WRITTEN["puzz.link"].replace("battleship", "nurikabe"), "another kind of puzzle, “nurikabe”"],
  [WRITTEN["puzz.link"].slice(0, 50), "is cut short"],
  [WRITTEN["puzz.link"].replace("/6/4", "/40/4"), "the largest board is 30×30"],
  ["6x6f3de,3,2,1#123456", "random seed of Boats"],
  [WRITTEN.Boats.replace("0,1,L", "0,L"), "number of totals here is 9, where 10 are needed"],
  [WRITTEN.janko.replace("\n- - - - - -", ""), "number of rows here is 3, where 4 are needed"],
  [WRITTEN.janko.replace("x -", "q -"), "line 5: This is in the form of janko.at, where “q” has no meaning."],
  [`${WRITTEN.CSC384}\n000000`, "number of rows here is 5"],
  [WRITTEN.MiniZinc.replace("ship = [1, 1, 1];", ""), "it has no “ship”"],
  [IST.replace("HINT\t9\t1\tW\n", ""), "number of clues here is 6, where 7 are needed"],
  [IST.replace("9\t1\tW", "10\t1\tW"), "line 10: This is in the form of Bimaru (IST)"],
])("what we lack or cannot read is refused by name: %#", (text, message) => {
  expect(errorOf(() => parsePuzzle(text)).message).toContain(message);
});

test("MiniZinc files that are pasted together are a puzzle each", () => {
  const other = "ship = [1]; hint = [|0,0|0,0|]; rowsum = [1,0]; colsum = [0,1];";
  expect(readPuzzles(`${WRITTEN.MiniZinc}\n${other}`).puzzles).toEqual([PUZZLE, parsePuzzle(other)]);
});

test("a form with any one character lost is read or refused with an error of ours", () => {
  for (const text of [...Object.values(WRITTEN), IST]) {
    for (let index = 0; index < text.length; index++) {
      try {
        readPuzzles(text.slice(0, index) + text.slice(index + 1));
      } catch (error) {
        expect(error).toBeInstanceOf(KletkaError);
      }
    }
  }
});
