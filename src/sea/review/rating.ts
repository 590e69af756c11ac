import { checkArgument, checkCallback, checkFields, checkList } from "../../core/arguments.js";
import type { OnProgress } from "../../core/progress.js";
import { whole } from "../../core/schema.js";
import { sinkFleet } from "../arena/play.js";
import { type Summary, summaryOf } from "../arena/statistics.js";
import { checkFleet, type Fleet } from "../fleet.js";
import { playerFor } from "../players/levels.js";
import { LEVELS, type Level } from "../players/player.js";
import type { Profile } from "../players/profile.js";
import type { Rules } from "../rules.js";

export const RATING_GAMES = 20;

/** The shots that one level needed to sink a fleet. */
export interface Rating extends Summary {
  readonly level: Level;
}

export interface RatingOptions {
  /** By default, all. */
  readonly levels?: readonly Level[];
  /** For each level. */
  readonly games?: number;
  readonly seed?: number;
  /** What Admiral knows of the one who placed the fleet. */
  readonly profile?: Profile;
  /** Gets the ratings so far, each time that every level has played once more. */
  readonly onRound?: (ratings: Rating[]) => void;
  readonly onProgress?: OnProgress;
}

/** How well a fleet hides: each level sinks it again and again, never remembering the game before. */
export function rateFleet(rules: Rules, fleet: Fleet, options: RatingOptions = {}): Rating[] {
  checkFleet(rules, fleet);
  checkFields("options", options);
  const { levels = LEVELS, games = RATING_GAMES, seed = 0, profile, onRound, onProgress } = options;
  checkList("levels", levels);
  checkArgument("games", whole(1, Number.MAX_SAFE_INTEGER), games);
  checkCallback("onProgress", onProgress);
  checkCallback("onRound", onRound);
  const tallies = levels.map((level) => ({ level, shoot: playerFor(level, profile).shoot, shots: [] as number[] }));
  const ratings = (): Rating[] => tallies.map(({ level, shots }) => ({ level, ...summaryOf(shots) }));
  let done = 0;
  for (let game = 0; game < games; game++) {
    for (const { shoot, shots } of tallies) {
      onProgress?.(done++, levels.length * games);
      shots.push(sinkFleet(rules, fleet, shoot, { seed, game }).shots);
    }
    onRound?.(ratings());
  }
  return ratings();
}
