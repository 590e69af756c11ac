// What a profile says of the next fleet. Each guess about the opponent is trusted as far as it foretold the past ones.
import { sumOf } from "../../core/sum.js";
import type { Fleet } from "../fleet.js";
import { geometryOf } from "../geometry.js";
import { perRules, type Rules } from "../rules.js";
import { imageOf, symmetriesOf } from "../symmetry.js";
import { type Habit, habitOf, isBoat, placementIdsOf, uniformHabit, withLapses } from "./habits.js";
import { likelihoodOf, looseChances, type Suspicion, strangerPrior, suspicionOf } from "./prior.js";
import { gamesUnder, type Profile } from "./profile.js";

const GAMES_USED = 12;
/** What a game counts for, against the one after it. People change. */
const FADE = 0.85;
/** The first impression counts as this many games. */
const FIRST_IMPRESSION = 1;
/** The leaning starts from this many imagined games with no leaning at all. */
const LEANING_DOUBT = 6;
/** Before any evidence. The rest goes to the habits of a stranger. */
const CHANCE = { leaning: 0.15, repeating: 0.35 };

/** How much of an earlier fleet comes back: the share of the larger ships, and of the boats, that move. */
const KEEPING = [
  { large: 0.1, boats: 0.1, chance: 0.3 },
  { large: 0.1, boats: 1, chance: 0.4 },
  { large: 0.65, boats: 0.8, chance: 0.3 },
];

/** Which earlier fleet comes back. `images[game]` lists that game's fleet, and then its turns and mirror images. */
const SOURCES: readonly { chance: number; of: (images: readonly Suspicion[][]) => Suspicion[] }[] = [
  { chance: 0.4, of: (images) => images.slice(-1).map((all) => all[0]!) },
  { chance: 0.1, of: (images) => images.slice(-2, -1).map((all) => all[0]!) },
  { chance: 0.2, of: (images) => images.map((all) => all[0]!) },
  { chance: 0.3, of: (images) => images.flatMap((all) => all.slice(1)) },
];

/** One idea of how the opponent places. Given the games before, it names habits that are equally likely. */
interface Guess {
  readonly chance: number;
  readonly habitsAfter: (games: number) => readonly Suspicion[];
}

const lastPrior = perRules((): { key?: string; prior?: readonly Suspicion[] } => ({}));

/** The habits to expect of this opponent. The uniform one comes first. */
export function priorFor(rules: Rules, profile: Profile): readonly Suspicion[] {
  const fleets = gamesUnder(rules, profile)
    .slice(-GAMES_USED)
    .map(({ ships }) => ships);
  if (fleets.length === 0) return strangerPrior(rules);
  const [last, key] = [lastPrior(rules), JSON.stringify(fleets)];
  if (last.key !== key)
    Object.assign(last, {
      key,
      prior: learnPrior(
        rules,
        fleets.map((fleet) => allowedShips(rules, fleet)),
      ),
    });
  return last.prior!;
}

function learnPrior(rules: Rules, fleets: readonly Fleet[]): Suspicion[] {
  const guesses = guessesAbout(rules, fleets);
  let credit = guesses.map(() => 0);
  const trustIn = (guess: number): number => guesses[guess]!.chance * FIRST_IMPRESSION + credit[guess]!;
  for (const [game, fleet] of fleets.entries()) {
    const ids = placementIdsOf(rules, fleet);
    const foretold = guesses.map(({ habitsAfter }, guess) => {
      const habits = habitsAfter(game);
      return (trustIn(guess) * sumOf(habits.map((habit) => likelihoodOf(habit, ids)))) / (habits.length || 1);
    });
    credit = credit.map((old, guess) => FADE * old + foretold[guess]! / sumOf(foretold));
  }
  const chances = new Map<Suspicion, number>();
  for (const [guess, { habitsAfter }] of guesses.entries()) {
    const habits = habitsAfter(fleets.length);
    for (const habit of habits) chances.set(habit, (chances.get(habit) ?? 0) + trustIn(guess) / habits.length);
  }
  const sum = sumOf([...chances.values()]);
  return [...chances].map(([suspicion, chance]) => ({ ...suspicion, chance: chance / sum }));
}

function guessesAbout(rules: Rules, fleets: readonly Fleet[]): Guess[] {
  const usual = strangerPrior(rules).map((suspicion) => ({
    chance: suspicion.chance * (1 - CHANCE.leaning - CHANCE.repeating),
    habitsAfter: () => [suspicion],
  }));
  const leaning = {
    chance: CHANCE.leaning,
    habitsAfter: (games: number) =>
      games > 0 ? [suspicionOf(rules, leaningOf(rules, fleets.slice(0, games)), 1)] : [],
  };
  const repeating = KEEPING.flatMap((keeping) => {
    const images = keptImages(rules, fleets, keeping);
    return SOURCES.map(({ chance, of }) => ({
      chance: CHANCE.repeating * keeping.chance * chance,
      habitsAfter: (games: number) => of(images.slice(0, games)),
    }));
  });
  return [...usual, leaning, ...repeating];
}

/** For each fleet, the habit of placing it again, in each of the board's symmetries. Equal habits are one object. */
function keptImages(rules: Rules, fleets: readonly Fleet[], keeping: (typeof KEEPING)[number]): Suspicion[][] {
  const { placements } = geometryOf(rules);
  const known = new Map<string, Suspicion>();
  const movesOf = (id: number): number => (isBoat(rules, placements[id]!) ? keeping.boats : keeping.large);
  return fleets.map((fleet) => {
    let first: Suspicion | undefined;
    return symmetriesOf(rules).map((symmetry) => {
      const ships = fleet.map((ship) => imageOf(symmetry, ship));
      const kept = placementIdsOf(rules, ships).filter((id) => movesOf(id) < 1);
      const key = kept.sort((a, b) => a - b).join();
      if (!known.has(key)) {
        const habit = keptHabit(rules, kept, movesOf);
        // Turning a habit leaves its total as it was.
        known.set(key, first ? { ...first, habit } : suspicionOf(rules, habit, 1));
      }
      first ??= known.get(key);
      return known.get(key)!;
    });
  });
}

function keptHabit(rules: Rules, kept: readonly number[], movesOf: (id: number) => number): Habit {
  const { placements, kinds } = geometryOf(rules);
  const spots = kinds.map((_, kind) => placements.filter((ship) => ship.kind === kind).length);
  const habit = uniformHabit(rules).slice();
  for (const id of kept) habit[id]! += spots[placements[id]!.kind]! * (1 / movesOf(id) - 1);
  return withLapses(rules, habit, 0);
}

/** Ships are drawn to the cells that this opponent uses more often than chance would. */
function leaningOf(rules: Rules, fleets: readonly Fleet[]): Habit {
  const expected = looseChances(rules, uniformHabit(rules));
  const uses = expected.map((chance) => chance * LEANING_DOUBT);
  for (const cell of fleets.flat(2)) uses[cell]!++;
  const lift = uses.map((count, cell) => count / expected[cell]!);
  const habit = habitOf(rules, ({ cells }) =>
    cells.reduce((weight, cell) => weight * lift[cell]! ** (cells.length ** -0.5), 1),
  );
  return withLapses(rules, habit, 0);
}

/** A stored profile may have been edited. */
function allowedShips(rules: Rules, fleet: Fleet): Fleet {
  return fleet.filter((ship) => placementIdsOf(rules, [ship]).length > 0);
}
