// Regenerates src/sea/players/fitted/hard-fleets.ts: `npx tsx scripts/harden-admiral.ts`. It takes about ten minutes.
//
// Each round searches for the classic fleets that cost Admiral most, as `sea arena --hardest` does, and feeds them
// back as a habit. It stops when two rounds running have found nothing worse than the worst so far.

import { createRandom } from "../src/core/random.js";
import { searchHardest, startsFor } from "../src/sea/arena/hardest.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { meanOf } from "../src/sea/arena/statistics.js";
import type { Fleet } from "../src/sea/fleet.js";
import { parseFleet } from "../src/sea/notation/fleet.js";
import { admiralShots } from "../src/sea/players/admiral.js";
import { boardKeyOf } from "../src/sea/players/board-key.js";
import { placeFleets } from "../src/sea/players/placers.js";
import type { Shooter } from "../src/sea/players/player.js";
import { priorAgainst } from "../src/sea/players/prior.js";
import { presetRules } from "../src/sea/presets.js";
import { writeFitted } from "./write-fitted.js";

const BUDGET = 500;
const KEPT = 3;
const SCORING_GAMES = 30;
const PATIENCE = 2;
const MOST_ROUNDS = 6;
const STARTING_STYLES = ["uniform", "edges", "packed", "admiral"] as const;

const rules = presetRules("classic");
/** Five ships on the rim and one in the middle: the way to beat any habit that all the ships must keep. */
const hard: Fleet[] = [parseFleet(rules, "a3-a6, a8-a10, c10-e10, a1-b1, i1-j1, f5-f6, e2, g2, d8, i10")];

function search(shooter: Shooter, seed: number): Fleet[] {
  const random = createRandom(seed, "harden");
  const each = Math.ceil(startsFor(BUDGET) / STARTING_STYLES.length);
  const starts = STARTING_STYLES.flatMap((style) => placeFleets(rules, style, random, each));
  const steps = searchHardest(rules, starts, { budget: BUDGET, keep: KEPT, random });
  let [step, game] = [steps.next(), 0];
  while (!step.done) {
    const games = step.value.map((fleet) => sinkFleet(rules, fleet, shooter, { seed, game: game++ }));
    step = steps.next(games.map(({ shots, turns }) => ({ shots, order: turns.flatMap(({ cells }) => cells) })));
  }
  return step.value;
}

let [worst, calmRounds] = [0, 0];
for (let seed = 1; seed <= MOST_ROUNDS && calmRounds < PATIENCE; seed++) {
  const prior = priorAgainst(rules, hard);
  const shooter: Shooter = (view, random) => admiralShots(view, prior, random);
  const found = search(shooter, seed);
  const { mean, standardError } = meanOf(
    found.flatMap((fleet, at) =>
      Array.from(
        { length: SCORING_GAMES },
        (_, game) => sinkFleet(rules, fleet, shooter, { seed, game: `score/${at}/${game}` }).shots,
      ),
    ),
  );
  console.log(`Round ${seed}: ${mean.toFixed(2)} ± ${standardError?.toFixed(2)}`);
  calmRounds = mean > worst ? 0 : calmRounds + 1;
  worst = Math.max(worst, mean);
  hard.push(...found);
  writeFitted(
    "hard-fleets.ts",
    `// Written by scripts/harden-admiral.ts. By board, the fleets that a search found hardest for Admiral.
export const HARD_FLEETS: Readonly<Record<string, readonly (readonly (readonly number[])[])[]>> = ${JSON.stringify({ [boardKeyOf(rules)]: hard })};`,
  );
}
