import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KletkaError } from "../../core/errors.js";
import { formatRecord } from "../../core/record.js";
import { errorOf } from "../../testing/errors.js";
import { smallPuzzles } from "../../testing/solitaire-brute-force.js";
import { newGame, toRecord } from "../game.js";
import { createPuzzle } from "../puzzle-file.js";
import { puzzleCode, puzzleFromCode } from "./code.js";
import { parsePuzzle, readPuzzles } from "./read.js";
import { formatPuzzle } from "./write.js";

const FILE = { fleet: [3, 2, 1], rows: [3, 0, 2, 1], columns: [2, 1, 2, 1], clues: ["<...", "....", "....", "...."] };
const PUZZLE = createPuzzle(FILE);
const GRID = "< . . .  3\n. . . .  0\n. . . .  2\n. . . .  1\n2 1 2 1";
const FLEET = "Fleet: 3 2 1\n";
const JSON_TEXT = JSON.stringify(FILE);

describe("the same puzzle", () => {
  test.each(
    Object.entries({
      "as JSON": JSON_TEXT,
      "as a grid": FLEET + GRID,
      "with its fleet below, in Russian": `${GRID}\n\nКорабли: 1, 2, 3.`,
      "with a drawn fleet": `Ships: <+> <> o\n${GRID}`,
      "run together": "fleet 321\n<... 3\n.... 0\n.... 2\n.... 1\n2121",
      "with labels": `${FLEET}  a b c d\n1 < . . . 3\n2 . . . . 0\n3 . . . . 2\n4 . . . . 1\n  2 1 2 1`,
      "with lettered rows": `${FLEET}  1 2 3 4\nА < . . . 3\nБ . . . . 0\nВ . . . . 2\nГ . . . . 1\n  2 1 2 1`,
      "with totals above and to the left": `${FLEET}  2 1 2 1\n3 < . . .\n0 . . . .\n2 . . . .\n1 . . . .`,
      "in a frame, with the sum in the corner": `${FLEET}+-----+\n|◀···| 3\n|····| 0\n|····| 2\n|····| 1\n+-----+\n 2 1 2 1  6`,
      "from a spreadsheet": `${FLEET}<\t\t\t\t3\n\t\t\t\t0\n\t\t\t\t2\n\t\t\t\t1\n2\t1\t2\t1\t`,
      "as CSV with labels": "Fleet,3,2,1,,\r\n,a,b,c,d,\r\n1,<,,,,3\r\n2,,,,,0\r\n3,,,,,2\r\n4,,,,,1\r\n,2,1,2,1,\r\n",
      "as a Markdown table": `${FLEET}| a | b | c | d | |\n|---|---|---|---|---|\n| < | | | | **3** |\n| | | | | 0 |\n| | | | | 2 |\n| | | | | 1 |\n| 2 | 1 | 2 | 1 | |`,
      "in a fence, from a word processor": `\`\`\`\n${FLEET}<… 3\n…. 0\n…. 2\n…. 1\n2\u00a01 2 1\n\`\`\``,
      "as quoted CSV, with empty rows and decimal points":
        ',,,,,\n,a,b,c,d,\n,,-,-,-,-\n1,"<",,,,3.0\n2,,,,,0.0\n3,,,,,2.0\n4,,,,,1.0\n,2,1,2,1,\n"Fleet","3","2","1"',
      "in a frame with empty cells": `${FLEET}+-------+\n|<      |3\n|       |0\n|       |2\n|       |1\n+-------+\n 2 1 2 1`,
      "in a tight frame": `${FLEET}|<   |3\n|    |0\n|    |2\n|    |1\n 2121`,
      "in a padded frame": `${FLEET}3 │ <       │\n0 │         │\n2 │         │\n1 │         │\n    2 1 2 1`,
      "with its totals named": `${FLEET}Rows: 3 0 2 1\nColumns: 2, 1, 2, 1\n< . . .\n. . . .\n. . . .\n. . . .`,
      "with its totals named in Russian": `<...\n....\n....\n....\nСтроки: 3021\nСтолбцы: 2121\n${FLEET}`,
      "as CSV with captions": `${FLEET}Row,a,b,c,d,Total\n1,<,,,,3\n2,,,,,0\n3,,,,,2\n4,,,,,1\nTotal,2,1,2,1,`,
      "as a link": `Try https://example.org/#/solitaire?p=${puzzleCode(PUZZLE)}`,
      "as a saved game": formatRecord(toRecord(newGame(PUZZLE))),
    }),
  )("%s", (_, text) => expect(readPuzzles(text)).toEqual({ puzzles: [PUZZLE], remarks: [] }));

  test("tells what it skipped, and how it read a product", () => {
    const { puzzles, remarks } = readPuzzles(`Puzzle No. 12\nFleet: 3x1, 2x1, 1x1\n${GRID}\nGood luck!`);
    expect(puzzles).toEqual([PUZZLE]);
    expect(remarks.map(({ code, place }) => `${code} ${place.line}`)).toEqual([
      "skipped 1",
      "fleet-read 2",
      "skipped 8",
    ]);
  });
});

test.each([
  "Fleet: 1 cruiser, 2 destroyers, 3 submarines",
  "Ships: one cruiser, two destroyers and three subs.",
  "Fleet: cruiser x1, destroyer ×2, boat x 3",
  "Fleet:\n- 1 x Cruiser (3 cells)\n- 2 x Destroyer (2)\n- 3 x Submarine",
  "1 ship of length 3; 2 ships of length 2; three 1-cell ships",
  "Fleet: a submarine (3), 2 patrol boats (2), 3 ships of size 1",
  "Флот: 1 крейсер, 2 эсминца, 3 катера",
  "Корабли: один трёхпалубный, два двухпалубных и три однопалубных",
  "Флот: 3-палубный — 1 шт., 2-палубные — 2 шт., 1-палубные — 3 шт.",
  "Флот: 1 корабль из 3 клеток, 2 корабля длины 2, 3 подлодки",
])("a fleet in words: %s", (fleet) => {
  const { puzzles, remarks } = readPuzzles(`Battleships\n${fleet}\nRows: 0 3 1 2 1 3\nColumns: 4 1 1 2 1 1`);
  expect(puzzles.map((puzzle) => puzzle.fleet)).toEqual([[3, 2, 2, 1, 1, 1]]);
  expect(remarks.map(({ code }) => code)).toEqual(["skipped", "fleet-read"]);
});

test.each([
  `${FLEET},a,b,c,d,,Notes\n1,<,,,,3,start here\n2,,,,,0,\n3,,,,,2,"2nd, ok"\n4,,,,,1,x\n,2,1,2,1,,`,
  `${FLEET}start here\t<\t\t\t\t3\n\t\t\t\t\t0\n\t\t\t\t\t2\n\t\t\t\t\t1\n\t2\t1\t2\t1`,
  FLEET + GRID.replace("3", "3  # start here"),
])("a column of notes is passed over, and told: %#", (text) => {
  const { puzzles, remarks } = readPuzzles(text);
  expect(puzzles).toEqual([PUZZLE]);
  expect(remarks[0].params.text.replace(/\W/g, "")).toBe("starthere");
});

test.each(["Puzzle - 2027-01-31 - no. 3", "Title\n~~~~", "Key: ~ water, o boat, + middle, # any, . none"])(
  "a heading with signs in it is no row: %s",
  (heading) => expect(parsePuzzle(`${heading}\n${FLEET}${GRID}`)).toEqual(PUZZLE),
);

test("a damaged label never costs its row", () => {
  const tall = createPuzzle({ fleet: [2, 1], rows: [0, 2, 0, 1, 0], columns: [1, 1, 0, 1] });
  for (const separator of [" ", ","]) {
    for (const label of ["l", "row", "row 1", "#REF!", "1O", "7", "", "five", "№1", "1)"]) {
      for (const damaged of [0, 2, 4]) {
        const cells = separator === " " ? " . . . . " : ",,,,,";
        const rows = tall.rows.map((total, row) => `${row === damaged ? label : row + 1}${cells}${total}`);
        const text = ["Fleet: 2 1", ...rows, ["", ...tall.columns].join(separator)].join("\n");
        try {
          expect(parsePuzzle(text), text).toEqual(tall);
        } catch (error) {
          if (!(error instanceof KletkaError)) throw error;
          expect(error.place.line, text).toBe(damaged + 2);
        }
      }
    }
  }
});

test("a hidden total is a question mark, a dash or a gap", () => {
  const hidden = createPuzzle({ ...FILE, rows: [3, null, null, null], columns: [2, null, 2, 1] });
  for (const totals of ["2 ? 2 1", "2 - 2 1", "2   2 1"]) {
    expect(parsePuzzle(`${FLEET}< . . . 3\n. . . . ?\n. . . . -\n. . . .\n${totals}`)).toEqual(hidden);
  }
});

test("a file may hold several puzzles", () => {
  for (const text of [
    `${JSON_TEXT}\n${JSON_TEXT}\n`,
    `${FLEET}${GRID}\n\n${FLEET}${GRID}`,
    `${GRID}\n${FLEET}${GRID}\n${FLEET}`,
  ]) {
    expect(readPuzzles(text)).toEqual({ puzzles: [PUZZLE, PUZZLE], remarks: [] });
    expect(errorOf(() => parsePuzzle(text)).code).toBe("several-puzzles");
  }
});

test("what is written is read back", () => {
  const returns = (file) => {
    const puzzle = createPuzzle({ ...file, grade: "hard" });
    expect(readPuzzles(formatPuzzle(puzzle))).toEqual({ puzzles: [puzzle], remarks: [] });
    expect(puzzleFromCode(puzzleCode(puzzle))).toEqual(puzzle);
  };
  fc.assert(fc.property(smallPuzzles(), returns), { numRuns: 300 });
});

test("a link's code never changes, and one that is cut short is refused", () => {
  expect(puzzleCode(PUZZLE)).toBe("321-3021-2121-l15");
  expect(errorOf(() => puzzleFromCode("321-3021-2121-l1")).code).toBe("bad-puzzle-code");
});

test.each([
  [GRID, "No fleet is named, and the classic one does not fit these totals."],
  [
    `Fleet: 3 2 2\n${GRID}`,
    "The row totals add up to 6, but the fleet (3 2 2) has 7 cells. Rows and columns agree, so check the fleet.",
  ],
  [`${FLEET}< . . .\n. . . .\n. . . .\n. . . .\n3 0 2 1\n2 1 2 1`, "line 7: This is a second line of totals."],
  [`${FLEET},a,b,c,d\n1,<,,,\n2,,,,\n3,,,,\n4,,,,\n,2,1,2,1`, "line 3: The rows have no totals."],
  [`${FLEET}1 < . . . 3\n3 . . . . 2\n4 . . . . 1\n2 1 2 1`, "line 3: This row should have the label 2"],
  [`${FLEET}${GRID}\nRows: 3 0 1 2`, "This row should have the label"],
  [
    `${FLEET}|  <    | 3\n|      | 0\n|       | 2\n|       | 1\n2 1 2 1`,
    "line 3: The clues in this frame do not line up",
  ],
  [`${FLEET}3|<      |\n0|       |\n2|       |\n1|       |`, "line 5: This frame has no line of column totals."],
  [`${FLEET}b a c d\n${GRID}`, "line 2: “b a c d” looks like a row"],
  [`Fleet: 1 cruiser, 2 canoes\n${GRID}`, "line 1: “2 canoes” is not a ship."],
  [
    FLEET + GRID.replace("2 1 2 1", "2 1 2 2"),
    "The column totals add up to 7, but the fleet (3 2 1) has 6 cells. Check those totals.",
  ],
  [FLEET + GRID.replace(". . . .  0", ". . .  0"), "line 3: This row has 3 cells, and the others have 4."],
  [FLEET + GRID.replace(". . . .  2", ". q . .  2"), "line 4, column 3: “q” is not a clue."],
  [FLEET + GRID.replace("2 1 2 1", "2 1 2"), "line 6: The grid has 4 columns, but 3 totals below it."],
  [FLEET + GRID.replace("< .", "< ~"), "The clues “<” at a1 and “~” at b1 clash"],
  [FLEET + GRID.replace("<", ">"), "The ship of the clue “>” at a1 would run off the board."],
  [
    FLEET + GRID.replace(". . . .  0", ". . . o  0"),
    "The total of row 2 is 0, but its clues show more ship cells: d2.",
  ],
  [`Fleet: 3 2 0\n${GRID}`, "line 1: “0” is not a ship."],
  [
    JSON_TEXT.replace("<...", "<.."),
    "field “clues[0]”: This gives 3 as the number of columns, but there are totals for 4.",
  ],
  [`${JSON_TEXT}\n{"rows":[1]}`, "line 2, field “columns”: This field is required."],
  [". . 1\n".repeat(501), "line 501: The text has more lines than the limit of 500."],
  ["Dear diary", "There is no puzzle here."],
  ["", "There is no puzzle here."],
])("a slip is named with its place: %#", (text, message) => {
  expect(errorOf(() => parsePuzzle(text)).message).toContain(message);
});

test("any text is read or refused with an error of ours", () => {
  const pieces = fc.constantFrom(
    ..."..~o<>#+?-|,\t \n\n0123a",
    "Fleet: ",
    "2x1",
    "{",
    "}",
    GRID,
    "Rows: ",
    "ROW 1\nCOLUMN 1\n",
    "rowsum=[",
    "]",
    "2x2f1:",
    "/p?battleship/2/2/",
    "/",
    " cruiser",
  );
  const survives = (parts) => {
    try {
      readPuzzles(parts.join(""));
    } catch (error) {
      expect(error).toBeInstanceOf(KletkaError);
    }
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 60, size: "max" }), survives), { numRuns: 1500 });
});
