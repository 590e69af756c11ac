import { describe, expect, test } from "vitest";
import { kletka } from "../testing/cli.js";

const run = (line) => kletka(line.split(" "));
const linesOf = (line) =>
  run(`${line} --json`)
    .stdout.trim()
    .split("\n")
    .map((text) => JSON.parse(text));

describe("sea cover", () => {
  test("ranges give a line for each board and ship", () => {
    const lines = linesOf("sea cover --size 4,8,10 --ship 2-4 --show 1");
    const facts = lines.map(({ width, ship, shots, patterns, classes }) => [width, ship, shots, patterns, classes]);
    expect(facts).toHaveLength(9);
    expect(facts).toEqual(
      expect.arrayContaining([
        [4, 4, 4, 24, 7],
        [8, 4, 16, 24, 7],
        [10, 2, 50, 2, 1],
        [10, 3, 33, 4, 1],
        [10, 4, 24, 4, 2],
      ]),
    );
  });

  test("an oblong board is one case, however its sign is typed", () => {
    for (const size of ["6x9", "6×9", "6Х9"]) {
      expect(linesOf(`sea cover --size ${size} --ship 3`)).toMatchObject([{ width: 6, height: 9, ship: 3, shots: 18 }]);
    }
  });

  test("a case with no answer says so, and the rest go on", () => {
    expect(run("sea cover --size 3-4 --ship 4 --csv").stdout).toBe(
      "width,height,ship,shots,patterns,classes,error\n3,3,4,,,,no-layout\n4,4,4,4,24,7,\n",
    );
    expect(linesOf("sea cover --size 3-4 --ship 4")).toMatchObject([{ error: { code: "no-layout" } }, { shots: 4 }]);
  });
});

describe("hunt solve", () => {
  test("the hunters win the ladders of 2, 3, 4, 5 and 7 rows", () => {
    const lines = linesOf("hunt solve --game ladder:2-9");
    expect(lines.map(({ plies }) => plies)).toEqual([7, 23, 29, 39, null, 65, null, null]);
    expect(lines[4]).toMatchObject({ game: "ladder:6", winner: "black" });
  });

  test("a table is printed for people, and for a spreadsheet", () => {
    expect(run("hunt solve --game ladder:5-6").stdout).toMatch(/ladder:5 +White +39\nladder:6 +Black +–\n/);
    expect(run("hunt solve --game chess:6,26x6 --csv").stdout).toMatch(
      /^game,winner,plies,error\nchess:6x6,black,,\nchess:26x6,,,[a-z-]*too-many-positions\n$/,
    );
  });
});

test.each([
  ["sea cover --size 10-4", "bad-range"],
  ["sea cover --size 4x5x6", "bad-range"],
  ["sea cover --ship 2-99", "bad-range"],
  ["sea cover --csv", "options-clash"],
  ["hunt solve --game ladder:0", "bad-family"],
  ["hunt solve --game ladder:2-3 --handicaps", "not-in-table"],
  ["hunt zugzwangs --game ladder:2-3", "several-boards"],
])("%s is refused as %s", (line, code) => {
  const { stdout, stderr, status } = run(`${line} --json`);
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain(`"${code}"`);
});
