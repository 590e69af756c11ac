import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseRecord } from "../../hunt/record.js";
import { kletka, scratchFile, scratchFolder } from "../../testing/cli.js";
import { french, gridFile } from "../../testing/hunt-boards.js";

const hunt = (args, options) => kletka(["hunt", ...args], options);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

describe("solve", () => {
  test("gives plies in JSON, always in Latin letters", () => {
    const [result] = hunt(["solve", "--json", "--lang", "ru", "--stats"]).json;
    expect(result).toMatchObject({ winner: "white", plies: 23, stats: { positions: 2640, whiteWins: 439 } });
    expect([result.moves[0], result.moves.at(-1)]).toEqual([
      { move: "A-2", winner: "white", plies: 22 },
      { move: "3-6", winner: "black", plies: null },
    ]);
  });

  test("takes a position that begins with a dash, and shows the pieces in hand", () => {
    const [result] = hunt(["solve", "--game", "kaooa", "-/-", "w", "+7", "--json"]).json;
    expect(result).toMatchObject({ plies: 15, position: "-/- w +7" });
    expect(hunt(["strategy", "--game", "len-choa", "-/T w +6"]).stdout).toMatch(
      /In hand: 6[\s\S]*leopards trap within 7 moves/,
    );
  });

  test("gives the value with pieces taken away", () => {
    const [{ handicaps }] = hunt([
      "solve",
      "--game",
      "len-choa",
      "--handicaps",
      "--json",
      "T,a1,b1,b2,b3,c1/a3 w",
    ]).json;
    expect(handicaps).toHaveLength(6 + 15);
    const [alone] = hunt(["solve", "--game", "len-choa", "--json", "T,b1,b2,b3,c1/a3 w"]).json;
    expect(handicaps[0]).toEqual({ without: ["a1"], winner: alone.winner, plies: alone.plies });
  });

  test("refuses Fox and Geese, which is then played by search", () => {
    expect(hunt(["solve", "--game", "fox-and-geese", "--json"]).json[0].error.code).toBe("too-many-positions");
    const { stdout } = hunt(["play", "--game", "fox-and-geese"], { input: "hint\nquit\n" });
    expect(stdout).toMatch(/level: Master[\s\S]*This is unproved/);
  });

  test("gives people moves and names", () => {
    expect(hunt(["solve", "1,3,5/8", "b"]).stdout).toContain("Arrow, with Black to move: White traps in 9 moves");
    expect(hunt(["solve", "2,5,8/Б b", "--lang", "ru"]).stdout).toMatch(/Линия при ходе чёрных: .* за 6 ходов[^B]*Б-7/);
  });

  test("reads a game file in UTF-16", () => {
    const file = scratchFile(utf16(JSON.stringify({ ...french, black: "8" })));
    expect(hunt(["solve", "--game", file, "--json"]).json[0].position).toBe("1,3,A/8 w");
  });

  test.each([
    [{ ...french, black: "Z" }, "unknown-point", "field “black”"],
    [gridFile(8, 8, 5), "too-many-positions", "899,692,416"],
  ])("refuses a bad board: %#", (file, code, words) => {
    const { status, stderr, json } = hunt(["solve", "--json", "--game", scratchFile(JSON.stringify(file))]);
    expect([status, json[0].error.code, stderr]).toEqual([2, code, expect.stringContaining(words)]);
  });
});

test("zugzwangs are listed without a side to move", () => {
  const [{ positions }] = hunt(["zugzwangs", "--json"]).json;
  expect([positions.length, positions.includes("5,6,7/9")]).toEqual([42, true]);
});

describe("review", () => {
  test("reads --from on the saved game's own board", () => {
    const file = join(scratchFolder(), "game.json");
    const from = ["--from", "a1,c1,e1,g1/d8 w"];
    hunt(["play", "--game", "wolf-and-sheep", "--side", "white", ...from, "--save", file], { input: "a1-b2\n" });
    expect(hunt(["review", file, ...from, "--json"]).json[0].moves[0].move).toBe("a1-b2");
    expect(hunt(["review", file, "--from", "a1,c1,e1,g1/d8 b", "--json"]).json[0].error.code).toBe("two-starts");
  });

  test("reads Windows-1251, and keeps variations apart from the main line", () => {
    const bytes = Buffer.from("1... 9-8 (\xe8\xeb\xe8 1... 9-\xc1) 2. 6-9 8-\xc1 3. 5-8x", "latin1");
    const [{ moves, variations }] = hunt(["review", scratchFile(bytes), "--from", "5,6,7/9 b", "--json"]).json;
    expect(moves.map(({ move, verdict }) => `${move} ${verdict}`)).toEqual([
      "9-8 inexact",
      "6-9 best",
      "8-B best",
      "5-8 best",
    ]);
    expect(moves[0].better).toEqual(["9-B"]);
    expect(variations).toMatchObject([{ from: "5,6,7/9 b", moves: [{ move: "9-B", verdict: "best" }] }]);
  });

  test("opens a saved game", () => {
    const file = scratchFile(utf16(readFileSync("fixtures/v1/hunt.json", "utf8")));
    expect(hunt(["review", file]).stdout).toMatch(/3\. +2-3 +best +Arrow, with Black to move/);
  });

  test("names an illegal move in the reader's letters", () => {
    const { status, stderr } = hunt(["review", "-", "--lang", "ru"], { input: "1. А-5" });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/строка 1, позиция 4: .*А-5.*А-2/)]);
  });
});

test("strategy has named headings, and is checked", () => {
  expect(hunt(["strategy"]).stdout).toMatch(/§\d+ Trapezium, with Black to move[\s\S]*White traps within 12 moves/);
  expect(hunt(["strategy", "5,6,7/9 b", "--json"]).json[0]).toMatchObject({ plies: 6, defences: "2", opening: null });
});

describe("play", () => {
  test("a game is won in spite of bad input, a hint and an undo", () => {
    const input = "undo\nwhat\n5-2\n5-4\nundo\n?\n5-8\n";
    const { status, stdout, stderr } = hunt(["play", "--from", "5,7,9/B w", "--level", "club"], { input });
    expect(status).toBe(0);
    expect(stderr).toMatch(/no move to take back[\s\S]*“what” is not a move[\s\S]*never moves back/);
    expect(stdout).toMatch(/taken back[\s\S]*Try 5-8[\s\S]*Black is trapped\. White wins\./);
  });

  test("an interrupted game goes on as it would have", () => {
    const env = { KLETKA_DATA: scratchFolder() };
    const play = (args, input) => hunt(["play", "--json", ...args], { input, env });
    const fresh = ["--side", "black", "--seed", "7"];
    const [before, after] = [play(fresh, "5-8\n"), play(["--resume"], "8-9\nresign\n")];
    expect(before.stderr).toMatch(/Arrow, with Black to move[\s\S]*kletka hunt play --resume/);
    expect([...before.json, ...after.json]).toEqual(play(fresh, "5-8\n8-9\nresign\n").json);
    expect(after.json.at(-1)).toEqual({ winner: "white", reason: "resigned" });
  });

  test.each([
    ["да\n", { winner: "black", reason: "resigned" }, 0],
    ["maybe\nno\n", null, 1],
  ])("White offers to resign once Black is past: %j", (input, outcome, moves) => {
    const file = join(scratchFolder(), "game.json");
    const { stdout } = hunt(["play", "--side", "black", "--from", "4,5,6/2 w", "--save", file], { input });
    const { game } = parseRecord(readFileSync(file, "utf8"));
    expect(stdout).toContain("offers to resign");
    expect([game.outcome, game.moves.length]).toEqual([outcome, moves]);
  });
});

test("q leaves a game, whose record is not reviewed on another board", () => {
  const file = join(scratchFolder(), "game.json");
  hunt(["play", "--save", file], { input: "A-2\nq\nresign\n" });
  expect(parseRecord(readFileSync(file, "utf8")).game).toMatchObject({ outcome: null, moves: { length: 2 } });
  expect(hunt(["review", file, "--game", "french-military"]).status).toBe(0);
  expect(hunt(["review", file, "--game", "bear", "--json"]).json[0].error.code).toBe("rules-differ");
});

test("a review names the move that threw the win away, and lets it be tried again", () => {
  const { stdout } = kletka(["hunt", "review", scratchFile("1. 3-6 5-3"), "--retry"], { input: "1-4\nA-2\n" });
  expect(stdout).toMatch(/3-6 threw the win away.*1-4 loses the win too.*Yes! A-2 keeps the win/s);
});
