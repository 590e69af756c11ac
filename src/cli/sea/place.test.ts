import { expect, test } from "vitest";
import { parseFleet } from "../../sea/notation/fleet.js";
import { PRESETS } from "../../sea/presets.js";
import { kletka, scratchFile } from "../../testing/cli.js";

test.each(["hasbro", "examples/lagoon.json"])("sea check reads what sea place draws under %s", (rules) => {
  const { stdout } = kletka(["sea", "place", "--rules", rules, "--lang", "ru"]);
  expect(kletka(["sea", "check", "-", "--rules", rules, "--json"], { input: stdout }).json).toEqual([{ valid: true }]);
});

test("sea place makes as many legal fleets as asked, the same for a seed", () => {
  const place = () =>
    kletka(["sea", "place", "--rules", "gamepigeon-8", "--style", "edges", "--count", "20", "--seed", "3", "--json"])
      .json;
  const fleets = place();
  expect(new Set(fleets.map(({ grid }) => String(parseFleet(PRESETS["gamepigeon-8"], grid.join("\n"))))).size).toBe(20);
  expect(place()).toEqual(fleets);
});

test("sea place refuses a fleet that cannot fit", () => {
  const rules = scratchFile('{"width":3,"height":3,"fleet":[3,3,3]}');
  expect(kletka(["sea", "place", "--rules", rules, "--json"]).json[0].error.code).toBe("no-layout");
});

test("sea check names the ship and the rule that it breaks", () => {
  const { status, stderr } = kletka([
    "sea",
    "check",
    "--rules",
    "endgame-5",
    scratchFile("###..\n...##\n##...\n.....\n#.#.#"),
  ]);
  expect(stderr).toContain("line 2, column 4: The ship at d2 e2 touches the ship at a1 b1 c1 at a corner.");
  expect(status).toBe(2);
});
