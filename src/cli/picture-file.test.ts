import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kletka, scratchFile, scratchFolder } from "../testing/cli.js";

const fresh = () => join(scratchFolder(), "board.svg");
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test.each([
  ["sea odds - --rules endgame-5", "c3 miss\n", /class="sea-picture/g, 1],
  ["sea place --count 3 --seed 1", "", /class="sea-picture/g, 3],
  ["sea advise --rules endgame-5", "quit\n", /class="sea-picture/g, 1],
  ["hunt solve", "", /class="hunt-picture/g, 1],
])("%s writes its boards, and prints what it would without --svg", (command, input, board, boards) => {
  const [args, file] = [command.split(" "), fresh()];
  const { status, stdout } = kletka([...args, "--svg", file], { input });
  const svg = readFileSync(file, "utf8");
  expect([status, count(svg, board)]).toEqual([0, boards]);
  expect(svg).toMatch(/^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>\n$/s);
  expect(svg).not.toContain("var(");
  if (!command.includes("advise")) expect(stdout).toBe(kletka(args, { input }).stdout);
});

test("sea cover gives its regions as JSON and as a picture at once", () => {
  const [rules, file] = [scratchFile('{"width":6,"height":6,"fleet":[["##","#."]]}'), fresh()];
  const [{ shots, regions }] = kletka(["sea", "cover", "--rules", rules, "--json", "--svg", file]).json;
  expect([shots, regions.length, regions[0]]).toEqual([18, 9, { cells: ["a1", "b1", "a2", "b2"], shots: 2 }]);
  expect(readFileSync(file, "utf8")).toContain(">9×2 = 18<");
});

test("a file that is not a picture is not written over, and a failed command leaves none", () => {
  const notes = scratchFile("c3 miss\n");
  const refused = kletka(["sea", "odds", "-", "--svg", notes], { input: "c3 miss\n" });
  expect([refused.status, readFileSync(notes, "utf8")]).toEqual([2, "c3 miss\n"]);
  const file = fresh();
  expect([kletka(["sea", "odds", "-", "--svg", file], { input: "z99 miss\n" }).status, existsSync(file)]).toEqual([
    2,
    false,
  ]);
});
