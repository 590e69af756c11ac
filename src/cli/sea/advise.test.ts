import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { replayNotes } from "../../sea/advice/notes.js";
import { formatPosition } from "../../sea/notation/position.js";
import { kletka, scratchFile, scratchFolder } from "../../testing/cli.js";

/** Runs the adviser, and gives what it printed and the list of answers that it saved. */
function advise(args, lines, file = join(scratchFolder(), "notes.json")) {
  const run = kletka(["sea", "advise", "--seed", "1", "--save", file, ...args], { input: `${lines.join("\n")}\n` });
  return { ...run, file, notes: () => formatPosition(replayNotes(JSON.parse(readFileSync(file, "utf8"))).position) };
}

const rulesFile = (rules) => [
  "--rules",
  scratchFile(JSON.stringify({ width: 6, height: 6, fleet: [3, 2, 1], ...rules })),
];

test("takes keys, words and other cells, undoes, and resumes", () => {
  const { stdout, notes, file } = advise(rulesFile(), [
    "1",
    "undo",
    "a1",
    "2",
    "а2 ранил",
    "a3 s",
    "f6 miss",
    "0",
    "hit",
  ]);
  expect(stdout).toMatch(/equally likely.*Admiral suggests/s);
  expect(notes()).toBe("a1 hit\na2 hit\na3 sunk\nf6 hit\n");
  expect(advise(["--resume", file], ["f5 sunk", "c3 sunk", ""]).stdout).toContain("The whole fleet is sunk.");
});

test("refuses a contradiction with its cause, and can mend an earlier answer", () => {
  const start = scratchFile("a1 hit");
  const { status, stderr, notes } = advise([...rulesFile(), start], ["b2 hit", "a1 miss", "fix 2"]);
  expect(stderr).toMatch(
    /b2 \(turn 2\) cannot be true.*2\. The answer to a1 \(turn 1\) was “miss”.*already been shot/s,
  );
  expect([status, notes()]).toEqual([0, "a1 miss\nb2 hit\n"]);
});

test("asks how many shots there are, and for the sizes that the rules tell", () => {
  const rules = rulesFile({ salvo: "ships", tellSunkSize: true });
  const { stdout, stderr, notes } = advise(rules, ["9", "2", "1 miss", "a1 a2", "0 1 1", "2", "", "2 miss"]);
  expect(stdout).toMatch(/How many shots do you have\? Enter means 3.*suggests \w+ \w+\..*Its size.*Enter means 2/s);
  expect(stderr).toMatch(/from 1 to 3 shots, not 9.*add up to 1/s);
  expect(notes()).toMatch(/^a1 a2: 1 hit, 1 sunk \(2\)\n\w+ \w+: 2 miss\n$/);
});

test("does not start from a position that nothing fits", () => {
  const { status, json } = advise([...rulesFile(), "--json", scratchFile("a1 hit\nb2 hit")], []);
  expect([status, json]).toEqual([2, [{ error: expect.objectContaining({ code: "no-layout", line: 2 }) }]]);
});
