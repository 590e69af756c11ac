// Battleship Solitaire on seeded puzzles: counting against baselines/solitaire.cpp, first solutions, and making.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { scatter } from "../src/solitaire/layouts.js";
import { totalsOf } from "../src/solitaire/make.js";
import type { Puzzle } from "../src/solitaire/puzzle.js";
import { gridOf } from "../src/solitaire/solver/solve.js";
import { isSolution } from "../src/testing/solitaire-brute-force.js";
import { cpuTimed } from "./race.js";
import { compileBaseline, median } from "./tools.js";

// The built engine is timed, since that is what users run.
const { GRADES, PUZZLE_FLEETS, makePuzzle, solvePuzzle }: typeof import("../src/solitaire/index.js") = await import(
  "kletka/solitaire"
);

const COUNTED = 100;
const LARGE_EACH = 25;
const MADE_EACH = 20;
/** Fleets with no boats are the hardest, since nothing small is left to make up the totals. */
const LARGE_FLEETS: readonly (readonly [number, readonly number[]])[] = [
  [12, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
  [14, [7, 6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1]],
  [15, [7, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
  [13, [5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2]],
  [15, [7, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2]],
];

function barePuzzles(side: number, fleet: readonly number[], seed: number, count: number): Puzzle[] {
  const [board, random] = [{ width: side, height: side }, createRandom(seed, side)];
  return Array.from({ length: count }, () => totalsOf(fleet, gridOf(board, scatter(board, fleet, random)!)));
}

const spread = (times: readonly number[]): string =>
  `median ${median(times).toFixed(0)} ms, mean ${(sumOf(times) / times.length).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;

const baseline = compileBaseline("solitaire.cpp", ["-include", join(import.meta.dirname, "baselines/cpu-clock.h")]);
function countNatively(puzzles: readonly Puzzle[]): { solutions: string; ms: number }[] {
  const input = puzzles
    .flatMap(({ height, width, fleet, rows, columns, clues }) => [
      height,
      width,
      fleet.length,
      ...fleet,
      ...rows,
      ...columns,
      ...clues,
    ])
    .join(" ");
  return execFileSync(baseline, { input, encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

console.log("Warm, one thread, processor time.");
for (const puzzle of barePuzzles(10, PUZZLE_FLEETS[10]!, 0, 30)) solvePuzzle(puzzle);
for (const seed of [1, 2, 3]) {
  const puzzles = barePuzzles(10, PUZZLE_FLEETS[10]!, seed, COUNTED);
  const native = countNatively(puzzles);
  const { result, ms } = cpuTimed(() => puzzles.map((puzzle) => String(solvePuzzle(puzzle).solutions)));
  if (result.some((count, index) => count !== native[index]!.solutions))
    throw new Error(`The counts differ for seed ${seed}`);
  const theirs = sumOf(native.map((run) => run.ms));
  console.log(
    `Counting ${COUNTED} classic puzzles with no clues, seed ${seed}: ${ms.toFixed(0)} ms against ${theirs.toFixed(0)} ms, ` +
      `${(ms / theirs).toFixed(2)}x (target: at most 1x)`,
  );
}

for (const [side, fleet] of LARGE_FLEETS) {
  const times = barePuzzles(side, fleet, 1, LARGE_EACH).map((puzzle) => {
    const { result, ms } = cpuTimed(() => solvePuzzle(puzzle, { limit: 1 }));
    if (!isSolution(puzzle, result.grids[0])) throw new Error(`No true solution of ${JSON.stringify(puzzle)}`);
    return ms;
  });
  console.log(
    `A first solution, ${side}×${side}, ${fleet.length} ships${fleet.includes(1) ? "" : ", no boats"}, ${LARGE_EACH} puzzles: ${spread(times)} (target: about 1 s)`,
  );
}

for (const grade of GRADES) {
  const times = Array.from({ length: MADE_EACH }, (_, seed) => cpuTimed(() => makePuzzle({ grade, seed })).ms);
  console.log(`Making ${MADE_EACH} ${grade} puzzles of 10×10: ${spread(times)} (target: at most about 1 s)`);
}
