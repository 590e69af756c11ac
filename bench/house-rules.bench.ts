// The exact odds of the classic fleet after the same shots, as each house rule would have answered them.
import { createRandom } from "../src/core/random.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { answerShots } from "../src/sea/game.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placeFleets } from "../src/sea/players/placers.js";
import { emptyPosition, type Position, withTurn } from "../src/sea/position.js";
import { PRESETS } from "../src/sea/presets.js";
import type { Rules } from "../src/sea/rules.js";
import { meanTime } from "./race.js";

const EVERY = 6;
const { classic, silent } = PRESETS;
const VARIANTS: Record<string, Rules> = {
  "Sinkings not told": silent,
  "Sizes told": { ...classic, tellHitSize: true },
  "Salvos of 3, with an answer for each shot": { ...classic, salvo: 3, tellEachShot: true },
};

const games = placeFleets(classic, "uniform", createRandom(1), 3).map((fleet, game) => {
  const { turns } = sinkFleet(classic, fleet, shooterFor("commodore"), { seed: 1, game });
  return { fleet, shots: turns.flatMap(({ cells }) => cells) };
});

function positionsUnder(rules: Rules): Position[] {
  const size = rules.salvo as number;
  return games.flatMap(({ fleet, shots }) => {
    const positions: Position[] = [];
    for (let fired = size, position = emptyPosition(rules); fired < shots.length; fired += size) {
      position = withTurn(position, answerShots(fleet, position, shots.slice(fired - size, fired)));
      if (fired % EVERY === 3) positions.push(position);
    }
    return positions;
  });
}

const usual = positionsUnder(classic);
console.log(
  `Warm, one thread, processor time. The mean of ${usual.length} positions, every ${EVERY} shots of three games.`,
);
meanTime(usual);
for (const [name, rules] of Object.entries(VARIANTS)) {
  const [theirs, ours] = [meanTime(usual), meanTime(positionsUnder(rules), { method: "sweep" })];
  console.log(`${name}: ${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms, ${(ours / theirs).toFixed(2)}x classic`);
}
