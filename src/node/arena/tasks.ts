import { createRandom } from "../../core/random.js";
import type { Seat } from "../../core/seat.js";
import { moveRandom, type PlayOptions, playGame, sinkFleet } from "../../sea/arena/play.js";
import type { Cell } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import type { Game } from "../../sea/game.js";
import { shooterFor } from "../../sea/players/levels.js";
import { placeFleets } from "../../sea/players/placers.js";
import type { Level, Player, Shooter, Style } from "../../sea/players/player.js";
import type { Turn } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import type { View } from "../../sea/view.js";

/** The milliseconds that each move took. */
export type Thinking = number[];

export type Pair<T> = readonly [T, T];

/** What a worker can be asked to do. Arguments and results are plain data. */
export const TASKS = {
  fleets(rules: Rules, style: Style, count: number, seed: number, stream: string): Fleet[] {
    return placeFleets(rules, style, createRandom(seed, "fleets", stream), count);
  },

  sink(rules: Rules, level: Level, fleet: Fleet, options: PlayOptions): { turns: readonly Turn[]; thinking: Thinking } {
    const thinking: Thinking = [];
    return { turns: sinkFleet(rules, fleet, timed(level, thinking), options).turns, thinking };
  },

  duel(
    rules: Rules,
    levels: Pair<Level>,
    fleets: Pair<Fleet>,
    options: PlayOptions & { readonly first: Seat },
  ): { game: Game; thinking: Pair<Thinking> } {
    const thinking: Pair<Thinking> = [[], []];
    const player = (seat: Seat): Player => ({ place: () => fleets[seat], shoot: timed(levels[seat], thinking[seat]) });
    return { game: playGame(rules, [player(0), player(1)], options), thinking };
  },

  /** One move of a game against a bot, which the main thread referees. */
  move(level: Level, view: View, seat: Seat, options: PlayOptions): { cells: readonly Cell[]; thinking: Thinking } {
    const thinking: Thinking = [];
    return { cells: timed(level, thinking)(view, moveRandom(options, seat, view.turns.length)), thinking };
  },
};

export type Tasks = typeof TASKS;

function timed(level: Level, thinking: Thinking): Shooter {
  const shooter = shooterFor(level);
  return (view, random) => {
    const start = performance.now();
    const cells = shooter(view, random);
    thinking.push(performance.now() - start);
    return cells;
  };
}
