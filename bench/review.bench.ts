// The review of a whole game on a board too large to count, against one default call of the odds on that board.
import { createRandom } from "../src/core/random.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placerFor } from "../src/sea/players/placers.js";
import { emptyPosition } from "../src/sea/position.js";
import { createRules } from "../src/sea/rules-file.js";
import { cpuTimed, odds, reviewShots } from "./race.js";
import { median } from "./tools.js";

const SEEDS = [1, 2];
const rules = createRules({ width: 15, height: 15, fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1] });

odds(emptyPosition(rules), { error: 0.01 });
console.log("15x15 with 15 ships, sunk by Cadet. Warm, one thread, processor time.");
for (const seed of SEEDS) {
  const fleet = placerFor("uniform")(rules, createRandom(seed));
  const { turns } = sinkFleet(rules, fleet, shooterFor("cadet"), { seed, game: 0 });
  const one = cpuTimed(() => odds(emptyPosition(rules))).ms;
  const { result, ms } = cpuTimed(() => reviewShots({ rules, turns }));
  const errors = result.steps.filter((step) => !step.odds.exact).map((step) => step.odds.standardError);
  console.log(
    `Seed ${seed}, ${turns.length} shots: ${ms.toFixed(0)} ms against ${one.toFixed(0)} ms, ${(ms / one).toFixed(1)}x ` +
      `(target: at most 20x). ${errors.length} steps are estimates, with a median error of ` +
      `${median(errors).toFixed(3)} and at worst ${Math.max(...errors).toFixed(3)}`,
  );
}
