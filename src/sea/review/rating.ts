import type { OnProgress } from "../../core/progress.js";
import { sinkFleet } from "../arena/play.js";
import { type Summary, summaryOf } from "../arena/statistics.js";
import type { Fleet } from "../fleet.js";
import { shooterFor } from "../players/levels.js";
import { LEVELS, type Level } from "../players/player.js";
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
  readonly onProgress?: OnProgress;
}

/** How well a fleet hides: each level sinks it again and again, never remembering the game before. */
export function rateFleet(rules: Rules, fleet: Fleet, options: RatingOptions = {}): Rating[] {
  const { levels = LEVELS, games = RATING_GAMES, seed = 0, onProgress } = options;
  let done = 0;
  return levels.map((level) => {
    const shooter = shooterFor(level);
    const shots = Array.from({ length: games }, (_, game) => {
      onProgress?.(done++, levels.length * games);
      return sinkFleet(rules, fleet, shooter, { seed, game }).shots;
    });
    return { level, ...summaryOf(shots) };
  });
}
