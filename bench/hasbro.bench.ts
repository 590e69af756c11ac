// The exact odds of the Hasbro fleet against baselines/hasbro.cpp, on the positions of seeded games.
import { placementsOf } from "../src/sea/geometry.js";
import { PRESETS } from "../src/sea/presets.js";
import { baselineOf, describeRace, gamePositions, meanTime, RUNS, race } from "./race.js";

const rules = PRESETS.hasbro;
const OPENING = [0, 1, 2, 3, 4, 5];
const after = gamePositions(rules);

// The baseline's grids have no mark for a sinking.
const opening = after(OPENING).filter(({ turns }) => turns.every(({ sunk }) => sunk === 0));
const withHits = opening.filter(({ turns }) => turns.some(({ hit }) => hit > 0));
const times = race(baselineOf("hasbro.cpp"), opening);
console.log(`Warm, one thread, processor time, the median of ${RUNS} interleaved runs a position.`);
console.log(`Empty board: ${describeRace(times.slice(0, 1))}`);
console.log(
  `0-5 shots, summed over ${opening.length} positions, ${withHits.length} of them with hits: ` +
    `${describeRace(times)} (target: at most 1x)`,
);

const weights = placementsOf(rules).map(({ id }) => 1 + (id % 7));
const sinkings = after([10, 15, 20, 25, 30]).filter(({ turns }) => turns.some(({ sunk }) => sunk > 0));
const means = {
  "0-5 shots": meanTime(opening),
  "the same, with weights": meanTime(opening, { weights }),
  "0-5 shots, with told sizes": meanTime(gamePositions(PRESETS["hasbro-named"])(OPENING)),
  "10-30 shots, with sinkings": meanTime(sinkings),
};
for (const [name, ms] of Object.entries(means)) console.log(`Mean time, ${name}: ${ms.toFixed(1)} ms`);
