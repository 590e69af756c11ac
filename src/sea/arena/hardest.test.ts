import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { allLayouts } from "../../testing/sea-brute-force.js";
import { atRandom } from "../../testing/shooters.js";
import { unshotCells } from "../position.js";
import { createRules } from "../rules-file.js";
import { searchHardest } from "./hardest.js";
import { sinkFleet } from "./play.js";

function search(rules, starts, shooter, budget) {
  const steps = searchHardest(rules, starts, { budget, keep: 3, random: createRandom(1) });
  let games = 0;
  let step = steps.next();
  while (!step.done) {
    // `sinkFleet` checks each fleet against the rules.
    const played = step.value.map((fleet) => sinkFleet(rules, fleet, shooter, { game: games++ }));
    step = steps.next(played.map(({ shots, turns }) => ({ shots, order: turns.flatMap(({ cells }) => cells) })));
  }
  return { fleets: step.value, games };
}

test("from an easy start it finds a noisy shooter's blind spot, within its budget", () => {
  const rules = createRules({ width: 6, height: 6, fleet: [2, 1] });
  const blindSpot = 21;
  const shooter = (view, random) => {
    const open = unshotCells(view).filter((cell) => cell !== blindSpot);
    return [open.length > 0 ? random.pick(open) : blindSpot];
  };
  const { fleets, games } = search(rules, [[[0, 1], [5]]], shooter, 300);
  expect(fleets.map((fleet) => fleet.flat().includes(blindSpot))).toEqual([true, true, true]);
  expect(games).toBeGreaterThan(280);
  expect(games).toBeLessThanOrEqual(300);
});

test.each([
  { width: 2, height: 1, fleet: [2] },
  { width: 4, height: 4, fleet: [["##", "#."], 3], touching: "corners", blocked: ["b2"] },
])("it ends with legal, distinct fleets under %j", (file) => {
  const rules = createRules(file);
  const { fleets, games } = search(rules, allLayouts(rules).slice(0, 5), atRandom, 50);
  expect(new Set(fleets.map(String)).size).toBe(Math.min(3, allLayouts(rules).length));
  expect(games).toBeLessThanOrEqual(50);
});
