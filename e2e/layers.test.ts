import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../src/testing/cli.js";

function check(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, ["scripts/check-layers.js", folder], { encoding: "utf8" });
  return { status, faults: stderr.split("\n").filter((line) => /^\S/.test(line)) };
}

test("the layers let a game use its engine and the kit, and a screen use the list of games", () => {
  const sound = {
    "web/games/index.ts": 'import "./sea/index.js";',
    "web/games/sea/index.ts": 'import "../../../sea/game.js"; import "../../kit/ui.js"; const id = "sea";',
    "web/games/sea/screens/sea/screen.tsx": 'import "./play.css"; import "../../index.js";',
    "web/screens/home/screen.tsx": 'import "../../games/index.js"; // As in "sea".\nconst seat = view.seat;',
  };
  expect(check(sound)).toEqual({ status: 0, faults: [] });
});

test("the layers refuse each kind of fault", () => {
  const wrong = [
    ["core/a.ts", 'import "../wire/b.js";', "core may not import wire"],
    ["web/app/a.ts", 'import "../screens/home/parts.js";', "a screen is a leaf"],
    ["web/app/b.css", '@import "../screens/home/home.css";', "a screen is a leaf"],
    ["web/games/sea/a.ts", 'import "./screens/adviser/edits.js";', "a screen is a leaf"],
    ["web/screens/games/a.ts", 'import "../home/home.css";', "a screen is a leaf"],
    ["web/online/a.ts", 'import("../games/hunt/index.js");', "only through a list of games"],
    ["web/online/hunt.ts", 'import type { Game } from "../../hunt/game.js";', "only through a list of games"],
    ["server/a.ts", 'import "../wire/sea-view.js";', "only through a list of games"],
    ["web/online/b.ts", 'if (view.game === "sea") go();', "names sea"],
    ["web/online/c.ts", "const byGame = { hunt: 1 };", "names hunt"],
    ["web/online/d.ts", "href(`solitaire/daily`);", "names solitaire"],
  ];
  const circle = { "core/x.ts": 'import "./y.js";', "core/y.ts": 'import "./x.js";' };
  const { status, faults } = check({ ...Object.fromEntries(wrong), ...circle });
  for (const [file, , why] of wrong) expect(faults.find((fault) => fault.startsWith(`${file} `))).toContain(why);
  expect(faults.at(-1)).toMatch(/^A circle, core\/x/);
  expect([status, faults.length]).toEqual([1, wrong.length + 1]);
});
