import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fire, newGame, placeFleet } from "../../sea/game.js";
import { toRecord } from "../../sea/record.js";
import { createRules } from "../../sea/rules-file.js";
import { KLETKA, kletka, scratchFile, scratchFolder, testEnv } from "../../testing/cli.js";

const play = (args, lines, env) => kletka(["sea", "play", ...args], { input: `${lines.join("\n")}\n`, env });
const SMALL = ["--rules", "endgame-5", "--level", "cadet", "--seed", "5"];
const CELLS = [..."abcde"].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row));
const read = (file) => JSON.parse(readFileSync(file, "utf8"));

test("a game carries on past bad input, and resumes to the same end", () => {
  const [whole, parts] = ["whole.json", "parts.json"].map((name) => join(scratchFolder(), name));
  const { status, stdout, stderr } = play([...SMALL, "--save", whole], ["", "z9", "what", "odds", "a1", ...CELLS]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/36 layouts fit.*(You beat Cadet|Cadet wins) in \d+ shots/s);
  expect(stderr).toMatch(/off the board.*not a shot or a command.*a1 has already been shot/s);

  expect(play([...SMALL, "--save", parts], ["", ...CELLS.slice(0, 2)]).stderr).toContain("--resume");
  play(["--resume", parts], CELLS.slice(2));
  expect(read(parts)).toEqual(read(whole));
});

test("a reroll changes the fleet, Enter takes a hint, and resigning reveals the other fleet", () => {
  const { stdout } = play([...SMALL, "--lang", "ru"], ["ещё", "", "подсказка", "", "сдаюсь"]);
  const [, first, second] = stdout.split("Ваш флот (случайно)").map((offer) => offer.split("Enter")[0]);
  expect(first).not.toBe(second);
  expect(stdout).toMatch(/Попробуйте (\S+)\..*Вы стреляете в \1: .*Вы сдались/s);
  const theirs = stdout
    .split("Флот соперника")
    .at(-1)
    .split("\n")
    .slice(2, 7)
    .map((row) => row.slice(0, 11));
  expect(theirs.join("").replace(/[^#x]/g, "")).toHaveLength(11);
});

test("two fleets that give the same totals give the same screen", () => {
  const rules = createRules({ width: 6, height: 6, fleet: [2, 2], salvo: 3 });
  const screens = [
    [0, 1],
    [14, 20],
  ].map((ship) => {
    const placed = placeFleet(
      placeFleet(newGame(rules), 0, [
        [4, 5],
        [30, 31],
      ]),
      1,
      [ship, [34, 35]],
    );
    const file = scratchFile(JSON.stringify(toRecord(placed, { seed: 1, players: [{}, { level: "captain" }] })));
    expect(fire(placed, 0, [0, 14, 5]).turns[0][0]).toMatchObject({ miss: 2, hit: 1 });
    return play(["--resume", file], ["a1", "a1 c3 f1", "hint", "odds", "board"], { FORCE_COLOR: "1", NO_COLOR: "" })
      .stdout;
  });
  expect(screens[0]).toContain("a1 c3 f1: 2 miss, 1 hit");
  expect(screens[0]).toBe(screens[1]);
});

test("a damaged record is reported and left untouched", () => {
  const text = readFileSync("fixtures/v1/sea.json", "utf8").replace('["d5"]', '["c3"]');
  const file = scratchFile(text);
  expect(play(["--resume", file, "--json"], []).json[0].error).toMatchObject({
    code: "repeated-shot",
    field: "events[5]",
  });
  expect(readFileSync(file, "utf8")).toBe(text);
});

test.skipIf(process.platform === "win32")("Ctrl-C leaves a game that --resume finds", async () => {
  const env = { KLETKA_DATA: scratchFolder() };
  const child = spawn(process.execPath, [KLETKA, "sea", "play", ...SMALL], { env: testEnv(env) });
  let [shown, said] = ["", ""];
  child.stderr.on("data", (chunk) => (said += chunk));
  child.stdin.write("a1\n");
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    shown += chunk;
    if (shown.endsWith("Your shot: ")) break;
  }
  child.kill("SIGINT");
  child.stdout.resume();
  expect(await once(child, "close")).toEqual([130, null]);
  expect(said).toContain("kletka sea play --resume");
  expect(play(["--resume"], ["a1"], env).stderr).toContain("a1 has already been shot");
});

test("a slip at the offer of a fleet is asked again, and shots may be numbered", () => {
  const { json, stderr } = play([...SMALL, "--json"], ["edgs", "yes", "1. Д-5."]);
  expect(stderr).toContain("“edgs” is not one of the choices.");
  expect(json[0]).toMatchObject({ by: "you", cells: ["e5"] });
});
