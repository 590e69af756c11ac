import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CYRILLIC_LETTERS } from "../../core/letters.js";
import { errorOf } from "../../testing/errors.js";
import { smallPositions } from "../../testing/sea-brute-force.js";
import { parseLetters } from "../letters.js";
import { PRESETS } from "../presets.js";
import { parseRules } from "../rules-file.js";
import { formatPosition, parsePosition, readPosition } from "./position.js";

const { classic, hasbro, "endgame-5": five, "salvo-3": salvo } = PRESETS;
const clean = (rules, text, letters) => formatPosition(readPosition(rules, text, { letters }).position);

describe("a list of shots", () => {
  test.each([
    "c3 miss, e5 hit; e6 sunk.",
    "\ufeffC3 MISS\r\n\r\n  E5\u00a0hit \r\nE6\tSunk\r\n",
    "в3 мимо\nД-5 ранила\nд 6 убит",
    "1. в3 — промах\n2) д5: попал\n3.д6 - потопила.",
    "1. c3 miss, 2. e5 hit, 3. e6 sunk",
    "Game with Masha, 3 May\nc3 miss\ne5 hit\ne6 sunk",
    "Бой\nХод\n```text\nc3 miss\ne5 hit\ne6 sunk\n```",
    "Hit or miss\nc3 miss\ne5 hit\ne6 sunk",
    "# 25.12.2026\n- c3 miss\n- e5 hit!\n- e6 sunk!",
    "Game 1,,\n,,\nNo,Cell,Answer\n1,c3,miss\n2,e5,hit\n3,e6,sunk\n,,\n",
    '"c3";"miss";\n"e5";"hit";\n"e6";"sunk";',
    "c3 мимо\nд5 hit\nд6 sunk",
    "c3 мимо\ne5 ранен\ne6 убил",
  ])("reads %j", (text) => {
    expect(clean(classic, text)).toBe("c3 miss\ne5 hit\ne6 sunk\n");
  });

  test.each(["d6 sunk 2, a1 miss", "d6 sunk (2); a1 miss", "1. г6 убил 2.\n2. а1 мимо.", "d6,sunk,2\na1,miss,"])(
    "reads the size in %j",
    (text) => expect(clean(hasbro, text)).toBe("d6 sunk 2\na1 miss\n"),
  );

  test.each([
    ["a1 b2 c3: 1 miss, 1 hit, 1 sunk", "1 miss, 1 hit, 1 sunk"],
    ["1) а1, б2, в3 — 2 промаха, 1 попадание.", "2 miss, 1 hit"],
    ["a1 b2 c3: мимо 2, ранил 0, убил 1", "2 miss, 1 sunk"],
    ["a 1 b-2 C3 0 misses 1 hit 2 sunk (1, 3)", "1 hit, 2 sunk (3, 1)"],
    ["a1 b2 c3: miss, miss, miss", "3 miss"],
    ["a1 b2 c3\n1 hit and 2 misses", "2 miss, 1 hit"],
    ["a1 b2 c3 мимо", "3 miss"],
  ])("reads the salvo %j", (text, totals) => expect(clean(salvo, text)).toBe(`a1 b2 c3: ${totals}\n`));

  test("keeps the place of each turn", () => {
    expect(readPosition(classic, "Title\n\n1. c3 miss, d5 hit\nd6 sunk").turnPlaces).toEqual([
      { line: 3, column: 4 },
      { line: 3, column: 13 },
      { line: 4, column: 1 },
    ]);
  });

  test.each([
    ["c3 mis\nd5 hit", "not-an-answer", 1, 4],
    ["c3\nd5 hit", "answer-missing", 1, 3],
    ["cc3 miss\nd5 hit", "not-a-cell", 1, 1],
    ["cc3 mis\nd5 hit", "not-a-cell", 1, 1],
    ["3c miss\nd5 hit", "not-a-cell", 1, 1],
    ["вЗ мимо\nг5 ранил", "not-a-cell", 1, 1],
    ["c miss\nd5 hit", "not-a-cell", 1, 1],
    ["miss c3\nd5 hit", "not-a-cell", 1, 1],
    ["Game c3 miss\nd5 hit", "not-a-cell", 1, 1],
    ["1. cx mis\n2. d5 hit", "not-a-position", 1, undefined],
    ["z3 miss\nd5 hit", "cell-off-board", 1, 1],
    ["c3 miss\nd11 hit", "cell-off-board", 2, 1],
    ["c3 miss\nthe end\nd5 hit", "not-a-cell", 2, 1],
    ["c3 miss, c3 hit", "repeated-shot", 1, 10],
    ["c3 c4 miss", "salvo-size", 1, 1],
    ["с3 miss", "lookalike-column", 1, 1],
    ["й3 мимо", "unknown-column", 1, 1],
    ["1. c3 sunk 2. d5 hit", "size-or-number", 1, 12],
    ['{"version":1}', "json-as-position", undefined, undefined],
    ["just some words", "not-a-position", 1, undefined],
  ])("refuses %j", (text, code, line, column) => {
    const error = errorOf(() => parsePosition(classic, text));
    expect([error.code, error.place.line, error.place.column]).toEqual([code, line, column]);
  });

  test("names the line of totals that do not add up", () => {
    const text = "a1 b2 c3: 3 miss\nd1 d2 d3: 1 miss, 1 hit";
    expect(errorOf(() => parsePosition(salvo, text))).toMatchObject({ code: "totals-mismatch", place: { line: 2 } });
  });
});

describe("column letters", () => {
  test("are read by their script, which may be mixed", () => {
    expect(clean(classic, "е1 мимо, В1 мимо")).toBe("f1 miss\nc1 miss\n");
    expect(clean(classic, "e1 miss, B1 miss")).toBe("e1 miss\nb1 miss\n");
    expect(clean(classic, "a3 miss, b7 miss, к9 miss, в1 miss")).toBe("a3 miss\nb7 miss\nj9 miss\nc1 miss\n");
  });

  test.each([..."eEеЕBВ"])("mixed with %s are refused, naming it", (letter) => {
    expect(errorOf(() => parsePosition(classic, `${letter}1 miss\nd9 miss\nк9 miss`))).toMatchObject({
      code: "mixed-scripts",
      params: { letter },
      place: { line: 1, column: 1 },
    });
  });

  test("may come from another alphabet", () => {
    const republic = parseLetters(classic, "РЕСПУБЛИКА");
    expect(clean(classic, "р1 мимо, А10 мимо, е2 мимо", republic)).toBe("a1 miss\nj10 miss\nb2 miss\n");
    expect(clean(classic, "ё1 мимо", parseLetters(classic, "АБВГДЕЁЖЗИ"))).toBe("g1 miss\n");
    expect(errorOf(() => clean(classic, "д5 мимо", republic)).code).toBe("unknown-column");
    expect(errorOf(() => clean(classic, "у5 мимо, a1 мимо", republic)).code).toBe("mixed-scripts");
  });

  test("follow the same rules in a rules file's blocked cells", () => {
    const file = (...blocked) => JSON.stringify({ ...classic, blocked });
    expect(parseRules(file("а1", "р2"), "республика").blocked).toEqual(["j1", "a2"]);
    expect(errorOf(() => parseRules(file("e1", "к2")))).toMatchObject({
      code: "mixed-scripts",
      place: { field: "blocked[0]" },
    });
  });

  test.each([
    ["абв", "too-few-letters"],
    ["абвгдежзиа", "repeated-letter"],
    ["1234567890", "not-a-letter"],
  ])("cannot be %s", (text, code) => expect(errorOf(() => parseLetters(classic, text)).code).toBe(code));
});

describe("a grid", () => {
  const rows = [".....", ".o.x.", ".....", ".#.o.", "....."];
  const table = (between, unknown, dress = (row) => row) =>
    rows
      .map((row, index) => dress([...row].map((mark) => (mark === "." ? unknown : mark)).join(between), index + 1))
      .join("\n");

  const forms = [" ", "\t", ",", ";", "|", ", ", " | "].flatMap((between) =>
    (between === " " ? ["."] : [".", ""]).flatMap((unknown) => {
      const header = ["", ..."abcde"].join(between);
      const labelled = table(between, unknown, (row, number) => number + between + row);
      return [
        table(between, unknown),
        `Охота на линкор\n\n${table(between, unknown)}\n`,
        `${[..."АБВГД"].join(between)}\n${table(between, unknown)}`,
        labelled,
        `Game 1${between.repeat(5)}\n${between.repeat(5)}\n${header}\n${labelled}\n${between.repeat(5)}\n`,
        table(between, unknown, (row) => `|${row}|`),
      ];
    }),
  );

  test.each([
    ...forms,
    `Бой\n\`\`\`\n${rows.join("\n")}\n\`\`\``,
    table(" ", ".", (row, number) => `${number} ${row} ${number}`),
    "_~?__\n_О_Х_\n.....\n.#.•.\n…..",
    table("", ".", (row, number) => `${number}${row}`),
    table(" ", ".", (row, number) => `${number}. ${row}`),
    table(" ", ".", (row, number) => `${number} |${row}| ${number}`),
    `  abcde\n${table("", ".", (row, number) => `${number}) ${row}`)}\n  abcde`,
    `| № | a | b | c | d | e |\n|---|---|---|---|---|---|\n${table(" | ", " ", (row, number) => `| ${number} | ${row} |`)}`,
    `┌─────┐\n${table("", ".", (row) => `│${row}│`)}\n└─────┘`,
    `sep=;\n${table('";"', "", (row) => `"${row}"`)}`,
    table(",", ".", (row) => `,${row},,`),
    "\ta\tb\tc\td\te\n1\n2\t\to\t\tx\n3\n4\t\t#\t\t*\n5",
    `,1,2,3,4,5\n${table(",", "", (row, number) => `${number},${row}`)}`,
  ])("reads %j", (text) => expect(clean(five, text)).toBe(`${rows.join("\n")}\n`));

  test("may be all empty cells, or be followed by shots", () => {
    expect(clean(five, "\t\t\t\t\n".repeat(5))).toBe(".....\n".repeat(5));
    expect(clean(five, `${rows.join("\n")}\na1 miss`)).toBe(`${rows.join("\n")}\na1 miss\n`);
  });

  test.each([
    [rows.slice(1).join("\n"), "grid-height", 4, undefined],
    [[...rows, "....."].join("\n"), "grid-height", 6, undefined],
    [`,,,,\n${table(",", "")}`, "grid-height", 6, undefined],
    [rows.with(2, "....").join("\n"), "grid-width", 3, undefined],
    [table(",", "").replace(",o,,x", ",o,x"), "grid-width", 2, undefined],
    [table(",", ".", (row, number) => (number === 4 ? row.slice(2) : row).concat(",")), "grid-width", 4, undefined],
    [table(",", "", (row) => `${row},`), "grid-width", 1, undefined],
    ["|.|o|.|\n".repeat(5), "grid-width", 1, undefined],
    [rows.with(0, "..q..").join("\n"), "bad-mark", 1, 3],
    [rows.with(3, ". # . 0 .").join("\n"), "bad-mark", 4, 7],
    [table(" ", ".", (row, number) => `${number === 2 ? 7 : number} ${row}`), "row-label", 2, 1],
    [`,a,b,c,d\n${table(",", "", (row, number) => `${number},${row.slice(0, -1)}`)}`, "grid-columns", 1, undefined],
    [`,a,b,c,d,e\n${table(",", "", (row, number) => `${number},${row.slice(0, -1)}`)}`, "grid-width", 2, undefined],
    [
      `,a,b,c,d,e\n${table(",", "", (row, number) => `${number === 3 ? "3rd" : number},${row}`)}`,
      "field-shared",
      4,
      undefined,
    ],
    [`b a c d e\n${table(" ", ".")}`, "columns-out-of-order", 1, undefined],
    [`А Б B Г Д\n${table(" ", ".")}`, "mixed-scripts", 1, 5],
  ])("refuses %j", (text, code, line, column) => {
    const error = errorOf(() => parsePosition(five, text));
    expect([error.code, error.place.line, error.place.column]).toEqual([code, line, column]);
  });

  test("with labels on the right is not taken for shots", () => {
    const text = [1, 2, 3, 4, 5].map((row) => `${row} . . . . o ${row}`).join("\n");
    expect(clean(five, text)).toBe("....o\n".repeat(5));
  });

  test("has no ship on a blocked cell", () => {
    expect(errorOf(() => parsePosition({ ...five, blocked: ["d2"] }, rows.join("\n")))).toMatchObject({
      code: "cell-blocked",
      place: { line: 2, column: 4 },
    });
  });

  test("on the widest board is told from shots in columns o and x", () => {
    const wide = { ...classic, width: 26, height: 2 };
    expect(clean(wide, "x1 miss\no 2 hit")).toBe("x1 miss\no2 hit\n");
    expect(parsePosition(wide, `${"xo".repeat(13)}\n${".".repeat(26)}`).grid[0]).toBe("hit");
  });
});

test("any position reads back as it was written", () => {
  fc.assert(
    fc.property(smallPositions(), fc.constantFrom(undefined, CYRILLIC_LETTERS, "республика"), (position, letters) => {
      expect(readPosition(position.rules, formatPosition(position, letters), { letters }).position).toEqual(position);
    }),
  );
});

test("a title may be made of answers, but a shot that lost its cell is no title", () => {
  for (const title of ["Hits and misses", "Мимо и ранил"])
    expect(clean(classic, `${title}\nc3 miss`)).toBe("c3 miss\n");
  for (const slip of ["miss", "мимо д 5", "hit c4"])
    expect(errorOf(() => clean(classic, `${slip}\nc3 miss`)).place.line).toBe(1);
});

test("a first shot with a slip in both its cell and its answer is no title", () => {
  for (const slip of ["3c mis", "3c - hti.", "5д мио", "c snuk", "33 ранл, d5 hit", "1. 3c misss"])
    expect(errorOf(() => clean(classic, `${slip}\nc3 miss`)).place.line).toBe(1);
  for (const title of ["7b class", "7Б класс", "Mist", "A hint for Friday", "2 game"])
    expect(clean(classic, `${title}\nc3 miss`)).toBe("c3 miss\n");
});

test.each([
  ['"fleet":[3],"width":8', "“width”: The name “width” is a duplicate"],
  ['"fleet":["##"]', "“fleet[0]”: Expected a number or a list."],
  ['"fleet":[3],"salvo":"3"', "“salvo”: Expected a number without quotes, or “ships, largest”"],
])("rules with %s are refused, saying what would do", (fields, message) => {
  expect(errorOf(() => parseRules(`{"width":7,"height":6,${fields}}`)).message).toContain(message);
});
