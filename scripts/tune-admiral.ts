// Regenerates src/sea/players/fitted/tuning.ts: `npx tsx scripts/tune-admiral.ts`. It takes about five minutes.
//
// Every game is played with its own random tuning, and a quadratic is fitted to the shots that the games took.
// Terms for luck, whose mean is zero under any tuning, go into the fit too and halve its noise.

import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { fireAlone } from "../src/sea/arena/play.js";
import { constraintsOf } from "../src/sea/constraints.js";
import type { Fleet } from "../src/sea/fleet.js";
import { isSunk } from "../src/sea/game.js";
import { commodore } from "../src/sea/players/commodore.js";
import { sweepForMove } from "../src/sea/players/move-odds.js";
import { placerFor } from "../src/sea/players/placers.js";
import { FEATURES, type Feature, prospectsOf, rateShots, type Tuning } from "../src/sea/players/shot-rating.js";
import { emptyPosition, type Position } from "../src/sea/position.js";
import { presetRules } from "../src/sea/presets.js";
import { soloView } from "../src/sea/view.js";
import { writeFitted } from "./write-fitted.js";

const OPENINGS = 100;
const GAMES_PER_OPENING = 100;
/** Games start where a sweep has become this cheap, at about the fifteenth shot. */
const OPENING_WORK = 4e5;
const RANGES: Record<Feature, number> = { boat: -2.5, wounded: 2, clears: 1.5, besideShips: -6, besideBoats: -5 };

const rules = presetRules("classic");
const random = createRandom(1, "tuning");

/** A point is a share of each range, from 0 to 1. */
const randomPoint = (): number[] => FEATURES.map(() => random.float());
const tuningAt = (point: readonly number[]): Tuning =>
  Object.fromEntries(FEATURES.map((name, at) => [name, Number((point[at]! * RANGES[name]).toFixed(2))])) as Tuning;
const quadraticTerms = (point: readonly number[]): number[] => [
  ...point,
  ...point.flatMap((x, at) => point.slice(at).map((y) => x * y)),
];

function playOpening(): { opening: Position; fleets: Fleet[] } {
  const fleet = placerFor("uniform")(rules, random);
  for (
    let opening = emptyPosition(rules);
    ;
    opening = fireAlone(opening, fleet, commodore(soloView(opening), random))
  ) {
    const sweep = opening.turns.length >= 8 ? sweepForMove(constraintsOf(opening)) : null;
    if (sweep && sweep.work <= OPENING_WORK) return { opening, fleets: sweep.sample(random, GAMES_PER_OPENING) };
  }
}

/** The luck terms of one game, and last its shots. */
function playOn(opening: Position, fleet: Fleet, tuning: Tuning): number[] {
  const luck = new Array<number>(7).fill(0);
  let position = opening;
  while (!isSunk(position)) {
    const constraints = constraintsOf(position);
    const { remaining, allowed, mustCover } = constraints;
    const boats = remaining.at(-1)!;
    // The search for a lone boat is pure luck, so its mean stands in for it.
    if (boats === 1 && sumOf(remaining) === 1) return [...luck, position.turns.length + (allowed.length + 1) / 2];
    const { shares } = sweepForMove(constraints)!.tally();
    const prospects = prospectsOf(constraints, shares);
    const ratings = rateShots(constraints, shares, tuning);
    const cell = ratings.indexOf(Math.max(...ratings));
    const size = fleet.find((ship) => ship.includes(cell))?.length ?? 0;
    const boatChance = prospects.chance[cell]! * prospects.boat[cell]!;
    const boatLuck = Number(size === 1) - boatChance;
    const shipLuck = Number(size > 1) - (prospects.chance[cell]! - boatChance);
    const openCells = ratings.filter((rating) => rating > 0).length;
    if (boats > 0) luck[Math.min(boats, 3) - 1]! += boatLuck * openCells;
    luck[3]! += boatLuck;
    luck[4]! += boatLuck * (sumOf(remaining) - boats);
    luck[mustCover.length > 0 ? 5 : 6]! += shipLuck;
    position = fireAlone(position, fleet, [cell]);
  }
  return [...luck, position.turns.length];
}

/** The coefficients that best give each row's last number from its others, by the normal equations. */
function leastSquares(rows: readonly number[][]): number[] {
  const columns = [...rows[0]!.keys()];
  const system = columns.slice(0, -1).map((i) => columns.map((j) => sumOf(rows.map((row) => row[i]! * row[j]!))));
  for (const [pivot, pivotRow] of system.entries()) {
    for (const row of system.filter((other) => other !== pivotRow)) {
      const factor = row[pivot]! / pivotRow[pivot]!;
      for (const column of columns) row[column]! -= factor * pivotRow[column]!;
    }
  }
  return system.map((row, at) => row.at(-1)! / row[at]!);
}

const rows = Array.from({ length: OPENINGS }, (_, done) => {
  process.stderr.write(`\r${done}/${OPENINGS}`);
  const { opening, fleets } = playOpening();
  const games = fleets.map((fleet) => {
    const point = randomPoint();
    return [...quadraticTerms(point), ...playOn(opening, fleet, tuningAt(point))];
  });
  // Only differences between the games of one opening count.
  const means = games[0]!.map((_, column) => sumOf(games.map((game) => game[column]!)) / games.length);
  return games.map((game) => game.map((value, column) => value - means[column]!));
}).flat();

const coefficients = leastSquares(rows);
const fitted = (point: readonly number[]): number =>
  sumOf(quadraticTerms(point).map((term, at) => term * coefficients[at]!));
// The bottom is a flat valley. The middle of its lowest points is a safer choice than its one lowest corner.
const lowest = Array.from({ length: 20_000 }, randomPoint)
  .sort((a, b) => fitted(a) - fitted(b))
  .slice(0, 400);
const best = FEATURES.map((_, at) => sumOf(lowest.map((point) => point[at]!)) / lowest.length);
const fields = Object.entries(tuningAt(best)).map(([name, value]) => `${name}: ${value}`);
writeFitted("tuning.ts", `// Written by scripts/tune-admiral.ts.\nexport const TUNING = { ${fields.join(", ")} };`);
console.log(
  `\n${fields.join(", ")}: the fit expects ${(-fitted(best)).toFixed(2)} fewer shots than the likeliest cell.`,
);
