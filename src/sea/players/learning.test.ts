import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { fixture } from "../../testing/fixtures.js";
import { inOrder } from "../../testing/shooters.js";
import { playGame, sinkFleet } from "../arena/play.js";
import { meanOf } from "../arena/statistics.js";
import { emptyPosition } from "../position.js";
import { PRESETS } from "../presets.js";
import { imageOf, symmetriesOf } from "../symmetry.js";
import { soloView } from "../view.js";
import { computerMove, hintFor } from "./computer.js";
import { learningAdmiral } from "./learner.js";
import { playerFor } from "./levels.js";
import { placeFleets } from "./placers.js";
import { EMPTY_PROFILE, learn, momentFor, parseProfile, profileUntil } from "./profile.js";
import { profileMap } from "./profile-map.js";

const rules = PRESETS.classic;
const fleetsOf = (style, count) => placeFleets(rules, style, createRandom(3), count);
const [one, other] = fleetsOf("uniform", 2);
const profileOf = (fleets) => fleets.reduce((profile, ships) => learn(profile, { rules, ships }), EMPTY_PROFILE);
const shotsAgainst = (fleet, profile) => sinkFleet(rules, fleet, playerFor("admiral", profile).shoot).shots;
const meanOver = (cells, map) => meanOf(cells.map((cell) => map[cell])).mean;

describe("Admiral with a profile", () => {
  test("sinks a fleet that is kept with hardly a miss", () => {
    expect(shotsAgainst(one, profileOf([one, one]))).toBeLessThan(24);
    expect(shotsAgainst(one, EMPTY_PROFILE)).toBeGreaterThan(35);
  });

  test("finds a layout again when it is turned in a new way", () => {
    const images = symmetriesOf(rules).map((symmetry) => one.map((ship) => imageOf(symmetry, ship)));
    expect(shotsAgainst(images[5], profileOf(images.slice(0, 3)))).toBeLessThan(28);
  });

  test("expects the other of two fleets that take turns", () => {
    const { ships } = profileMap(rules, profileOf([one, other, one, other, one]));
    expect(meanOver(other.flat(), ships)).toBeGreaterThan(meanOver(one.flat(), ships) + 0.1);
  });

  test("notices a leaning to the edges, and reads nothing into uniform fleets", () => {
    const middle = [33, 34, 35, 36, 43, 44, 45, 46, 53, 54, 55, 56, 63, 64, 65, 66];
    const inMiddle = (profile) => meanOver(middle, profileMap(rules, profile).ships);
    expect(inMiddle(profileOf(fleetsOf("edges", 6)))).toBeLessThan(inMiddle(EMPTY_PROFILE) - 0.02);
    const { ships } = profileMap(rules, profileOf(fleetsOf("uniform", 8)));
    expect(Math.max(...ships)).toBeLessThan(0.33);
  });

  test("keeps its ships out of the rows that the opponent starts with", () => {
    const admiral = learningAdmiral();
    const cellsInTopRows = (game) => game.fleets[0].flat().filter((cell) => cell < 20).length;
    const reader = { place: () => one, shoot: inOrder };
    const games = [0, 1, 2, 3].map((game) => playGame(rules, [{ ...admiral, shoot: inOrder }, reader], { game }));
    expect(cellsInTopRows(games[0])).toBeGreaterThan(3);
    expect(cellsInTopRows(games[3])).toBeLessThan(3);
  });

  test("uses nothing from another board, or from games that ended after this one began", () => {
    const view = soloView(emptyPosition(rules));
    const moves = (profile) =>
      [1, 2, 3, 4].map((seed) => computerMove(view, { level: "admiral", seat: 1, seed, profile }));
    const hasbro = learn(EMPTY_PROFILE, { rules: PRESETS.hasbro, ships: [[0, 1]] });
    expect(moves(hasbro)).toEqual(moves(undefined));
    const before = profileOf([one]);
    const after = learn(before, { rules, ships: other });
    expect(moves(profileUntil(after, momentFor(before, 0)))).toEqual(moves(before));
    expect(moves(after)).not.toEqual(moves(before));
  });

  test("learns a game once, however often it is told of it, and not for that game itself", () => {
    const twice = [one, other].reduce((profile, ships) => learn(profile, { rules, ships, began: 7 }), EMPTY_PROFILE);
    expect(twice.games.map(({ ships }) => ships)).toEqual([other]);
    expect(profileUntil(twice, 7).games).toEqual([]);
  });

  test("shapes the hint, under salvo rules too", () => {
    const view = soloView(emptyPosition(PRESETS["salvo-3"]));
    expect(one.flat()).toEqual(expect.arrayContaining(hintFor(view, { profile: profileOf([one, one]) })));
  });
});

describe("a stored profile", () => {
  test("of the first version opens", () => {
    expect(profileMap(rules, parseProfile(JSON.stringify(fixture("v2/profile")))).games).toBe(2);
  });

  test("is refused if it is damaged or newer", () => {
    expect(errorOf(() => parseProfile('{"version":1,"games":[{"at":1}]}')).code).toBe("missing-field");
    expect(errorOf(() => parseProfile('{"version":2}')).code).toBe("newer-record");
  });

  test("does no harm with ships that the rules do not allow", () => {
    expect(shotsAgainst(one, profileOf([[[0, 55], [500]], [], [[1], [1], [1], [1], [1], [1]]]))).toBeLessThan(80);
  });
});
