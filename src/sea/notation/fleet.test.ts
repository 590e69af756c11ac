import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { allLayouts, smallRules } from "../../testing/sea-brute-force.js";
import { sortedFleet } from "../fleet.js";
import { PRESETS } from "../presets.js";
import { formatFleet } from "./clean-grid.js";
import { parseFleet } from "./fleet.js";

const { classic } = PRESETS;
const rows =
  "####.###.. .......... ###.##.##. .......... ##.#.#.#.. .......... .......... .......... .......... #.........".split(
    " ",
  );
const grid = rows.join("\n");
const binary = rows.map((row) => [...row].map((mark) => Number(mark === "#")));

describe("a fleet", () => {
  test.each([
    grid,
    `Battleship\n${grid}`,
    `Мой флот\r\n${grid.replaceAll("#", "Х").replaceAll(".", "о")}`,
    grid.replaceAll("#", "S").replaceAll(".", "~"),
    binary.map((row) => row.join("")).join("\n"),
    binary.map((row) => row.join(",")).join("\n"),
    `  a b c d e f g h i j\n${binary.map((row, index) => `${index + 1} ${row.join(" ")}`).join("\n")}`,
    `;а;б;в;г;д;е;ж;з;и;к\n${binary.map((row, index) => `${index + 1};${row.map((mark) => mark || "").join(";")}`).join("\n")}`,
    rows.map((row) => [...row].join("\t").replaceAll(".", "")).join("\n"),
    JSON.stringify({ grid: rows }),
  ])("reads %j", (text) => expect(formatFleet(classic, parseFleet(classic, text))).toEqual(rows));

  test.each([
    [rows.with(5, "........#.").with(9, ".........."), "ships-touch", { line: 6, column: 9 }],
    [rows.with(9, ".........."), "ship-missing", {}],
    [rows.with(9, "#...#....."), "ship-extra", { line: 10, column: 5 }],
    [rows.with(0, "########.."), "ship-not-in-fleet", { line: 1, column: 1 }],
    [rows.with(1, "....@....."), "bad-mark", { line: 2, column: 5 }],
    [[], "grid-height", {}],
  ])("refuses %j", (lines, code, place) => {
    expect(errorOf(() => parseFleet(classic, lines.join("\n")))).toMatchObject({ code, place });
  });
});

describe("ships that may touch", () => {
  const rules = { ...classic, width: 5, height: 2, fleet: [3, 2], touching: "anywhere" };

  test.each(["AAAbB\n.....", "Fleet\nAAABB\n.....", "a b c d e\nC C C D D\n. . . . .", "A,A,A,B,B\n,,,,"])(
    "are told apart by the letters of %j",
    (text) => expect(formatFleet(rules, parseFleet(rules, text))).toEqual(["AAABB", "....."]),
  );

  test.each([
    ["#####\n.....", "fleet-ambiguous"],
    ["###.#\n#....", "fleet-no-split"],
    ["####.\n.....", "fleet-cell-count"],
    ["###..\n.....", "ship-missing"],
  ])("cannot be %j", (text, code) => expect(errorOf(() => parseFleet(rules, text)).code).toBe(code));

  test("may outnumber the letters", () => {
    const crowd = { ...rules, width: 13, height: 4, fleet: new Array(52).fill(1) };
    const fleet = Array.from({ length: 52 }, (_, cell) => [cell]);
    expect(parseFleet(crowd, formatFleet(crowd, fleet).join("\n"))).toEqual(fleet);
  });

  test("are not searched for ever", () => {
    const dominoes = { ...rules, width: 26, height: 26, fleet: new Array(49).fill(2) };
    const cut = (x, y) => x >= 10 || y >= 10 || (x === 0 && y === 9) || (x === 8 && y === 9);
    const line = (y) => Array.from({ length: 26 }, (_, x) => (cut(x, y) ? "." : "#")).join("");
    const text = Array.from({ length: 26 }, (_, y) => line(y)).join("\n");
    expect(errorOf(() => parseFleet(dominoes, text)).code).toBe("fleet-too-tangled");
  });
});

test("any fleet reads back, and so does its outline unless another fleet shares it", () => {
  fc.assert(
    fc.property(smallRules(), fc.nat(), (rules, pick) => {
      const layouts = allLayouts(rules);
      fc.pre(layouts.length > 0);
      const fleet = sortedFleet(layouts[pick % layouts.length]);
      const text = formatFleet(rules, fleet).join("\n");
      expect(parseFleet(rules, text)).toEqual(fleet);

      const outlineOf = (ships) => String(ships.flat().sort());
      const twins = layouts.filter((layout) => outlineOf(layout) === outlineOf(fleet)).length;
      const read = () => parseFleet(rules, text.replace(/[A-Z]/g, "#"));
      if (twins === 1) expect(read()).toEqual(fleet);
      else expect(errorOf(read).code).toBe("fleet-ambiguous");
    }),
  );
});
