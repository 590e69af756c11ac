// How long salvo positions from real play take to reach a standard error of 0.01, against baselines/odds.cpp.
import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { emptyPosition } from "../src/sea/position.js";
import { PRESETS } from "../src/sea/presets.js";
import { baselineOf, cpuTimed, odds, RUNS } from "./race.js";
import { SALVO_POSITIONS } from "./salvo-positions.js";
import { median } from "./tools.js";

const ERROR = 0.01;
const SEEDS = [1, 2, 3];

const baseline = baselineOf("odds.cpp");
odds(SALVO_POSITIONS[2]!, { error: ERROR });
console.log(`Warm, one thread, processor time. The baseline is the median of ${RUNS} runs on the empty classic board.`);
for (const seed of SEEDS) {
  const theirs = median(baseline(new Array(RUNS).fill(emptyPosition(PRESETS.classic))).map(({ ms }) => ms));
  const runs = SALVO_POSITIONS.map((position) =>
    cpuTimed(() => odds(position, { error: ERROR, random: createRandom(seed) })),
  );
  const estimates = runs.filter(({ result }) => !result.exact);
  const mean = (of: typeof runs): string => {
    const ms = sumOf(of.map((run) => run.ms)) / of.length;
    return `${ms.toFixed(0)} ms, ${(ms / theirs).toFixed(2)}x`;
  };
  const reached = runs.filter(({ result }) => result.standardError <= ERROR).length;
  console.log(
    `Seed ${seed}: ${reached} of ${runs.length} reach ${ERROR}. Against ${theirs.toFixed(0)} ms, their mean is ` +
      `${mean(runs)} (target: at most 2x); that of the ${estimates.length} estimates ${mean(estimates)}; ` +
      `the slowest ${Math.max(...runs.map(({ ms }) => ms)).toFixed(0)} ms`,
  );
}

const waits = SALVO_POSITIONS.map((position) => {
  const start = process.cpuUsage();
  let first: NodeJS.CpuUsage | undefined;
  odds(position, { error: 0.03, onEstimate: () => (first ??= process.cpuUsage(start)) });
  const { user, system } = first ?? process.cpuUsage(start);
  return (user + system) / 1000;
});
console.log(
  `The first map comes in a median of ${median(waits).toFixed(0)} ms, and at worst ${Math.max(...waits).toFixed(0)} ms`,
);
