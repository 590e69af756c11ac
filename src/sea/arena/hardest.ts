import type { Random } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { type Fleet, kindOfShip, type Ship, sortedFleet } from "../fleet.js";
import { geometryOf } from "../geometry.js";
import { haloOf, type Rules } from "../rules.js";

/** One game of the search: its score in shots, and the cells in the order they were shot. */
interface Trial {
  readonly shots: number;
  readonly order: readonly Cell[];
}

/** Yields fleets to be played once each, on seeds not used before, and takes back a trial for each. */
type Search<Result> = Generator<readonly Fleet[], Result, readonly Trial[]>;

interface Candidate {
  readonly fleet: Fleet;
  /** What it was expected to cost before it was played: its parent's estimate. */
  readonly prior: number | null;
  readonly trials: Trial[];
}

export const LEAST_BUDGET = 50;

const OPENING_SHARE = 0.2;
const FINAL_SHARE = 0.2;
const BROOD = 12;
const PARENTS = 4;
const FINALISTS = 12;
/** In the first generations every leader has a child, so that a good frame with badly hidden boats is not lost. */
const WIDE_GENERATIONS = 4;
/** A child differs little from its parent, so the parent's estimate counts as this many of its games. */
const PRIOR_GAMES = 2;
/** A moved ship takes the best of this many random spots. 1 is a blind move, which keeps the search wide. */
const SPOTS_TRIED = [1, 4, 16, 64];

/** How many fleets a search of `budget` games can use to start from. */
export function startsFor(budget: number): number {
  return Math.floor((budget * OPENING_SHARE) / 2);
}

/**
 * Looks for the fleets that cost a shooter most, in at most `budget` games. It breeds the best so far by moving
 * ships, and spends its games by successive halving. Returns up to `keep` fleets, hardest first. They won by luck as
 * well as merit, so only fresh games can score them.
 */
export function* searchHardest(
  rules: Rules,
  starts: readonly Fleet[],
  { budget, keep, random }: { readonly budget: number; readonly keep: number; readonly random: Random },
): Search<Fleet[]> {
  const known = new Map<string, Candidate>();
  const enter = (fleet: Fleet, prior: number | null): Candidate => {
    const key = JSON.stringify(fleet);
    if (!known.has(key)) known.set(key, { fleet, prior, trials: [] });
    return known.get(key)!;
  };
  let left = budget;
  let typical: number | undefined;
  const estimate = ({ prior, trials }: Candidate): number =>
    ((prior ?? typical!) * PRIOR_GAMES + sumOf(trials.map(({ shots }) => shots))) / (PRIOR_GAMES + trials.length);
  const best = (candidates: readonly Candidate[], count: number): Candidate[] =>
    [...new Set(candidates)].sort((a, b) => estimate(b) - estimate(a)).slice(0, count);

  function* play(candidates: readonly Candidate[], games: number): Search<void> {
    const played = Array.from({ length: games }, () => candidates)
      .flat()
      .slice(0, left);
    if (played.length === 0) return;
    left -= played.length;
    const trials = yield played.map(({ fleet }) => fleet);
    for (const [index, trial] of trials.entries()) played[index]!.trials.push(trial);
    typical ??= sumOf(trials.map(({ shots }) => shots)) / trials.length;
  }

  /** Plays the field, drops its worse half, and so on down to `survivors`. */
  function* halve(entrants: Candidate[], survivors: number, gamesEach: (field: number) => number): Search<Candidate[]> {
    let field = entrants;
    do {
      yield* play(field, gamesEach(field.length));
      field = best(field, Math.max(survivors, Math.ceil(field.length / 2)));
    } while (field.length > survivors);
    return field;
  }

  const opening = starts.map((fleet) => enter(sortedFleet(fleet), null));
  let leaders = yield* halve(opening, FINALISTS, () => 1);
  for (let generation = 0; left > budget * FINAL_SHARE; generation++) {
    const wide = generation < WIDE_GENERATIONS;
    const parents = best(leaders, wide ? FINALISTS : PARENTS);
    const brood = Array.from({ length: BROOD }, (_, index) => {
      const parent = parents[index % parents.length]!;
      const child = wide || index < PARENTS ? hideBoats(rules, parent, random) : moveOneShip(rules, parent, random);
      return enter(child, estimate(parent));
    });
    const survivors = yield* halve(brood, PARENTS, () => 1);
    // Leaders are played again, so that one lucky game cannot keep a fleet on top.
    yield* play(best([...leaders, ...survivors], PARENTS), 1);
    leaders = best([...leaders, ...survivors], FINALISTS);
  }
  const perRound = left / Math.max(1, Math.ceil(Math.log2(leaders.length / keep)));
  const winners = yield* halve(leaders, keep, (field) => Math.floor(perRound / field));
  return winners.map(({ fleet }) => fleet);
}

function moveOneShip(rules: Rules, { fleet, trials }: Candidate, random: Random): Fleet {
  const moved = random.pick(fleet);
  const others = fleet.filter((ship) => ship !== moved);
  const elsewhere = spotsFor(rules, moved, others).filter((spot) => spot.some((cell) => !moved.includes(cell)));
  const spot = foundLast(rules, random.shuffled(elsewhere).slice(0, random.pick(SPOTS_TRIED)), trials);
  return spot ? sortedFleet([...others, spot]) : fleet;
}

/** Moves all the smallest ships at once. The game lasts until the last is found, so moving one alone often shows no gain. */
function hideBoats(rules: Rules, { fleet, trials }: Candidate, random: Random): Fleet {
  const boats = fleet.filter((ship) => ship.length === fleet.at(-1)!.length);
  const placed = fleet.filter((ship) => !boats.includes(ship));
  for (const boat of boats) {
    const spot = foundLast(rules, random.shuffled(spotsFor(rules, boat, placed)), trials);
    if (!spot) return fleet;
    placed.push(spot);
  }
  return sortedFleet(placed);
}

/** Where a ship of this shape can stand beside the others. */
function spotsFor(rules: Rules, ship: Ship, others: Fleet): Ship[] {
  const { kinds, placements } = geometryOf(rules);
  const taken = new Set(others.flatMap((other) => [...other, ...haloOf(rules, other)]));
  const { key } = kindOfShip(rules, ship)!;
  return placements
    .filter(({ kind, cells }) => kinds[kind]!.key === key && !cells.some((cell) => taken.has(cell)))
    .map(({ cells }) => cells);
}

/** The spot where the shooter came latest, or never, in these games. */
function foundLast({ width, height }: Rules, spots: readonly Ship[], trials: readonly Trial[]): Ship | undefined {
  const foundAfter = (spot: Ship): number =>
    sumOf(trials.map(({ order }) => order.findIndex((cell) => spot.includes(cell)) + 1 || width * height));
  return spots.map((spot) => ({ spot, after: foundAfter(spot) })).sort((a, b) => b.after - a.after)[0]?.spot;
}
