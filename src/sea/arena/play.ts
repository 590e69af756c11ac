import { checkFields, checkFunction, checkList } from "../../core/arguments.js";
import { createRandom, type Random } from "../../core/random.js";
import { SEATS, type Seat } from "../../core/seat.js";
import type { Cell } from "../cells.js";
import { checkFleet, type Fleet } from "../fleet.js";
import { answerShots, fire, type Game, isDestroyed, newGame, placeFleet } from "../game.js";
import type { Player, Shooter } from "../players/player.js";
import { checkShots, emptyPosition, type Position, salvoSize, type Turn } from "../position.js";
import type { Rules } from "../rules.js";
import { soloView, viewOf } from "../view.js";

export interface PlayOptions {
  /** The default is 0. */
  readonly seed?: number;
  /** Tells apart the games of one seed. The default is 0. */
  readonly game?: number | string;
}

/** A fleet sunk: every turn with its answer. */
export interface Sinking extends Position {
  readonly shots: number;
}

/** Lets a shooter fire at a fleet until it is sunk. Nobody shoots back. An illegal shot throws. */
export function sinkFleet(rules: Rules, fleet: Fleet, shooter: Shooter, options: PlayOptions = {}): Sinking {
  const ships = checkFleet(rules, fleet);
  checkFunction("shooter", shooter);
  checkFields("options", options);
  let position = emptyPosition(rules);
  while (!isDestroyed(ships, position)) {
    position = fireAlone(position, ships, shooter(soloView(position), moveRandom(options, 0, position.turns.length)));
  }
  return { ...position, shots: shotsIn(position.turns) };
}

/** Plays a whole game through the referee. `players[0]` has seat 0. An illegal fleet or shot throws. */
export function playGame(
  rules: Rules,
  players: readonly [Player, Player],
  options: PlayOptions & { readonly first?: Seat } = {},
): Game {
  checkList("players", players);
  for (const seat of SEATS) {
    for (const job of ["place", "shoot"] as const) checkFunction(`players[${seat}].${job}`, players[seat]?.[job]);
  }
  checkFields("options", options);
  let game = newGame(rules, options.first);
  for (const seat of SEATS) {
    game = placeFleet(game, seat, players[seat].place(rules, moveRandom(options, seat, "place")));
  }
  while (game.phase === "playing") {
    const seat = game.toMove;
    const random = moveRandom(options, seat, game.turns[seat].length);
    game = fire(game, seat, players[seat].shoot(viewOf(game, seat), random));
  }
  for (const seat of SEATS) players[seat].gameOver?.(viewOf(game, seat));
  return game;
}

/** Each move has a stream of its own, so what one move draws never shifts another. */
export function moveRandom({ seed = 0, game = 0 }: PlayOptions, seat: Seat, move: number | "place"): Random {
  return createRandom(seed, game, seat, move);
}

/** Referees one turn of a shooter who keeps every ship. */
export function fireAlone(position: Position, fleet: Fleet, cells: readonly Cell[]): Position {
  checkShots(position, cells, salvoSize(position));
  return { ...position, turns: [...position.turns, answerShots(fleet, position, cells)] };
}

export function shotsIn(turns: readonly Turn[]): number {
  return turns.reduce((sum, { cells }) => sum + cells.length, 0);
}
