import { chmodSync, lstatSync, readdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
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
afterEach(() => {
  vi.unstubAllEnvs();
  process.exitCode = 0;
});

const out = { t: translator("en"), warn: (text) => warnings.push(text), describe: ({ code }) => code };
const saved = (options = {}) => new SavedGame({ options, out }, "hunt", "kletka hunt play");
const record = (title) => ({ version: 1, game: "hunt", title, rules: {}, start: {}, events: [] });
const titlesBeside = (file) =>
  Object.fromEntries(
    readdirSync(dirname(file)).map((name) => [name, JSON.parse(readFileSync(join(dirname(file), name), "utf8")).title]),
  );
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

test("a failure to save is reported once, and on leaving, with where the game went instead", () => {
  const game = saved({ save: scratchFolder() });
  game.keep(record("first"), false);
  game.keep(record("second"), false);
  game.signOff();
  expect(warnings).toEqual(["cannot-write", expect.stringContaining(`--resume ${join(data, "unfinished")}`)]);
  expect([process.exitCode, saved({ resume: true }).resume(JSON.parse).title]).toEqual([1, "second"]);
});

test("a game that can be saved nowhere is printed", () => {
  vi.stubEnv("KLETKA_DATA", scratchFile(""));
  const game = saved();
  game.keep(record("precious"), false);
  game.signOff();
  expect([process.exitCode, warnings.at(-1)]).toEqual([1, expect.stringContaining('"title": "precious"')]);
});

test("--save keeps an earlier game beside the new one, and replaces nothing that is not a game", () => {
  const file = scratchFile("", "game.json");
  for (const title of ["one", "two", "three"]) saved({ save: file }).keep(record(title), false);
  expect(titlesBeside(file)).toEqual({ "game.1.json": "one", "game.2.json": "two", "game.json": "three" });
  expect(warnings).toEqual([1, 2].map((copy) => expect.stringMatching(`--resume .*game.${copy}.json$`)));
  expect(errorOf(() => saved({ save: scratchFile("c3 miss") })).code).toBe("not-ours-to-replace");
});

test("two terminals on one file each keep their moves", () => {
  const file = scratchFile(JSON.stringify(record("start")), "game.json");
  const [left, right] = [saved({ resume: file }), saved({ resume: file })];
  for (const move of [1, 2]) {
    left.keep(record(`left ${move}`), false);
    right.keep(record(`right ${move}`), false);
  }
  right.signOff();
  expect(titlesBeside(file)).toEqual({ "game.1.json": "right 2", "game.json": "left 2" });
  expect(warnings).toEqual([expect.stringContaining("another terminal"), expect.stringMatching(/game.1.json$/)]);
});

test.skipIf(process.platform === "win32")("a save goes through a link, and keeps the file private", () => {
  const [file, link] = [scratchFile(JSON.stringify(record("old")), "game.json"), join(scratchFolder(), "link.json")];
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  saved({ resume: link }).keep(record("new"), false);
  expect([lstatSync(link).isSymbolicLink(), lstatSync(file).mode & 0o777]).toEqual([true, 0o600]);
  expect(titlesBeside(file)).toEqual({ "game.json": "new" });
});
