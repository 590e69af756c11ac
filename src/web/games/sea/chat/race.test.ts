import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../../../core/random.js";
import { unshotCells } from "../../../../sea/position.js";
import { fromRecord } from "../../../../sea/record.js";
import { createRules } from "../../../../sea/rules-file.js";
import { errorOf } from "../../../../testing/errors.js";
import { allLayouts, smallRules } from "../../../../testing/sea-brute-force.js";
import { fleetAct, replayRace, salvoAct } from "./race.js";

test("three messages make the game that the same shots would make in turns", () => {
  const plays = (file, maker, seed) => {
    const [layouts, random] = [allLayouts(file), createRandom(seed)];
    fc.pre(layouts.length > 0);
    const rules = createRules(file);
    const fleets = [random.pick(layouts), random.pick(layouts)];
    const orders = fleets.map(() => random.shuffled(unshotCells({ rules, turns: [] })));
    const [acts, senders, passes] = [[], [], [0, 0]];
    let race = replayRace(rules, maker, acts);
    while (!race.end) {
      const seat = race.awaited;
      const cells = race.task === "hunt" && orders[seat].splice(0, rules.salvo);
      if (cells && !(rules.shootAgain && cells.some((cell) => fleets[1 - seat].flat().includes(cell)))) passes[seat]++;
      acts.push(cells ? salvoAct(rules, cells) : fleetAct(rules, fleets[seat]));
      race = replayRace(rules, maker, acts);
      if (race.awaited !== seat) senders.push(race.last);
    }
    expect(senders).toEqual([maker, 1 - maker, maker]);
    expect(race.end.winner).toBe(passes[0] <= passes[1] ? 0 : 1);
    expect(fromRecord(race.end.record).game.winner).toBe(race.end.winner);
    expect(errorOf(() => replayRace(rules, maker, [...acts, "a1"])).code).toBe("game-over");
  };
  fc.assert(fc.property(smallRules(fc.constantFrom(1, 1, 2)), fc.nat(1), fc.nat(), plays), { numRuns: 40 });
});
