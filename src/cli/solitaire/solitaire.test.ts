import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kletka, scratchFile, scratchFolder } from "../../testing/cli.js";

const FILE = { fleet: [3, 2, 1], rows: [3, 0, 2, 1], columns: [2, 1, 2, 1], clues: ["<...", "....", "....", "...."] };
const file = (changes = {}) => scratchFile(JSON.stringify({ ...FILE, ...changes }));
const TWO_WAYS = { fleet: [1, 1], rows: [1, 0, 1], columns: [1, 0, 1], clues: undefined };
const NO_WAY = { fleet: [1, 1], rows: [1, 1], columns: [1, 1], clues: undefined };
const run = (args, options) => kletka(["solitaire", ...args], options);

test("solve gives a line for each file, and none is no failure", () => {
  const { status, json } = run(["solve", file(), file(TWO_WAYS), file(NO_WAY), "--json"]);
  expect(status).toBe(0);
  expect(json).toEqual([
    { solutions: "1", grid: ["###.", "....", "..##", "#..."] },
    { solutions: "2", grid: ["#..", "...", "..#"], otherGrid: ["..#", "...", "#.."] },
    { solutions: "0", grid: null },
  ]);
  expect(run(["solve", file(), "--first", "--json"]).json[0].solutions).toBeNull();
});

test("what make prints, as text or as JSON, is explained at its grade, and draws as a picture", () => {
  const picture = join(scratchFolder(), "sheet.svg");
  const make = ["make", "--grade", "medium", "--size", "7", "--count", "2", "--seed", "1"];
  const [text, json] = [run([...make, "--svg", picture]), run([...make, "--json"])];
  expect(readFileSync(picture, "utf8").match(/class="puzzle-picture"/g)).toHaveLength(2);
  const explained = run(["explain", "-", scratchFile(json.stdout), "--json"], { input: text.stdout }).json;
  expect(explained.slice(0, 2)).toEqual(explained.slice(2));
  for (const [index, { clues, grade }] of json.json.entries()) {
    const settled = explained[index].steps.flatMap(({ water, ship }) => [...water, ...ship]);
    expect([grade, explained[index].grade]).toEqual(["medium", "medium"]);
    expect(new Set(settled).size).toBe(clues.join("").match(/\./g).length);
  }
});

test("a puzzle with several solutions is explained as far as it is forced, and cannot be played", () => {
  const [{ steps, choice }] = run(["explain", file(TWO_WAYS), "--json"]).json;
  expect(steps.flatMap(({ water }) => water).sort()).toEqual(["a2", "b1", "b2", "b3", "c2"]);
  expect(choice).toEqual({
    cells: ["a1", "c1", "a3", "c3"],
    grid: ["#..", "...", "..#"],
    otherGrid: ["..#", "...", "#.."],
  });
  const { status, stderr } = run(["play", file(TWO_WAYS)]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/more than one solution[\s\S]*1 o \. \. {2}1 +1 \. \. o {2}1/);
});

test("convert prints each form, and an address serves in place of a file", () => {
  const address = run(["convert", file(), "--to", "puzzlink"]).stdout.trim();
  const id = run(["convert", address, "--to", "boats"]).stdout.trim();
  expect(id).toBe("4x4f3,1,1,1:2,1,2,1,3,0,2,1,L");
  expect(JSON.parse(run(["convert", id, "--to", "json"]).stdout)).toEqual(FILE);
});

test("past the budget it says so, and gives no count", () => {
  const hidden = new Array(10).fill(null);
  const { status, json } = run([
    "solve",
    scratchFile(JSON.stringify({ rows: hidden, columns: hidden })),
    "--work",
    "5",
    "--json",
  ]);
  expect([status, json.length, json[0].error.code]).toEqual([2, 1, "search-too-long"]);
});

test("play takes strokes in either language, points at a mistake, and resumes", () => {
  const first = run(["play", file()], {
    input: "ship b1-c1 d4\nhint\nhint\nhint\nhint\nhint\nrewind\nwater a1\nкорабль б1–в1, вода 2\n",
  });
  expect(first.stdout).toMatch(/There is a mistake on the board\. Look at row 4\.[\s\S]*Marked wrongly: d4\./);
  expect(first.stdout).toContain("Suppose that d4 is a ship, as you marked it.");
  expect(first.stderr).toContain("a1 is a clue, and cannot be changed.");
  const second = run(["play", "--resume", "--json"], { input: "Ship: c3, d3. Water: a3.\n# a4\n" });
  expect(second.stderr).toContain("1 < + > .  3✓\n2 ~ ~ ~ ~  0✓");
  expect(second.json).toEqual([{ solved: true, hints: 1 }]);
});
