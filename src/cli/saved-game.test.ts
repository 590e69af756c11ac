import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { translator } from "../i18n/translate.js";
import { scratchFile, scratchFolder } from "../testing/cli.js";
import { errorOf } from "../testing/errors.js";
import { SavedGame } from "./saved-game.js";

let data = "";
let warnings = [];
beforeEach(() => {
  data = scratchFolder();
  warnings = [];
  vi.stubEnv("KLETKA_DATA", data);
});
afterEach(() => vi.unstubAllEnvs());

const out = { t: translator("en"), warn: (text) => warnings.push(text), describe: ({ code }) => code };
const saved = (options = {}) => new SavedGame({ options, out }, "hunt", "kletka hunt play");
const record = (title) => ({ version: 1, game: "hunt", title, rules: {}, start: {}, events: [] });
const shelves = () => ["unfinished", "finished"].map((shelf) => readdirSync(join(data, shelf)).length);

test("a game moves to the finished shelf, and back after an undo", () => {
  const game = saved();
  game.keep(record(), false);
  game.keep(record(), true);
  expect(shelves()).toEqual([0, 1]);
  expect(errorOf(() => saved({ resume: true })).code).toBe("nothing-to-resume");
  game.keep(record(), false);
  expect(shelves()).toEqual([1, 0]);
});

test("--resume alone takes the game that was played last", async () => {
  saved().keep(record("begun first"), false);
  const [first] = readdirSync(join(data, "unfinished"));
  await new Promise((resolve) => setTimeout(resolve, 5));
  saved().keep(record("begun second"), false);
  const later = new Date(Date.now() + 60_000);
  utimesSync(join(data, "unfinished", first), later, later);
  expect(saved({ resume: true }).resume(JSON.parse).title).toBe("begun first");
});

test("--save leaves the resumed file alone, and the farewell names the new one", () => {
  const [from, to] = [scratchFile("{}"), join(scratchFolder(), "my game.json")];
  const game = saved({ resume: from, save: to });
  game.keep(record("copy"), false);
  game.signOff();
  expect([readFileSync(from, "utf8"), JSON.parse(readFileSync(to, "utf8")).title]).toEqual(["{}", "copy"]);
  expect(warnings).toEqual([`The game is saved. To go on with it: kletka hunt play --resume "${to}"`]);
});

test("a failure to save is reported once, and never called saved", () => {
  const game = saved({ save: scratchFolder() });
  game.keep(record(), false);
  game.keep(record(), false);
  game.signOff();
  expect(warnings).toEqual(["cannot-write"]);
});

test("--save replaces a saved game or an empty file, and nothing else", () => {
  for (const text of ["", JSON.stringify(record("old"))]) {
    const file = scratchFile(text);
    saved({ save: file }).keep(record("new"), false);
    expect(JSON.parse(readFileSync(file, "utf8")).title).toBe("new");
  }
  expect(errorOf(() => saved({ save: scratchFile("c3 miss") })).code).toBe("not-ours-to-replace");
});
