import { expect, test } from "vitest";
import { formatRecord } from "../../core/record.js";
import { playGame } from "../../sea/arena/play.js";
import { newGame, placeFleet } from "../../sea/game.js";
import { toRecord } from "../../sea/record.js";
import { createRules } from "../../sea/rules-file.js";
import { kletka, scratchFile } from "../../testing/cli.js";
import { inOrder } from "../../testing/shooters.js";

// A destroyer in a row of four has three places, which cover the cells 1, 2, 2 and 1 times.
const rules = createRules({ width: 4, height: 1, fleet: [2] });
const rulesFile = scratchFile(JSON.stringify(rules));
const review = (input, ...flags) => kletka(["sea", "review", "-", "--rules", rulesFile, ...flags], { input });
const SHOTS = "a1 hit\nd1 miss\nb1 sunk\n";

test("each shot gets its chance and any better cell, and the game its accuracy and its mistakes in words", () => {
  const text = review(SHOTS).stdout.replace(/ +/g, " ");
  expect(text.split("\n").slice(1, 4)).toEqual([
    "1. a1 hit 33.3% b1 66.7% 50",
    "2. d1 miss 0.0% b1 100.0% 0 wasted",
    "3. b1 sunk 100.0% 100",
  ]);
  expect(text).toContain("Accuracy: 50%");
  expect(text).toContain("2 hits in 3 shots: 1.3 to be expected from the cells chosen, and +0.7 by luck.");
  expect(text).toContain("2. d1: ");
});

test("a mistake can be tried again", () => {
  const args = ["sea", "review", scratchFile(SHOTS), "--rules", rulesFile, "--retry"];
  const { stdout, stderr } = kletka(args, { input: "z9\nd1\nc1\n\n" });
  expect(stderr).toContain("z9");
  expect(stdout).toMatch(/Find a better one.*d1 has 33.*Try another.*Yes! c1.*b1 was better/s);
});

test("a saved game brings its own rules, and both sides are reviewed", () => {
  const player = (ship) => ({ place: () => [ship], shoot: inOrder });
  const game = playGame(rules, [player([0, 1]), player([2, 3])]);
  const file = scratchFile(formatRecord(toRecord(game, { players: [{ name: "Ann" }, { level: "cadet" }] })));
  expect(kletka(["sea", "review", file, "--json"]).json).toMatchObject([
    { seat: 0, player: { name: "Ann" }, exact: true, shots: 1, hits: 0, turns: [{ cells: ["a1"], best: ["b1"] }] },
    { seat: 1, shots: 2, hits: 2 },
  ]);
  const rated = kletka(["sea", "review", file, "--rate", "--shooters", "captain", "--json"]).json;
  expect(rated.map(({ grid }) => grid)).toEqual([["##.."], ["..##"]]);
});

test("a fleet is rated alike from its grid and from the shots that sank it", () => {
  const [fromGrid, fromShots] = ["##..", SHOTS].map((text) => review(text, "--rate", "--seed", "1", "--json").json);
  expect(fromShots).toEqual(fromGrid);
  const [{ ratings }] = fromGrid;
  expect(ratings.map(({ level }) => level)).toEqual(["cadet", "captain", "commodore", "admiral"]);
  expect(ratings[2]).toMatchObject({ games: 20, min: 2, max: 3 });
});

test.each([
  ["a1 hit\nd1 hit", [], { code: "no-layout", line: 2 }],
  ["x.o.", [], { code: "nothing-to-review" }],
  ["a1 hit", ["--rate"], { code: "no-fleet-to-rate" }],
])("%j is refused", (input, flags, error) => {
  expect(review(input, ...flags, "--json")).toMatchObject({ status: 2, json: [{ error }] });
});

test("rating an unfinished game does not show the fleet that a person is looking for", () => {
  const game = placeFleet(placeFleet(newGame(rules), 0, [[0, 1]]), 1, [[2, 3]]);
  const record = formatRecord(toRecord(game, { players: [{}, { level: "cadet" }] }));
  expect(review(record, "--rate", "--shooters", "cadet", "--json").json.map(({ grid }) => grid)).toEqual([["##.."]]);
});
