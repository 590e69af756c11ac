import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kletka, scratchFile, scratchFolder } from "../../testing/cli.js";
import { TWIN_SHOTS, twinGames } from "../../testing/twin-games.js";

const jsonFile = (value) => scratchFile(JSON.stringify(value), "file.json");

function shown(record, ...flags) {
  const picture = join(scratchFolder(), "boards.svg");
  const input = [...TWIN_SHOTS, "odds", "hint", "quit", ""].join("\n");
  const { status, stdout } = kletka(["sea", "play", "--resume", jsonFile(record), "--svg", picture, ...flags], {
    input,
  });
  expect([status, stdout.includes("a4")]).toEqual([0, true]);
  return [stdout.replace(/"[^"]*kletka-test-[^"]*"/g, ""), readFileSync(picture, "utf8")];
}

test("a silent game prints and draws the same, whether or not ships have sunk", () => {
  const [sunk, afloat] = twinGames({ tellSunk: false });
  expect(shown(sunk)).toEqual(shown(afloat));
  expect(shown(sunk, "--json")).toEqual(shown(afloat, "--json"));
  const [told, toldOtherwise] = twinGames({}).map((record) => shown(record));
  for (const part of [0, 1]) expect(told[part]).not.toBe(toldOtherwise[part]);
});

const EVERY_RULE = {
  width: 4,
  height: 3,
  fleet: [["#.", ".#"], 1],
  salvo: "largest",
  shootAgain: false,
  tellHitSize: true,
  tellEachShot: true,
};

test("the commands take the house rules together", () => {
  const rules = ["--rules", jsonFile(EVERY_RULE), "--json"];
  const position = scratchFile("a1 b2: hit 2, sunk 2\n");
  expect(kletka(["sea", "odds", position, ...rules]).json[0].layouts).toBe("3");
  expect(kletka(["sea", "prove", position, ...rules]).json[0]).toMatchObject({ layouts: "3", misses: 3 });
  const advice = kletka(["sea", "advise", "--seed", "1", ...rules], { input: "2\na1 b2: hit 2, sunk 2\n2\nquit\n" });
  expect(advice.json.at(-1).layouts).toBe("3");
});
