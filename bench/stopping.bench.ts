// Whether an estimate that stops on its error is within that error of the exact odds as often as it should be.
import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { answerInOrder, type ShotAnswer, shotAnswers, shotKey } from "../src/sea/answer.js";
import type { Position, Turn } from "../src/sea/position.js";
import { countLayouts, odds } from "./race.js";
import { SALVO_POSITIONS } from "./salvo-positions.js";

const PILOT = { error: 0.05, runs: 30 };
const STOPS = [
  { error: 0.03, runs: 30 },
  { error: 0.01, runs: 8 },
];

function ordersOf(shots: readonly ShotAnswer[]): ShotAnswer[][] {
  const firsts = new Map(shots.map((shot, index) => [shotKey(shot), index]));
  if (firsts.size === 0) return [[]];
  return [...firsts.values()].flatMap((first) =>
    ordersOf(shots.toSpliced(first, 1)).map((rest) => [shots[first]!, ...rest]),
  );
}

/** Exact odds of a few salvos: a sweep for each way in which their totals could have been told shot by shot. */
function sweptOdds({ rules, turns }: Position): readonly number[] {
  const toldOf = ({ cells, ...totals }: Turn): Turn[] =>
    ordersOf(shotAnswers(totals)).map((shots) => ({ cells, ...answerInOrder(shots) }));
  const parts = turns
    .reduce<Turn[][]>((ways, turn) => ways.flatMap((way) => toldOf(turn).map((told) => [...way, told])), [[]])
    .map((told) => ({ rules: { ...rules, tellEachShot: true }, turns: told }))
    .filter((position) => countLayouts(position) > 0n)
    .map((position) => odds(position));
  const total = sumOf(parts.map(({ layouts }) => Number(layouts)));
  return parts[0]!.chances.map(
    (_, cell) => sumOf(parts.map(({ layouts, chances }) => Number(layouts) * chances[cell]!)) / total,
  );
}

const upTo = (index: number, turns: number): Position => ({
  rules: SALVO_POSITIONS[index]!.rules,
  turns: SALVO_POSITIONS[index]!.turns.slice(0, turns),
});
const early = [upTo(0, 2), upTo(1, 2), upTo(2, 3), upTo(3, 2)];
const late = [SALVO_POSITIONS[5]!, upTo(6, 12), upTo(8, 15)];
const known = [
  ...early.map((position) => ({ position, truth: sweptOdds(position) })),
  ...late.map((position) => ({ position, truth: odds(position, { method: "enumeration" }).chances })),
];

/** For each run and each cell, how many stated errors the estimate is from the truth. */
function missesOf({ position, truth }: (typeof known)[number], { error, runs }: typeof PILOT): number[][] {
  return Array.from({ length: runs }, (_, seed) => {
    const found = odds(position, { method: "sampling", error, random: createRandom(seed, "stop", error) });
    return truth.map((chance, cell) => (found.chances[cell]! - chance) / found.standardError);
  });
}

// The stated error is that of the noisiest cell, so that is the hard test. It is picked by runs that are not scored.
const noisiestCells = known.map((each) => {
  const runs = missesOf(each, PILOT);
  const noise = each.truth.map((_, cell) => sumOf(runs.map((misses) => misses[cell]! ** 2)));
  return noise.indexOf(Math.max(...noise));
});

const within = (misses: readonly number[]): string =>
  [1, 2]
    .map(
      (errors) => `${((100 * misses.filter((miss) => Math.abs(miss) <= errors).length) / misses.length).toFixed(1)}%`,
    )
    .join(" and ");

console.log(`${known.length} salvo positions with exact odds. Within one and two stated errors, 68% and 95% are due.`);
for (const stop of STOPS) {
  const runs = known.map((each) => missesOf(each, stop));
  const noisiest = runs.flatMap((own, index) => own.map((misses) => misses[noisiestCells[index]!]!));
  const inDoubt = runs.flatMap((own, index) =>
    own.flatMap((misses) => misses.filter((_, cell) => known[index]!.truth[cell]! % 1 > 0)),
  );
  const bias = sumOf(noisiest) / noisiest.length;
  const spread = Math.sqrt(sumOf(noisiest.map((miss) => (miss - bias) ** 2)) / (noisiest.length - 1));
  console.log(
    `Stopped at ${stop.error}, ${noisiest.length} runs: the noisiest cell ${within(noisiest)}, with a mean miss of ` +
      `${bias.toFixed(2)} ± ${(spread / Math.sqrt(noisiest.length)).toFixed(2)} errors; all cells in doubt ${within(inDoubt)}`,
  );
}
