// Regenerates src/sea/players/fitted/hardening.ts: `npx tsx scripts/harden-admiral.ts`. It takes about five minutes.
//
// The hider and Admiral answer each other. Each round, the search of `sea arena --hardest` adds its fleets to a
// population. The hider then plays the population, the costly fleets most often, and keeps moving their boats to where
// Admiral comes last. After every game Admiral's weight for exposure takes a step downhill. Each side alone would chase the other
// for ever, so the result is the weight's mean over the later games.

import { createRandom } from "../src/core/random.js";
import { sumOf } from "../src/core/sum.js";
import { searchHardest, startsFor } from "../src/sea/arena/hardest.js";
import { type Sinking, sinkFleet } from "../src/sea/arena/play.js";
import { meanOf } from "../src/sea/arena/statistics.js";
import { allCells, type Cell } from "../src/sea/cells.js";
import { type Fleet, sortedFleet } from "../src/sea/fleet.js";
import { freeCells } from "../src/sea/free-cells.js";
import { exposuresIn } from "../src/sea/players/exposure.js";
import { HARDENING } from "../src/sea/players/fitted/hardening.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placeFleets } from "../src/sea/players/placers.js";
import { strangerPrior } from "../src/sea/players/prior.js";
import { presetRules } from "../src/sea/presets.js";
import { haloOf } from "../src/sea/rules.js";
import { writeFitted } from "./write-fitted.js";

const ROUNDS = 5;
const SEARCH = { budget: 200, keep: 3 };
const STARTING_STYLES = ["uniform", "edges", "packed", "admiral"] as const;
const GAMES_PER_ROUND = 400;
/** A fleet that costs this many shots more is played e times as often. */
const TEMPERATURE = 2;
/** A fleet has a boat moved after this many of its games. */
const GAMES_PER_MOVE = 10;
/** What a fleet's game counts for against its next, since Admiral changes. */
const FADE = 0.985;
/** Every estimate starts from a few imagined games. */
const IMAGINED = { games: 4, shots: 62, lateness: 0.85 };
const STEP = 0.06;
const NUDGE = 1e-4;

class FadingMean {
  #games = IMAGINED.games;
  constructor(public value: number) {}

  add(value: number): void {
    this.#games = FADE * this.#games + 1;
    this.value += (value - this.value) / this.#games;
  }
}

interface Member {
  fleet: Fleet;
  games: number;
  readonly shots: FadingMean;
  /** For each cell, how far through the game Admiral shot it. */
  readonly lateness: readonly FadingMean[];
}

const rules = presetRules("classic");
const random = createRandom(1, "harden");
const admiral = shooterFor("admiral");
const orderOf = ({ turns }: Sinking): Cell[] => turns.flatMap(({ cells }) => cells);
const boatsOf = (fleet: Fleet): Fleet => fleet.filter((ship) => ship.length === 1);

let games = 0;
const play = (fleet: Fleet): Sinking => sinkFleet(rules, fleet, admiral, { seed: 1, game: `harden/${games++}` });

function search(): Fleet[] {
  const each = Math.ceil(startsFor(SEARCH.budget) / STARTING_STYLES.length);
  const starts = STARTING_STYLES.flatMap((style) => placeFleets(rules, style, random, each));
  const steps = searchHardest(rules, starts, { ...SEARCH, random });
  let step = steps.next();
  while (!step.done) step = steps.next(step.value.map(play).map((game) => ({ ...game, order: orderOf(game) })));
  return step.value;
}

function drawFrom(population: readonly Member[]): Member {
  const luck = population.map(({ shots }) => shots.value / TEMPERATURE - Math.log(-Math.log(random.float())));
  return population[luck.indexOf(Math.max(...luck))]!;
}

function hiderLearns(member: Member, game: Sinking): void {
  const { fleet, lateness } = member;
  const order = orderOf(game);
  member.shots.add(game.shots);
  // A boat's halo is spared by the boat, which says nothing of how it would hide one.
  const spared = new Set(boatsOf(fleet).flatMap((boat) => haloOf(rules, boat)));
  for (const cell of allCells(rules)) {
    if (!spared.has(cell)) lateness[cell]!.add((order.indexOf(cell) + 1 || game.shots + 3) / game.shots);
  }
  if (++member.games % GAMES_PER_MOVE > 0) return;
  const moved = random.pick(boatsOf(fleet));
  const others = fleet.filter((ship) => ship !== moved);
  const [latest] = freeCells(rules, others).sort((a, b) => lateness[b]!.value - lateness[a]!.value);
  member.fleet = sortedFleet([...others, [latest!]]);
}

/** The expected misses before the last boat, if cells are drawn in proportion to `lifts` and a sinking clears nothing. */
function missesAmong(water: readonly Cell[], boats: readonly Cell[], lifts: readonly number[]): number {
  let subsets = [{ sign: 1, lift: 0 }];
  for (const boat of boats) {
    subsets = subsets.flatMap((one) => [one, { sign: -one.sign, lift: one.lift + lifts[boat]! }]);
  }
  const afterAll = (own: number): number => sumOf(subsets.map(({ sign, lift }) => (sign * own) / (own + lift)));
  return sumOf(water.map((cell) => 1 - afterAll(lifts[cell]!)));
}

function admiralLearns(fleet: Fleet, game: Sinking): void {
  const order = orderOf(game);
  const end = order.findLastIndex((cell) => fleet.some((ship) => ship.length > 1 && ship.includes(cell))) + 1;
  const shot = order.slice(0, end);
  const sunk = fleet.filter((ship) => shot.includes(ship[0]!));
  const open = freeCells(rules, sunk).filter((cell) => !shot.includes(cell));
  const boats = fleet.flat().filter((cell) => open.includes(cell));
  const water = open.filter((cell) => !fleet.some((ship) => haloOf(rules, ship).includes(cell) || ship[0] === cell));
  const exposures = exposuresIn(game, strangerPrior(rules));
  const missesAt = (weight: number): number =>
    missesAmong(
      water,
      boats,
      exposures.map((exposure) => Math.exp(weight * exposure)),
    );
  HARDENING.exposure -= (STEP * (missesAt(HARDENING.exposure + NUDGE) - missesAt(HARDENING.exposure))) / NUDGE;
}

// Admiral plays by the very value that is being fitted, which starts from nothing.
HARDENING.exposure = 0;
const population: Member[] = [];
const history: number[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  for (const fleet of search()) {
    const lateness = allCells(rules).map(() => new FadingMean(IMAGINED.lateness));
    population.push({ fleet, games: 0, shots: new FadingMean(IMAGINED.shots), lateness });
  }
  const shots = Array.from({ length: GAMES_PER_ROUND }, () => {
    const member = drawFrom(population);
    const game = play(member.fleet);
    admiralLearns(member.fleet, game);
    hiderLearns(member, game);
    history.push(HARDENING.exposure);
    return game.shots;
  });
  const { mean, standardError } = meanOf(shots);
  console.log(
    `Round ${round}: ${mean.toFixed(2)} ± ${standardError?.toFixed(2)} shots, weight ${HARDENING.exposure.toFixed(2)}`,
  );
}
const fitted = meanOf(history.slice(history.length / 3)).mean.toFixed(2);
writeFitted(
  "hardening.ts",
  `// Written by scripts/harden-admiral.ts.\nexport const HARDENING = { exposure: ${fitted} };`,
);
