import { checkFields } from "../core/arguments.js";
import { KletkaError } from "../core/errors.js";
import { checkSeat, otherSeat, type Seat } from "../core/seat.js";
import { announce, announceShot } from "./answer.js";
import type { Cell } from "./cells.js";
import { checkFleet, type Fleet } from "./fleet.js";
import { checkShots, isShot, type Position, salvoSize, shotCells, struckCount, type Turn } from "./position.js";
import { fleetCells, fleetSizes, type Rules, salvoFor, salvoVaries, tellsSunk } from "./rules.js";
import { checkRules } from "./rules-file.js";

export type GameEvent =
  | { readonly type: "place"; readonly seat: Seat; readonly ships: Fleet }
  | { readonly type: "fire"; readonly seat: Seat; readonly cells: readonly Cell[] }
  | { readonly type: "resign"; readonly seat: Seat };

/** The referee's whole knowledge, secrets included. A player gets `viewOf` it instead. */
export interface Game {
  readonly rules: Rules;
  readonly first: Seat;
  readonly events: readonly GameEvent[];
  readonly phase: "placing" | "playing" | "over";
  readonly fleets: readonly [Fleet | null, Fleet | null];
  /** For each seat, its own salvos and their answers. */
  readonly turns: readonly [readonly Turn[], readonly Turn[]];
  readonly toMove: Seat;
  readonly winner: Seat | null;
}

/** A game that waits for both fleets. `first` shoots first. */
export function newGame(rules: Rules, first: Seat = 0): Game {
  checkRules(rules);
  checkSeat(first, "first");
  return {
    rules,
    first,
    events: [],
    phase: "placing",
    fleets: [null, null],
    turns: [[], []],
    toMove: first,
    winner: null,
  };
}

export function checkGame(game: Game): void {
  checkFields("game", game, "rules", "events", "phase", "fleets", "turns");
  checkRules(game.rules);
}

/** The game with this seat's fleet checked and hidden. Shooting begins once both are there. */
export function placeFleet(game: Game, seat: Seat, fleet: Fleet): Game {
  checkGame(game);
  checkSeat(seat);
  if (game.phase === "over") throw new KletkaError("game-over");
  if (game.fleets[seat]) throw new KletkaError("already-placed");
  const ships = checkFleet(game.rules, fleet);
  return {
    ...game,
    events: [...game.events, { type: "place", seat, ships }],
    fleets: replaced(game.fleets, seat, ships),
    phase: game.fleets[otherSeat(seat)] ? "playing" : "placing",
  };
}

/** The game after `seat` shoots: one cell, or a whole salvo. The answer is the last of that seat's turns. */
export function fire(game: Game, seat: Seat, cells: readonly Cell[]): Game {
  checkGame(game);
  checkSeat(seat);
  if (game.phase === "over") throw new KletkaError("game-over");
  if (game.phase === "placing") throw new KletkaError("still-placing");
  if (seat !== game.toMove) throw new KletkaError("not-your-turn");
  const { rules } = game;
  const position = { rules, turns: game.turns[seat] };
  checkShots(position, cells, shotsFor(game, seat));
  const target = game.fleets[otherSeat(seat)]!;
  const turn = answerShots(target, position, cells);
  const turns = position.turns.concat(turn);
  const won = turn.miss < cells.length && isDestroyed(target, { rules, turns });
  return {
    rules,
    first: game.first,
    events: game.events.concat({ type: "fire", seat, cells: turn.cells }),
    phase: won ? "over" : "playing",
    fleets: game.fleets,
    turns: replaced(game.turns, seat, turns),
    toMove: won || keepsTurn(rules, turn) ? seat : otherSeat(seat),
    winner: won ? seat : null,
  };
}

export const keepsTurn = ({ shootAgain }: Rules, { cells, miss }: Turn): boolean => shootAgain && miss < cells.length;

/** The game, won by the other seat. */
export function resign(game: Game, seat: Seat): Game {
  checkGame(game);
  checkSeat(seat);
  if (game.phase === "over") throw new KletkaError("game-over");
  return { ...game, events: [...game.events, { type: "resign", seat }], phase: "over", winner: otherSeat(seat) };
}

export function applyEvent(game: Game, event: GameEvent): Game {
  if (event.type === "place") return placeFleet(game, event.seat, event.ships);
  return event.type === "fire" ? fire(game, event.seat, event.cells) : resign(game, event.seat);
}

/** How many cells this seat's next salvo must have. */
export function shotsFor({ rules, phase, fleets, turns }: Game, seat: Seat): number {
  if (rules.salvo === 1 && phase === "playing") return 1;
  if (!salvoVaries(rules)) return salvoSize({ rules, turns: turns[seat] });
  const afloat = fleets[seat] && shipsAfloat(fleets[seat], { rules, turns: turns[otherSeat(seat)] });
  const sizes = afloat?.map(({ length }) => length) ?? fleetSizes(rules);
  return salvoSize({ rules, turns: turns[seat] }, salvoFor(rules, sizes));
}

/** The ships of `fleet` that the position's shots have left afloat. */
export function shipsAfloat(fleet: Fleet, position: Position): Fleet {
  const shot = shotCells(position);
  return fleet.filter((ship) => ship.some((cell) => !shot.has(cell)));
}

export function isDestroyed(fleet: Fleet, position: Position): boolean {
  return fleet.every((ship) => ship.every((cell) => isShot(position, cell)));
}

/** How many sinkings were announced. */
export function shipsSunk(turns: readonly Turn[]): number {
  return turns.reduce((sum, { sunk }) => sum + sunk, 0);
}

/** Whether the answers show the whole fleet sunk, for one who cannot see it. */
export function isSunk(position: Position): boolean {
  const { rules, turns } = position;
  return tellsSunk(rules) ? shipsSunk(turns) >= rules.fleet.length : struckCount(position) >= fleetCells(rules);
}

/** The answer that `fleet` gives to a legal salvo, whose shots land in the order given. */
export function answerShots(fleet: Fleet, position: Position, cells: readonly Cell[]): Turn {
  const shots = cells.map((cell, index) => {
    const isStruck = (part: Cell): boolean => cells.lastIndexOf(part, index) >= 0 || isShot(position, part);
    const ship = fleet.find((ship) => ship.includes(cell)) ?? [];
    return announceShot(position.rules, ship.length, ship.every(isStruck));
  });
  return { cells: [...cells], ...announce(position.rules, shots) };
}

function replaced<T>(pair: readonly [T, T], seat: Seat, value: T): readonly [T, T] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
