// The players' figures that the arena cannot give: `npx tsx scripts/measure-players.ts PART [COUNT] [SEED]`.

import { DEFAULT_BUDGET } from "../src/core/budget.js";
import { createRandom, type Random } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { answerKey } from "../src/sea/answer.js";
import { fireAlone, moveRandom, sinkFleet } from "../src/sea/arena/play.js";
import { meanOf } from "../src/sea/arena/statistics.js";
import { allCells, type Cell } from "../src/sea/cells.js";
import { constraintsOf } from "../src/sea/constraints.js";
import type { Fleet } from "../src/sea/fleet.js";
import { isDestroyed } from "../src/sea/game.js";
import { listLayouts } from "../src/sea/odds/layouts.js";
import { buildSweep } from "../src/sea/odds/sweep/sweep.js";
import { PLANNING } from "../src/sea/players/ending.js";
import { playerFor, shooterFor } from "../src/sea/players/levels.js";
import { placeFleets } from "../src/sea/players/placers.js";
import { EMPTY_PROFILE, learn } from "../src/sea/players/profile.js";
import { emptyPosition, type Position } from "../src/sea/position.js";
import { PRESETS } from "../src/sea/presets.js";
import { reviewShots } from "../src/sea/review/review.js";
import { imageOf, symmetriesOf } from "../src/sea/symmetry.js";
import { soloView } from "../src/sea/view.js";

const [part = "", countText = "100", seedText = "2027"] = process.argv.slice(2);
const [count, seed] = [Number(countText), Number(seedText)];
const rules = PRESETS.classic;
const admiral = shooterFor("admiral");

function report(label: string, values: readonly number[]): void {
  const { mean, standardError } = meanOf(values);
  console.log(`${label}: ${mean.toFixed(2)} ± ${standardError?.toFixed(2)} over ${values.length}`);
}

const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, at) => make(at));

function withNewBoats(fleet: Fleet, random: Random, fleets: number): Fleet[] {
  const kept = new Set(fleet.filter((ship) => ship.length > 1).flat());
  const grid = allCells(rules).map((cell) => (kept.has(cell) ? "sunk" : "unknown"));
  return buildSweep(constraintsOf({ rules, grid, turns: [] }), DEFAULT_BUDGET)!.sample(random, fleets);
}

const GAMES = 8;
const UNSCORED_GAMES = 3;
/** Each makes an opponent's eight fleets out of eight uniform ones. */
const OPPONENTS: Record<string, (uniform: readonly Fleet[], random: Random) => readonly Fleet[]> = {
  "keeps the six larger ships": ([first], random) => withNewBoats(first!, random, GAMES),
  "places uniformly": (uniform) => uniform,
  "mirrors or turns one layout at random": ([first], random) =>
    times(GAMES, () => random.pick(symmetriesOf(rules))).map((turn) => first!.map((ship) => imageOf(turn, ship))),
  "alternates two layouts": (uniform) => times(GAMES, (game) => uniform[game % 2]!),
};

/** The error is between opponents, since one opponent's games are not independent. */
function learning(): void {
  const uniform = placeFleets(rules, "uniform", createRandom(seed, "opponents"), count * GAMES);
  for (const [name, fleetsOf] of Object.entries(OPPONENTS)) {
    const means = times(count, (opponent) => {
      const fleets = fleetsOf(
        uniform.slice(opponent * GAMES, (opponent + 1) * GAMES),
        createRandom(seed, name, opponent),
      );
      let profile = EMPTY_PROFILE;
      const shots = fleets.flatMap((ships, game) => {
        const { shoot } = playerFor("admiral", profile);
        profile = learn(profile, { rules, ships });
        return game < UNSCORED_GAMES ? [] : sinkFleet(rules, ships, shoot, { seed, game: `${opponent}/${game}` }).shots;
      });
      return sumOf(shots) / shots.length;
    });
    report(name, means);
  }
}

/** From the position where planning can begin, both ways are played out on every fitting layout, which leaves little luck. */
function lookAhead(): void {
  const { hasbro } = PRESETS;
  const { placements } = PLANNING;
  const gains = placeFleets(hasbro, "uniform", createRandom(seed, "look-ahead"), count).map((fleet, game) => {
    const shotAt = (position: Position): readonly Cell[] =>
      admiral(soloView(position), moveRandom({ seed, game }, 0, position.turns.length));
    /** Summed over the layouts. Those that have had the same answers share their next shot. */
    const missesFrom = (position: Position, layouts: readonly Fleet[]): number => {
      if (layouts.length === 1 || isDestroyed(layouts[0]!, position)) return 0;
      const cells = shotAt(position);
      const after = layouts.map((layout) => fireAlone(position, layout, cells));
      const keys = after.map(({ turns }) => answerKey(turns.at(-1)!));
      return sumOf(
        [...new Set(keys)].map((key) => {
          const [next, alike] = [after[keys.indexOf(key)]!, layouts.filter((_, at) => keys[at] === key)];
          return next.turns.at(-1)!.miss * alike.length + missesFrom(next, alike);
        }),
      );
    };
    const fewLayouts = (position: Position): Fleet[] | null =>
      constraintsOf(position).allowed.length <= placements ? listLayouts(position, PLANNING.lookAhead) : null;
    let fork = emptyPosition(hasbro);
    while (!fewLayouts(fork)) fork = fireAlone(fork, fleet, shotAt(fork));
    const layouts = fewLayouts(fork)!;
    const [without, withPlans] = [0, placements].map((most) => {
      PLANNING.placements = most;
      return missesFrom(fork, layouts) / layouts.length;
    });
    return without! - withPlans!;
  });
  report("shots saved by planning", gains);
}

function accuracy(): void {
  const fleets = placeFleets(rules, "uniform", createRandom(seed, "accuracy"), count);
  for (const level of ["cadet", "captain", "commodore"] as const) {
    const games = fleets.map((fleet, game) => sinkFleet(rules, fleet, shooterFor(level), { seed, game }));
    report(
      level,
      games.map(({ turns }) => reviewShots({ rules, turns }).accuracy),
    );
  }
}

/** What packed fleets cost a shooter who is shown the larger ships, and so never misses beside one. */
function floor(): void {
  const fleets = placeFleets(rules, "packed", createRandom(seed, "floor"), count);
  for (const level of ["commodore", "admiral"] as const) {
    const shoot = shooterFor(level);
    const shots = fleets.map((fleet, game) => {
      const shown = fleet.filter((ship) => ship.length > 1).flat();
      let position = shown.reduce((before, cell) => fireAlone(before, fleet, [cell]), emptyPosition(rules));
      while (!isDestroyed(fleet, position)) {
        const random = moveRandom({ seed, game }, 0, position.turns.length);
        position = fireAlone(position, fleet, shoot(soloView(position), random));
      }
      return position.turns.length;
    });
    report(level, shots);
  }
}

const PARTS: Record<string, () => void> = { learning, "look-ahead": lookAhead, accuracy, floor };
if (Object.hasOwn(PARTS, part)) PARTS[part]!();
else console.error(`Name one of: ${Object.keys(PARTS).join(", ")}`);
