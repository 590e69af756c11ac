import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kletka, scratchFile, scratchFolder } from "../testing/cli.js";

const sample = (name) => `src/testing/inputs/${name}`;
const PAGE = "http://localhost:8080/#/";

test("what a reader assumed goes to stderr, and a legend or a speaker settles a doubt", () => {
  const rules = ["--rules", "endgame-5", "--json"];
  const codes = scratchFile("20000\n00000\n00000\n01000\n00000\n");
  const chat = scratchFile(Buffer.from("9f3a20a0310a8ead3a20e0a0ada8ab2e20a1320a9f3a20aca8acae0a", "hex"));
  const odds = (...args) => kletka(["sea", "odds", ...rules, ...args]);
  const [marked, spoken] = [odds(codes, "--marks", "012"), odds(chat, "--speaker", "я")];
  expect([marked.status, marked.stderr]).toEqual([0, ""]);
  expect(marked.json[0].odds[0][0]).toBe(1);
  expect(spoken.stderr).toMatch(/^note: .*CP866.*\n[\s\S]*Left out 1 turn by “Он”/);
  expect(odds(chat).json[0].error).toMatchObject({ code: "several-shooters", line: 2 });
});

test("a board drawn with lettered rows reads back as the same board", () => {
  const args = ["sea", "check", "--rules", "hasbro", "--lettered-rows"];
  const { stdout } = kletka([...args, sample("letter-rows-fleet.txt")]);
  expect(stdout).toMatch(/1 +2 +3.* 10\na +A +A +A +A +A +\./);
  expect(kletka([...args, scratchFile(stdout)]).stdout).toBe(stdout);
});

test("the page's links stand for files", () => {
  const position = kletka([
    "sea",
    "odds",
    "--json",
    `${PAGE}adviser?rules=hasbro&position=c3+miss%0Ae2+hit%0Ae3+sunk+2`,
  ]);
  expect([position.json[0].layouts, position.stderr]).toEqual([
    "68973379",
    expect.stringContaining("so were the rules"),
  ]);
  const rules = `${PAGE}sea?rules=${encodeURIComponent('{"width":3,"height":1,"fleet":[2]}')}`;
  expect(kletka(["sea", "odds", "--json", "--rules", rules]).json[0].layouts).toBe("2");
  const line = kletka(["hunt", "review", "--json", `${PAGE}explorer?game=wolf-and-sheep-6&line=1.+d6-c5+a1-b2`]);
  expect(line.json[0].moves.map(({ move }) => move)).toEqual(["d6-c5", "a1-b2"]);
});

test.skipIf(process.platform === "win32")("escape codes in a file's name never reach the terminal", () => {
  const file = scratchFile("a1 hit 💥\nwhat now?", "\x1b[2J\x1b]0;title\x07\x9b.txt");
  const { stdout, stderr } = kletka(["sea", "odds", "--rules", "endgame-5", file, `${file}-missing`]);
  expect(stderr).toMatch(/note: .*title[\s\S]*kletka: .*title/);
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("a pattern that the shell left alone stands for its files, and a code for a link", () => {
  const odds = (word) => kletka(["sea", "odds", "--rules", "endgame-5", "--json", word]);
  const folder = join(scratchFolder(), "6 (А)");
  mkdirSync(folder);
  for (const name of ["a.txt", "b.txt", "c.csv"]) writeFileSync(join(folder, name), "c3 miss");
  expect(odds(join(folder, "*.txt")).json.map(({ exact }) => exact)).toEqual([true, true]);
  expect(odds(join(folder, "*.md")).json[0].error.code).toBe("cannot-read");
  expect(odds("kletka#/adviser?rules=endgame-5&position=c3+miss").status).toBe(0);
});
