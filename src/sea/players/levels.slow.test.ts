import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { allLayouts, smallRules } from "../../testing/sea-brute-force.js";
import { atRandom } from "../../testing/shooters.js";
import { playGame, sinkFleet } from "../arena/play.js";
import { meanOf } from "../arena/statistics.js";
import { PRESET_NAMES, PRESETS } from "../presets.js";
import { fullSalvo } from "../rules.js";
import { createRules } from "../rules-file.js";
import { shooterFor } from "./levels.js";
import { placeFleets, placerFor } from "./placers.js";
import { LEVELS, STYLES } from "./player.js";

const presets = PRESET_NAMES.filter((name) => name !== "gamepigeon-10");
const player = (shoot, style = "uniform") => ({ shoot, place: placerFor(style) });

describe.each(presets)("under %s", (name) => {
  const rules = PRESETS[name];

  test("random play runs to the end", () => {
    for (const seed of [1, 2, 3]) {
      const { winner, turns, fleets } = playGame(rules, [player(atRandom), player(atRandom)], { seed });
      const afloat = (seat) =>
        fleets[seat].flat().filter((cell) => !turns[1 - seat].some(({ cells }) => cells.includes(cell)));
      expect(afloat(1 - winner)).toEqual([]);
      expect(afloat(winner)).not.toEqual([]);
    }
  });

  test("every level hits each cell of a fleet and stops there, well before the board is used up", () => {
    const fleet = placerFor("uniform")(rules, createRandom(1));
    for (const level of LEVELS) {
      const { turns, shots } = sinkFleet(rules, fleet, shooterFor(level));
      const fired = turns.flatMap(({ cells }) => cells);
      expect(fired).toEqual(expect.arrayContaining(fleet.flat()));
      expect(turns.at(-1).miss).toBeLessThan(turns.at(-1).cells.length);
      // Shots at random need 96% of the board or so. A large salvo must be filled up, whatever is known.
      if (fullSalvo(rules) < 5) expect(shots, level).toBeLessThan(0.92 * rules.width * rules.height);
    }
  });
});

test("every level and style plays legally under random rules", () => {
  fc.assert(
    fc.property(smallRules(), fc.nat(3), fc.nat(4), (drawn, one, other) => {
      fc.pre(allLayouts(drawn).length > 0);
      const players = [player(shooterFor(LEVELS[one]), STYLES[other]), player(shooterFor("admiral"), STYLES[one])];
      expect(playGame(createRules(drawn), players).phase).toBe("over");
    }),
    { numRuns: 60 },
  );
});

test("the levels rank in order on the same fleets", () => {
  const rules = createRules({ width: 7, height: 7, fleet: [4, 3, 2, 2] });
  const fleets = ["uniform", "edges"].flatMap((style) => placeFleets(rules, style, createRandom(1), 100));
  const means = LEVELS.map(
    (level) => meanOf(fleets.map((fleet, game) => sinkFleet(rules, fleet, shooterFor(level), { game }).shots)).mean,
  );
  expect(means).toEqual(means.toSorted((a, b) => b - a));
  expect(means[0] - means[3]).toBeGreaterThan(2);
});
