// The exact odds of the classic fleet against baselines/odds.cpp, on the positions of seeded games.
import { PRESETS } from "../src/sea/presets.js";
import { baselineOf, describeRace, gamePositions, gridFile, RUNS, race } from "./race.js";
import { KLETKA, measureProcess, median } from "./tools.js";

/** So short a run is easily disturbed. */
const LATE_RUNS = 7;

const baseline = baselineOf("odds.cpp");
const after = gamePositions(PRESETS.classic);

const opening = after([0, 1, 2, 3, 4]);
const early = race(baseline, opening);
console.log(`Warm, one thread, processor time, the median of ${RUNS} interleaved runs a position.`);
console.log(`Empty board: ${describeRace(early.slice(0, 1))}`);
console.log(`0-4 shots, summed over ${opening.length} positions: ${describeRace(early)} (target: at most 0.45x)`);

const late = race(baseline, after(Array.from({ length: 20 }, (_, step) => 20 + 2 * step)), LATE_RUNS);
const worst = Math.max(...late.map((run) => run.ours / Math.max(3 * run.theirs, 2)));
console.log(
  `From shot 20, ${late.length} positions, ${LATE_RUNS} runs each: median ${median(late.map((run) => run.ours)).toFixed(2)} ms; the worst takes ` +
    `${worst.toFixed(2)} of its allowance, the larger of 3x the baseline and 2 ms (target: under 0.8)`,
);

const { megabytes } = measureProcess([KLETKA, "sea", "odds", "--json", ...opening.map(gridFile)]);
console.log(`Peak memory of one "sea odds" on all the 0-4 shot positions: ${megabytes.toFixed(0)} MB`);

const WITHOUT_WEBASSEMBLY = `
  delete globalThis.WebAssembly;
  const { emptyPosition, odds, presetRules } = await import(${JSON.stringify(import.meta.resolve("kletka/sea"))});
  const times = Array.from({ length: ${RUNS + 1} }, () => {
    const start = process.cpuUsage();
    odds(emptyPosition(presetRules("classic")));
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  console.log(JSON.stringify(times.slice(1)));`;
const plain = median(JSON.parse(measureProcess(["--input-type=module", "-e", WITHOUT_WEBASSEMBLY]).stdout));
console.log(`Empty board without WebAssembly: ${describeRace([{ ours: plain, theirs: early[0]!.theirs }])}`);
