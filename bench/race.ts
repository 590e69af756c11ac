// Races the exact odds against a native baseline. Both are timed in processor time, which other programs disturb least.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { sinkFleet } from "../src/sea/arena/play.js";
import { rowsOf } from "../src/sea/cells.js";
import { chartOf } from "../src/sea/marks.js";
import type { Odds, OddsOptions } from "../src/sea/odds/types.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placeFleets } from "../src/sea/players/placers.js";
import type { Position } from "../src/sea/position.js";
import type { Rules } from "../src/sea/rules.js";
import { compileBaseline, median, scratch, timed } from "./tools.js";

// The built engine is timed, since that is what users run.
export const { countLayouts, odds, reviewShots }: typeof import("../src/sea/index.js") = await import("kletka/sea");

export const RUNS = 3;
const GAMES = 3;
const SIGNS: Record<string, string> = { miss: "o", hit: "x", sunk: "#" };

export interface Times {
  readonly ours: number;
  readonly theirs: number;
}

/** The clock also counts other programs, and processor time the compiler's own threads, so the lesser is nearer. */
export function cpuTimed<T>(run: () => T): { result: T; ms: number } {
  const start = process.cpuUsage();
  const { result, ms } = timed(run);
  const { user, system } = process.cpuUsage(start);
  return { result, ms: Math.min(ms, (user + system) / 1000) };
}

type Baseline = (positions: readonly Position[]) => { layouts: string; odds: number[][]; ms: number }[];

/** Runs a baseline on the grids of some positions, in one process, since its memory is slow to come by. */
export function baselineOf(source: string): Baseline {
  const program = compileBaseline(source, ["-include", join(import.meta.dirname, "baselines/cpu-clock.h")]);
  return (positions) =>
    execFileSync(program, positions.map(gridFile), { encoding: "utf8" })
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
}

let filesWritten = 0;
export function gridFile(position: Position): string {
  const signs = chartOf(position).marks.map((mark) => SIGNS[mark] ?? ".");
  const lines = rowsOf(position.rules, signs).map((row) => row.join(""));
  const file = join(scratch, `${filesWritten++}.txt`);
  writeFileSync(file, lines.join("\n"));
  return file;
}

/** Plays seeded games, and gives their positions after any numbers of shots. The empty board is given once. */
export function gamePositions(rules: Rules): (shots: readonly number[]) => Position[] {
  const games = placeFleets(rules, "uniform", createRandom(1), GAMES).map(
    (fleet, game) => sinkFleet(rules, fleet, shooterFor("commodore"), { seed: 1, game }).turns,
  );
  return (shots) =>
    games.flatMap((turns, game) =>
      shots
        .filter((count) => count < turns.length && (count > 0 || game === 0))
        .map((count) => ({ rules, turns: turns.slice(0, count) })),
    );
}

/** Like a baseline, it times the second of two runs. */
export function timeOdds(position: Position, options?: OddsOptions): { result: Odds; ms: number } {
  odds(position, options);
  return cpuTimed(() => odds(position, options));
}

/** The median milliseconds of each engine on each position. They take turns at the whole list, and must agree. */
export function race(baseline: Baseline, positions: readonly Position[], runs = RUNS): Times[] {
  for (const position of positions) odds(position);
  const rounds = Array.from({ length: runs }, () =>
    baseline(positions).map((theirs, index) => {
      const { result, ms } = timeOdds(positions[index]!);
      const differs = theirs.odds.flat().some((chance, cell) => Math.abs(chance - result.chances[cell]!) > 1e-11);
      if (differs || String(result.layouts) !== theirs.layouts) {
        throw new Error(`The engines disagree after ${JSON.stringify(positions[index]!.turns)}`);
      }
      return { ours: ms, theirs: theirs.ms };
    }),
  );
  return positions.map((_, index) => ({
    ours: median(rounds.map((round) => round[index]!.ours)),
    theirs: median(rounds.map((round) => round[index]!.theirs)),
  }));
}

export function describeRace(times: readonly Times[]): string {
  const [ours, theirs] = [sumOf(times.map((run) => run.ours)), sumOf(times.map((run) => run.theirs))];
  return `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms, ${(ours / theirs).toFixed(2)}x`;
}

/** The mean over these positions of the median milliseconds of an exact answer. */
export function meanTime(positions: readonly Position[], options?: OddsOptions): number {
  const medians = positions.map((position) => {
    const runs = Array.from({ length: 3 }, () => timeOdds(position, options));
    if (!runs[0]!.result.exact) throw new Error(`No exact odds after ${JSON.stringify(position.turns)}`);
    return median(runs.map(({ ms }) => ms));
  });
  return sumOf(medians) / positions.length;
}
