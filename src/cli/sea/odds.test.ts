import { expect, test } from "vitest";
import { kletka, scratchFile } from "../../testing/cli.js";

const odds = (args, options) => kletka(["sea", "odds", ...args], options);
const FIVE = ["--rules", "endgame-5"];

test("several files give a line each, whichever form they are in, until the first bad one", () => {
  const utf16 = scratchFile(
    Buffer.from("\ufeffПартия\r\nв3 мимо; з4 мимо; г5 ранил; г6 убил; а8 мимо; е9 ранен; ж9 мимо", "utf16le"),
  );
  const bad = scratchFile("a1 hit\n\nb2 hit\nc5 miss", "bad.txt");
  const { status, json, stderr } = odds([
    "--json",
    "examples/shots.txt",
    "examples/grid.txt",
    utf16,
    bad,
    "examples/grid.txt",
  ]);
  expect(json[0]).toMatchObject({ exact: true, layouts: "1005179880524", best: "f8" });
  expect(json.slice(1)).toEqual([
    json[0],
    json[0],
    { error: expect.objectContaining({ code: "no-layout", file: bad, line: 3 }) },
  ]);
  expect(stderr).toContain("bad.txt, line 3");
  expect(status).toBe(2);
});

test("the map reads without colour, and is coloured on request", () => {
  const { stdout } = odds([...FIVE, "--letters", "ВЕСНА", "--lang", "ru"]);
  expect(stdout).toMatch(/^ +в +е +с +н +а\n1 100\*/);
  expect(stdout).toContain("Подходит 36 расстановок");
  expect(odds(FIVE, { env: { FORCE_COLOR: "1", NO_COLOR: "" } }).stdout).toContain("\x1b[38;5;");
});

test("an estimate says so, repeats for a seed, and gives each salvo shot's chance", () => {
  const args = ["--rules", "salvo-3", "examples/salvos.txt", "--work", "30", "--seed", "1", "--shots", "3"];
  const [found] = odds([...args, "--json"]).json;
  expect(found).toMatchObject({ exact: false, layouts: null, method: "sampling" });
  expect(found.standardError).toBeGreaterThan(0);
  expect([found.salvo.length, found.salvo[0]]).toEqual([3, found.best]);
  expect(found.odds[0][0] + found.odds[2][2] + found.odds[4][4]).toBeCloseTo(1);
  const { stdout } = odds(args);
  expect(stdout).toContain(`(${Math.round(found.odds[0][0] * 100)})`);
  expect(stdout).toContain("estimated, with a standard error");
});

test("a finished ship marked x is pointed out, and the other reading of x is offered", () => {
  const [{ error }] = odds([...FIVE, "--json", "-"], { input: "xxx..\n.....\n.....\n.....\n....." }).json;
  expect(error.code).toBe("no-layout");
  expect(error.message).toMatch(/a1 b1 c1: write # for a finished ship.*\n.*“.=unknown x=hit-or-sunk”/);
});

test("a budget that is too small is not called a contradiction", () => {
  expect(odds(["--json", "--method", "enumeration", "--work", "1"]).json[0].error.code).toBe("out-of-budget");
});

test("a bad alphabet is not blamed on the rules file", () => {
  const rules = scratchFile('{"width":3,"height":3,"fleet":[1]}');
  const [{ error }] = odds(["--rules", rules, "--letters", "aabc", "--json"]).json;
  expect([error.code, error.file]).toEqual(["repeated-letter", undefined]);
});
