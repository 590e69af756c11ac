// The exact odds of the classic fleet after the same shots, as each house rule would have answered them.
import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { answerShots } from "../src/sea/game.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placeFleets } from "../src/sea/players/placers.js";
import { emptyPosition, type Position, withTurn } from "../src/sea/position.js";
import { PRESETS } from "../src/sea/presets.js";
import type { Rules } from "../src/sea/rules.js";
import { describeRace, meanTime } from "./race.js";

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
const columns = [usual, ...Object.values(VARIANTS).map(positionsUnder)];
for (const positions of columns) meanTime(positions.slice(0, 5));
// The rules take turns at each position, so that a change in the machine's speed touches them alike.
const times = usual.map((_, index) => columns.map((positions) => meanTime([positions[index]!], { method: "sweep" })));
const [theirs, ...ours] = columns.map((_, column) => sumOf(times.map((row) => row[column]!)) / times.length);
for (const [index, name] of Object.keys(VARIANTS).entries()) {
  console.log(`${name}, against classic: ${describeRace([{ ours: ours[index]!, theirs: theirs! }])}`);
}
