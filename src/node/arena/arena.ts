import type { OnProgress } from "../../core/progress.js";
import { createRandom } from "../../core/random.js";
import type { Seat } from "../../core/seat.js";
import { searchHardest, startsFor } from "../../sea/arena/hardest.js";
import { type Bout, boutOf, type Score, scoreOf } from "../../sea/arena/results.js";
import type { Fleet } from "../../sea/fleet.js";
import type { Level, Style } from "../../sea/players/player.js";
import type { Position } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import { type DuelGame, type Duellist, type Entrant, playDuel, playSolo, type SoloGame } from "./games.js";
import { type Bot, type Lane, Pool } from "./pool.js";
import type { Pair } from "./tasks.js";

export interface NamedShooter {
  readonly name: string;
  readonly entrant: Entrant;
}

export interface NamedPlayer {
  readonly name: string;
  readonly entrant: { readonly level: Level; readonly style: Style } | Bot;
}

/** A style, or one fleet that is used in every game. */
export interface NamedPlacer {
  readonly name: string;
  readonly source: Style | Fleet;
}

/** Told of each game as it ends, in no fixed order. Games are numbered from 1. */
export interface ArenaListeners {
  readonly onSolo?: (played: SoloGame, about: { shooter: string; placer: string; game: number }) => void;
  readonly onDuel?: (played: DuelGame, about: { players: Pair<NamedPlayer>; game: number }) => void;
  readonly onProgress?: OnProgress;
}

const FLEETS_IN_BATCH = 500;
/** What the search for hard fleets starts from. */
const STARTING_STYLES: readonly Style[] = ["uniform", "edges", "packed", "admiral"];

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Runs games on a pool. Every stream of randomness is named by the seed and the game, never by the lane. */
export class Arena {
  readonly #rules: Rules;
  readonly #seed: number;
  readonly #pool: Pool;
  readonly #listeners: ArenaListeners;
  #done = 0;
  #expected: number | null = null;

  constructor(rules: Rules, seed: number, workers: number, listeners: ArenaListeners) {
    this.#rules = rules;
    this.#seed = seed;
    this.#pool = new Pool(workers);
    this.#listeners = listeners;
  }

  /** Says how many games the whole run will have, for its progress. */
  expect(games: number): void {
    this.#expected = games;
  }

  /** `scores[shooter][placer][game]`. All the shooters meet the same fleets. */
  async shoot(shooters: readonly NamedShooter[], placers: readonly NamedPlacer[], games: number): Promise<Score[][][]> {
    const scores = shooters.map((): Score[][] => []);
    for (const [index, { name: placer, source }] of placers.entries()) {
      const stream = typeof source === "string" ? source : `fleet-${index}`;
      const fleets = typeof source === "string" ? await this.#fleets(source, games, stream) : null;
      // Shooters take turns, so that progress is even although some think a thousand times longer.
      const jobs = range(games).flatMap((game) => shooters.map((shooter) => ({ shooter, game })));
      const results = await this.#pool.map(jobs, async ({ shooter, game }, lane) => {
        const fleet = fleets?.[game] ?? (source as Fleet);
        return (await this.#solo(lane, shooter, fleet, { placer, stream, game })).score;
      });
      for (const [row, byPlacer] of scores.entries())
        byPlacer.push(results.filter((_, at) => at % scores.length === row));
    }
    return scores;
  }

  /** Whole games, in which the players take turns to move first. `match` names the pairing's randomness. */
  async duel(players: Pair<NamedPlayer>, games: number, match: number): Promise<Bout[]> {
    const duellists = async (seat: Seat): Promise<Duellist[]> => {
      const { entrant } = players[seat];
      if ("command" in entrant) return range(games).map(() => entrant);
      const fleets = await this.#fleets(entrant.style, games, `duel-${match}/${seat}`);
      return fleets.map((fleet) => ({ level: entrant.level, fleet }));
    };
    const [one, two] = [await duellists(0), await duellists(1)];
    return this.#pool.map(range(games), async (game, lane) => {
      const options = { seed: this.#seed, game: `duel-${match}/${game}`, first: (game % 2) as Seat };
      const played = await playDuel(lane, this.#rules, [one[game]!, two[game]!], options);
      this.#listeners.onDuel?.(played, { players, game: game + 1 });
      this.#count();
      return boutOf(played.game);
    });
  }

  /** The `keep` hardest fleets that `budget` games can find. No other game shares a seed with these. */
  async search(shooter: NamedShooter, budget: number, keep: number): Promise<Fleet[]> {
    const starts: Fleet[] = [];
    for (const style of STARTING_STYLES) {
      starts.push(
        ...(await this.#fleets(style, Math.ceil(startsFor(budget) / STARTING_STYLES.length), `search/${style}`)),
      );
    }
    const search = searchHardest(this.#rules, starts, { budget, keep, random: createRandom(this.#seed, "search") });
    let played = 0;
    let step = search.next();
    while (!step.done) {
      const jobs = step.value.map((fleet) => ({ fleet, game: played++ }));
      const trials = await this.#pool.map(jobs, async ({ fleet, game }, lane) => {
        const { score, position } = await this.#solo(lane, shooter, fleet, {
          placer: "search",
          stream: "search",
          game,
        });
        return { shots: score.shots, order: position.turns.flatMap(({ cells }) => cells) };
      });
      step = search.next(trials);
    }
    this.#count(budget - played);
    return step.value;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #solo(
    lane: Lane,
    { name, entrant }: NamedShooter,
    fleet: Fleet,
    { placer, stream, game }: { placer: string; stream: string; game: number },
  ): Promise<{ score: Score; position: Position }> {
    const played = await playSolo(lane, this.#rules, entrant, fleet, { seed: this.#seed, game: `${stream}/${game}` });
    this.#listeners.onSolo?.(played, { shooter: name, placer, game: game + 1 });
    this.#count();
    return { score: scoreOf(played.position, played.forfeit !== null), position: played.position };
  }

  async #fleets(style: Style, count: number, stream: string): Promise<Fleet[]> {
    const batches = await this.#pool.map(range(Math.ceil(count / FLEETS_IN_BATCH)), (batch, lane) => {
      const size = Math.min(FLEETS_IN_BATCH, count - batch * FLEETS_IN_BATCH);
      return lane.run("fleets", this.#rules, style, size, this.#seed, `${stream}/${batch}`);
    });
    return batches.flat();
  }

  #count(games = 1): void {
    this.#done += games;
    this.#listeners.onProgress?.(this.#done, this.#expected);
  }
}
