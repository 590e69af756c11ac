import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KLETKA, kletka, scratchFile, scratchFolder } from "../../testing/cli.js";

const rules = scratchFile(JSON.stringify({ width: 6, height: 6, fleet: [3, 2] }), "rules.json");
const fleet = scratchFile("a1-a3, f5-f6");
const FLEET_CELLS = ["a1", "a2", "a3", "f5", "f6"];

function user() {
  const env = { KLETKA_DATA: scratchFolder() };
  const sea = (args, input = "") => kletka(["sea", ...args, "--rules", rules], { input, env });
  const play = (input, ...flags) => sea(["play", "--fleet", fleet, ...flags], input);
  const profile = (...flags) => sea(["profile", "--json", ...flags]).json[0];
  return { sea, play, profile, folder: join(env.KLETKA_DATA, "profiles") };
}

test("Admiral says that it learns, finds a kept fleet, and can be stopped and made to forget", () => {
  const { play, profile } = user();
  expect(play("resign\n").stdout).toContain("Admiral will remember");
  play("resign\n");
  expect(profile()).toMatchObject({ learning: true, games: 2 });
  const { json } = play("", "--first", "computer", "--learn", "--seed", "1", "--json");
  expect(json.flatMap(({ cells = [] }) => cells).sort()).toEqual(FLEET_CELLS);

  expect(play("resign\n", "--seed", "1").stdout).not.toContain("remember");
  expect(profile("--off")).toMatchObject({ learning: false, games: 3 });
  play("resign\n");
  expect(profile("--on").games).toBe(3);
  expect(profile("--erase").games).toBe(0);
});

test("a resumed game plays as it began, whatever has been learnt since", () => {
  const { sea, play } = user();
  const file = join(scratchFolder(), "game.json");
  play("", "--first", "computer", "--learn", "--seed", "3", "--save", file);
  const record = JSON.parse(readFileSync(file, "utf8"));
  for (let game = 0; game < 2; game++) play("resign\n");
  writeFileSync(file, JSON.stringify({ ...record, events: record.events.slice(0, 2) }));
  sea(["play", "--resume", file]);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(record);
});

test("a damaged profile is reported and set aside, and one from a later version is left alone", () => {
  const { play, folder } = user();
  mkdirSync(folder);
  writeFileSync(join(folder, "own.json"), '{"version":1,"games":[{');
  expect(play("resign\n")).toMatchObject({ status: 0, stderr: expect.stringContaining("set aside") });
  expect(readdirSync(folder).sort()).toEqual(["own.json", expect.stringContaining("damaged")]);
  writeFileSync(join(folder, "own.json"), '{"version":9}');
  expect(play("resign\n").stderr).toContain("not used");
  expect(readFileSync(join(folder, "own.json"), "utf8")).toBe('{"version":9}');
});

test("games filed under a rival shape the advice, lost ones too", () => {
  const { sea, profile } = user();
  for (const name of ["../masha", " ../MASHA"]) sea(["advise", "--rival", name], "a1 hit\na2 hit\na3 sunk\n");
  expect(profile("--rival", "../Masha")).toMatchObject({ games: 2, rivals: ["../masha"] });
  const advised = (...flags) => sea(["advise", "--seed", "1", "--json", ...flags]).json[0].cells[0];
  expect(FLEET_CELLS).toContain(advised("--rival", "../masha"));
  expect(FLEET_CELLS).not.toContain(advised());
  expect(sea(["advise", "--rival", " "]).status).toBe(2);
});

test("a bot that learns sinks a kept fleet without a miss", () => {
  const bot = `"${process.execPath}" "${KLETKA}" sea bot --learn`;
  const flags = ["--placers", fleet, "--games", "6", "--workers", "1", "--timeout", "60000", "--seed", "1", "--json"];
  const { shots } = user().sea(["arena", "--bot", bot, ...flags]).json[0].shooters[0].placers[0];
  expect(shots.median).toBe(FLEET_CELLS.length);
  expect(shots.max).toBeGreaterThan(FLEET_CELLS.length);
});
