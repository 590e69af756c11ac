// The exact odds against baselines/odds.cpp, on the positions of seeded games.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { chartOf, type Mark } from "../src/sea/marks.js";
import { formatGrid } from "../src/sea/notation/position.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placeFleets } from "../src/sea/players/placers.js";
import type { GridMark, Position } from "../src/sea/position.js";
import { PRESETS } from "../src/sea/presets.js";
import { compileBaseline, KLETKA, measureProcess, median, scratch, timed } from "./tools.js";

// The built engine is timed, since that is what users run.
const { odds }: typeof import("../src/sea/index.js") = await import("kletka/sea");

const GAMES = 3;
const RUNS = 5;
const rules = PRESETS.classic;
const baseline = compileBaseline("odds.cpp");

const games = placeFleets(rules, "uniform", createRandom(1), GAMES).map(
  (fleet, game) => sinkFleet(rules, fleet, shooterFor("commodore"), { seed: 1, game }).turns,
);
const after = (shots: readonly number[]): Position[] =>
  games.flatMap((turns) =>
    shots.filter((count) => count < turns.length).map((count) => ({ rules, turns: turns.slice(0, count) })),
  );

let filesWritten = 0;
function gridFile(position: Position): string {
  const shown = (mark: Mark): GridMark => (mark === "miss" || mark === "hit" || mark === "sunk" ? mark : "unknown");
  const file = join(scratch, `${filesWritten++}.txt`);
  writeFileSync(file, formatGrid(rules, chartOf(position).marks.map(shown)).join("\n"));
  return file;
}

/** The median milliseconds of each engine on each position. They take turns, and must agree. */
function race(positions: readonly Position[]): { ours: number; theirs: number }[] {
  for (const position of positions) odds(position);
  return positions.map((position) => {
    const file = gridFile(position);
    const runs = Array.from({ length: RUNS }, () => {
      const theirs = JSON.parse(execFileSync(baseline, [file], { encoding: "utf8" }));
      // Like the baseline, time the second of two runs: starting a process makes every page fault once more.
      odds(position);
      const { result, ms } = timed(() => odds(position));
      const differs = theirs.odds
        .flat()
        .some((chance: number, cell: number) => Math.abs(chance - result.chances[cell]!) > 1e-12);
      if (differs || String(result.layouts) !== theirs.layouts) throw new Error(`The engines disagree on ${file}`);
      return { ours: ms, theirs: theirs.ms };
    });
    return { ours: median(runs.map(({ ours }) => ours)), theirs: median(runs.map(({ theirs }) => theirs)) };
  });
}

const opening = [{ rules, turns: [] }, ...after([1, 2, 3, 4])];
const early = race(opening);
const [ours, theirs] = [sumOf(early.map((run) => run.ours)), sumOf(early.map((run) => run.theirs))];
console.log(`Warm, one thread, the median of ${RUNS} interleaved runs a position.`);
console.log(`Empty board: ${early[0]!.ours.toFixed(0)} ms against ${early[0]!.theirs.toFixed(0)} ms`);
console.log(
  `0-4 shots, ${opening.length} positions: ${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms, ` +
    `${(ours / theirs).toFixed(2)}x (target: at most 1x)`,
);

const late = race(after(Array.from({ length: 20 }, (_, step) => 20 + 2 * step)));
const worst = Math.max(...late.map((run) => run.ours / Math.max(3 * run.theirs, 2)));
console.log(
  `From shot 20, ${late.length} positions: median ${median(late.map((run) => run.ours)).toFixed(2)} ms; the worst takes ` +
    `${worst.toFixed(2)} of its allowance, the larger of 3x the baseline and 2 ms (target: under 1)`,
);

const { megabytes } = measureProcess([KLETKA, "sea", "odds", "--json", ...opening.map(gridFile)]);
console.log(
  `Peak memory of one "sea odds" on all the 0-4 shot positions: ${megabytes.toFixed(0)} MB (target: under 300)`,
);
