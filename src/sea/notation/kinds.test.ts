import { describe, expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { cellNames } from "../cells.js";
import { PRESETS } from "../presets.js";
import { createRules } from "../rules-file.js";
import { formatFleet } from "./clean-grid.js";
import { parseFleet, readFleet } from "./fleet.js";
import { formatPosition, readPosition } from "./position.js";

const { classic, hasbro } = PRESETS;
const clean = (text, rules = classic, options = {}) => formatPosition(readPosition(rules, text, options).position);
const remarksOn = (text, rules = classic) => readPosition(rules, text).remarks;
const failure = (text, rules = classic, options = {}) => errorOf(() => readPosition(rules, text, options));

/** Draws `rows` again, with `marks` in place of `signs`. */
const redraw = (rows, signs, marks, between = "", dress = (row) => row) =>
  rows.map((row, y) => dress([...row].map((sign) => marks[signs.indexOf(sign)]).join(between), y)).join("\n");
const turned = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
const lettered = (row, y) => `${"ABCDEFGHIJ"[y]} ${row}`;
const NUMBERS = "1 2 3 4 5 6 7 8 9 10";

describe("a position's grid", () => {
  const rows = [
    ..."###....... ....x..... ..o.x..... .......... ......o... .o........ .......o..".split(" "),
    ...new Array(3).fill(".........."),
  ];
  const expected = `${rows.join("\n")}\n`;
  const draw = (marks, between, dress, source = rows) => redraw(source, ".ox#", marks, between, dress);
  const plain = [...".ox#"];

  test("a mark is never cut off as a note, where the labels stand one column too far left", () => {
    const body = rows.map((_, y) => `${y + 1},,,,,,,,,,${y === 2 ? "o" : ""},seen`);
    expect(() => clean([[..."ABCDEFGHIJ", "Notes"].join(), ...body].join("\n"))).toThrow();
  });

  describe.each([
    [",", "", "Remarks", '"lucky, that"'],
    [";", "", "Заметки", "повезло"],
    ["\t", "", "My notes", "Ann: at last"],
    [" ", ".", "Remarks", "lucky shot"],
    [" | ", " ", "Notes", "lucky"],
  ])("with a column of notes, parted by %j", (between, unknown, caption, note) => {
    const border = between === " | " ? "|" : "";
    const sheet = (noteOf) =>
      [["", ..."ABCDEFGHIJ", caption].join(between)]
        .concat(border ? [Array(12).fill("---").join("|")] : [])
        .concat(draw([unknown, ..."ox#"], between, (row, y) => [y + 1, row, noteOf(y)].join(between)).split("\n"))
        .map((line) => border + line + border)
        .join("\n");

    test("is read without them, and each is told", () => {
      expect(clean(sheet(() => note))).toBe(expected);
      const sparse = sheet((y) => (y === 1 ? note : ""));
      expect(clean(`${sparse}\nj10 miss`)).toBe(`${expected}j10 miss\n`);
      expect(remarksOn(sparse).filter(({ code }) => code === "skipped")).toHaveLength(2);
    });

    test("is refused if a note may change the board", () => {
      expect(failure(sheet((y) => (y === 1 ? "e2 sunk" : ""))).code).toBe("note-names-play");
    });
  });

  test.each([
    ["emoji", draw(["🟦", "⚪️", "💥", "☠️"])],
    ["waves, where the rules tell fire from a blast", draw(["🌊", "💦", "🔥", "💀"], " ")],
    ["emoji by name", draw([":blue_square:", ":white_circle:", ":boom:", ":skull:"])],
    ["dashes, H and M", draw([..."-MHS"], " ")],
    ["dashes with no spaces, in a border", `+----------+\n${draw([..."-OX#"], "", (row) => `|${row}|`)}\n+----------+`],
    ["Russian letters", draw([..."_МРУ"], " ")],
    ["squares", draw([..."□·✕■"], " ")],
    ["boxes", draw(["[ ]", "[o]", "[x]", "[#]"])],
    ["words in a sheet", draw(["", "miss", "hit", "sunk"], ",")],
    ["dots for misses in a sheet", draw(["", ".", "х", "#"], "\t")],
    ["dashes for misses in a sheet", draw(["", "-", "x", "#"], ";")],
    ["digits for a sunk ship's size", draw([...".ox3"], " ")],
    ["marks of its own, with a key", `${draw([..."@%&$"])}\n@ = unknown, % = miss, & = hit, $ = sunk`],
    [
      "spaces under the letters",
      `   a b c d e f g h i j\n${draw([..." ox#"], " ", (row, y) => `${y + 1}`.padEnd(3) + row)}`,
    ],
    ["lettered rows", `  ${NUMBERS}\n${draw(plain, " ", lettered, turned(rows))}`],
    [
      "lettered rows in a sheet",
      `,${NUMBERS.replaceAll(" ", ",")}\n${draw(["", ..."MHS"], ",", (row, y) => `${"АБВГДЕЖЗИК"[y]},${row}`, turned(rows))}`,
    ],
    [
      "emoji labels",
      `⬛1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣9️⃣🔟\n${draw([..."🟦⚪💥💀"], "", (row, y) => String.fromCodePoint(0x1f1e6 + y) + row, turned(rows))}`,
    ],
    ["a sheet whose labels have decimals", draw(["", ..."MHS"], ",", (row, y) => `${y + 1}.0,${row}`)],
    ["numbers from 0", `  0 1 2 3 4 5 6 7 8 9\n${draw(plain, " ", (row, y) => `${y} ${row}`)}`],
    ["rows numbered upward", draw(plain, " ", (row, y) => `${10 - y} ${row}`, rows.toReversed())],
    ["Python lists", `board = [\n${draw(["' '", "'O'", "'X'", "'#'"], ", ", (row) => `    [${row}],  # a row`)}\n]`],
    ["lists printed one by one", draw(["None", "'miss'", "'hit'", "'sunk'"], ", ", (row) => `[${row}]`)],
    ["JSON strings", JSON.stringify(rows)],
    [
      "JSON under a key, in a fence",
      `\`\`\`json\n${JSON.stringify({ board: rows.map((row) => [...row]) }, null, 2)}\n\`\`\``,
    ],
    ["a fence among words", `Here is my board:\n~~~text\n${expected}~~~\nIs e4 a hit?`],
    ["a quoted message", `[18:01] Anna: look\n${draw(plain, "", (row) => `> ${row}`)}\n[18:02] Anna: where next? 🤔`],
  ])("is read in %s", (_, text) => expect(clean(text)).toBe(expected));

  test("keeps each cell's name on a board that is not square, and in the shots under it", () => {
    const wide = { ...classic, width: 5, height: 3, fleet: [2] };
    expect(clean("  1 2 3\nA . . .\nB . . o\nC . . .\nD x . .\nE . . .\nE1 sunk", wide)).toBe(
      "...x.\n.....\n.o...\ne1 sunk\n",
    );
    expect(clean("  a b c d e\n0 . . . . .\n1 . . . . .\n2 . . . . .\na0 miss", wide)).toContain("a1 miss");
    expect(clean("  Р Е С П У\n1 . . . . .\n2 . . . . .\n3 . . . . .\nр1 мимо", wide)).toContain("a1 miss");
  });

  test("names both readings where two fit, and takes either as a legend", () => {
    const text = redraw(rows.slice(1).concat(".........."), ".ox", [..."012"], ",");
    const boats = text.replace("2", "0");
    const { code, params } = failure(boats);
    expect(code).toBe("marks-ambiguous");
    const [one, other] = [params.legend, params.otherLegend].map((marks) => clean(boats, classic, { marks }));
    expect(one).not.toBe(other);
    expect(clean(text, classic, { marks: "0=неизвестно, 1=мимо, 2=ранен" })).toBe(
      clean(text, classic, { marks: "012" }),
    );
  });

  test("names another reading of Kletka's own signs", () => {
    const remarks = remarksOn(draw([...".~x#"]).replaceAll("#", "."));
    expect(remarks.map(({ params }) => params.legend).sort()).toEqual([
      ".=unknown ~=miss x=hit",
      ".=unknown ~=unknown x=hit",
    ]);
  });

  test("keeps a grid in Kletka's own form as it is, and offers the reading that fits", () => {
    const enclosed = `xo........\noo........\n${"..........\n".repeat(8)}`;
    const { position, remarks } = readPosition(classic, enclosed);
    expect([position.grid[0], remarks[0].params.legend]).toEqual(["hit", ".=unknown o=miss x=struck"]);
    expect(clean(enclosed, classic, { marks: "x=hit-or-sunk" })).toBe(enclosed.replace("x", "%"));
    expect(remarksOn(enclosed.replace("xo", "x."))).toEqual([]);
  });

  test.each([
    ["1,b-2 — ранен\n2,C 2,убит", "b2 hit\nc2 sunk"],
    ["~~~\nO~~\n~~~\n1) c2;hit", "...\no..\n...\nc2 hit"],
    ["\ta\tb\tc\n1.\t\t\t\n2.\t\t\t\n3.\t\t\t", "...\n...\n..."],
    ["||a|b|c|\n|1|~|~||\n|2|O||х|\n|3|~|~||", "...\no.x\n..."],
    ["~o~\n~#~\n~~~", ".o.\n.#.\n..."],
  ])("on a tiny board, where labels and marks look alike, reads %j", (text, read) => {
    expect(clean(text, { ...classic, width: 3, height: 3, fleet: [2] })).toBe(`${read}\n`);
  });

  test("is never a title, whatever its marks or size", () => {
    expect(failure(`${"🟦🟦⚪🟦🟦🟦🟦🟦\n".repeat(8)}e3 hit`).code).toBe("grid-height");
    expect(failure(`${draw([..."aqzw"])}\nj10 miss`.replaceAll("z", "a")).code).toBe("marks-ambiguous");
    expect(failure(`j10 miss\n${draw([..."🟦⚪💥💀"])}`).code).toBe("grid-after-shots");
  });

  test.each(["x=bang", "x=hit x=miss", "?"])("refuses the legend %j", (marks) => {
    expect(["bad-legend", "mark-twice"]).toContain(failure(expected, classic, { marks }).code);
  });
});

describe("answers", () => {
  test.each([
    ["hasbro", "e2 hit, e3 - you sank my Destroyer!", "e2 hit\ne3 sunk 2"],
    ["hasbro", "a1 sunk patrol boat, e3 sunk (destroyer)", "a1 sunk 2\ne3 sunk 3"],
    ["hasbro", "a1 submarine sunk\nb1 sunk, aircraft carrier", "a1 sunk 3\nb1 sunk 5"],
    ["classic", "а1 потопил подлодку, в1 убит трёхпалубный, д1 убил 2-х палубник", "a1 sunk 1\nc1 sunk 3\ne1 sunk 2"],
    ["classic", "a1 hit and sunk\n1. c1 hit 2. c2 hit", "a1 sunk\nc1 hit\nc2 hit"],
    ["hasbro-named", "d5 hit 3, d6 hit cruiser\na1,hit,5\nб2 ранил линкор", "d5 hit 3\nd6 hit 3\na1 hit 5\nb2 hit 4"],
    ["salvo-american", "a1 b2 c3: 1 miss, 2 hit (3, battleship)", "a1 b2 c3: 1 miss, 2 hit (4, 3)"],
    ["salvo-american", "a1 b2 c3: miss 1, hit 1 (5), sunk 1 (2)", "a1 b2 c3: 1 miss, 1 hit (5), 1 sunk (2)"],
    ["salvo-each", "a1 c2 e3 hit miss sunk", "a1 c2 e3: hit, miss, sunk"],
  ])("under %s, %j", (preset, text, expected) => expect(clean(text, PRESETS[preset])).toBe(`${expected}\n`));

  test("each shot of a salvo may have its size, or its own line", () => {
    const rules = { ...classic, salvo: 3, tellEachShot: true, tellHitSize: true };
    for (const text of ["a1 c2 e3: hit 4, miss, sunk 1", "a1 hit 4\nc2 miss\ne3 sunk 1"]) {
      expect(clean(text, rules)).toBe("a1 c2 e3: hit 4, miss, sunk 1\n");
    }
  });

  test.each([
    ["classic", "e5 hit carrier", /line 1.*tellHitSize.*hasbro-named/],
    ["classic", "e5 hit 3", /tellHitSize/],
    ["silent", "e5 sunk", /tellSunk/],
    ["silent", `${"..........\n".repeat(9)}..#.......`, /line 10, column 3.*tellSunk/],
    ["salvo-3", "a1 b2 c3: 1 miss, 2 hit (4, 3)", /salvo-american/],
  ])("%s names the rule that would allow %j", (preset, text, message) => {
    expect(failure(text, PRESETS[preset]).message).toMatch(message);
  });
});

describe("a fleet", () => {
  const rows = "4444.333.. .......... 333.22.22. .......... 22..1..1.. .......... 1........1".split(" ");
  rows.push(...new Array(3).fill(".........."));
  const outline = rows.map((row) => row.replace(/\d/g, "#"));
  const draw = (marks, between, dress, source = outline) => redraw(source, ".#", marks, between, dress);
  const cells = parseFleet(classic, outline).map((ship) => cellNames(classic, ship).split(" "));

  test.each([
    ["sizes", rows.join("\n")],
    [
      "sizes among zeros, from numpy",
      `array([${rows.map((row) => `[${[...row.replaceAll(".", "0")].join(" ")}]`).join("\n ")}])`,
    ],
    ["squares", draw(["⬜", "⬛"])],
    ["squares the other way round", draw(["⬛", "⬜"])],
    ["boats on waves", `My fleet 🚢\n${draw(["🌊", "🚢"])}\nis it legal?`],
    ["stars on dashes", draw([..."-*"], " ")],
    [
      "letters, under a title that shares them",
      `Sheet1\n  a b c d e f g h i j\n${redraw(rows, ".1234", [...".EHCD"], " ", (row, y) => `${y + 1} ${row}`)}`,
    ],
    ["W and S", draw([..."WS"], " ")],
    ["O in an empty sheet", `,a,b,c,d,e,f,g,h,i,j\n${draw(["", "O"], ",", (row, y) => `${y + 1},${row}`)}`],
    ["lettered rows of digits", `  ${NUMBERS}\n${draw([..."01"], " ", lettered, turned(outline))}`],
    ["a Java array", `int[][] field = {{${draw([..."01"], ", ").replaceAll("\n", "},\n {")}}};`],
    ["booleans", JSON.stringify(outline.map((row) => [...row].map((sign) => sign === "#")))],
    ["hits and misses over it", outline.with(0, "#x##.###.o").join("\n")],
    ["ranges on one line", "A1-D1, F1–H1, A3-C3, E3-F3, H3-I3, A5-B5, E5, H5, A7, J7"],
    ["ranges by size", "Мой флот\n4: а1-г1\n3: е1-з1; а3-в3\n2: д3-е3 з3-и3 а5-б5\n1: д5, з5, а7, к7"],
    ["every cell, a ship a line", cells.map((ship, index) => `${index + 1}. ${ship.join(", ")}`).join("\n")],
    ["every cell in one run", cells.flat().join(" ")],
    ["JSON lists of cells", JSON.stringify({ ships: cells })],
    ["sizes and directions", cells.map((ship) => `${ship.length},${ship[0]},H`).join("\n")],
    [
      "Russian names",
      cells
        .map((ship) => `${["катер", "эсминец", "крейсер", "линкор"][ship.length - 1]} ${ship.at(-1)} влево`)
        .join("\n"),
    ],
  ])("is read in %s", (_, text) => expect(formatFleet(classic, parseFleet(classic, text))).toEqual(outline));

  test("takes directions as on a board with lettered rows, if only that fits", () => {
    const text = "Carrier: J1 horizontal\nBattleship: I1 H\nDestroyer: H1 H\nSubmarine: A1 V\nPatrol Boat: A3 V";
    const { fleet, remarks } = readFleet(hasbro, text);
    expect(fleet.map((ship) => cellNames(hasbro, ship))).toEqual([
      "j1 j2 j3 j4 j5",
      "i1 i2 i3 i4",
      "a1 b1 c1",
      "h1 h2 h3",
      "a3 b3",
    ]);
    expect(remarks).toContainEqual(expect.objectContaining({ params: { name: "destroyer", size: 3 } }));
  });

  test("tells touching ships apart by their digits", () => {
    const rules = { ...hasbro, width: 8, height: 1, fleet: [3, 3, 2] };
    expect(readFleet(rules, "33333322").fleet).toEqual([
      [0, 1, 2],
      [3, 4, 5],
      [6, 7],
    ]);
  });

  test.each([
    ["Carrier H8 H\nBattleship A3 V", "ship-off-board", 1],
    ["a1 right", "ship-size-missing", 1],
    ["a1-e1\nc1-c4\na6-c6\na8-c8\na10-b10", "ships-overlap", 2],
    ["a1-e1\na3-d3\na6-c6\na8-c8", "ship-missing", undefined],
    ["a1-e1\na3-z3", "cell-off-board", 2],
  ])("refuses %j", (text, code, line) => {
    const error = errorOf(() => parseFleet(hasbro, text));
    expect([error.code, error.place.line]).toEqual([code, line]);
  });
});

test.each(["....\n.x..\n....\n....", "b2 hit"])("a title with a colon and a cell is no chat, over %j", (body) => {
  const rules = createRules({ width: 4, height: 4, fleet: [2] });
  const { position, remarks } = readPosition(rules, `Problem 2: what is left in the square a1-c3\n${body}`);
  expect(position).toEqual(readPosition(rules, body).position);
  expect(remarks.map(({ code }) => code)).toContain("skipped");
});
