import { KletkaError } from "../core/errors.js";
import { otherSeat, type Seat } from "../core/seat.js";
import type { Cell } from "./cells.js";
import { checkFleet, type Fleet } from "./fleet.js";
import { checkShots, type Position, salvoSize, shotCells, type Turn } from "./position.js";
import type { Rules } from "./rules.js";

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

export function newGame(rules: Rules, first: Seat = 0): Game {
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

export function placeFleet(game: Game, seat: Seat, fleet: Fleet): Game {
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

export function fire(game: Game, seat: Seat, cells: readonly Cell[]): Game {
  if (game.phase === "over") throw new KletkaError("game-over");
  if (game.phase === "placing") throw new KletkaError("still-placing");
  if (seat !== game.toMove) throw new KletkaError("not-your-turn");
  const { rules } = game;
  const position = { rules, turns: game.turns[seat] };
  checkShots(position, cells, shotsFor(game, seat));
  const turn = answerShots(game.fleets[otherSeat(seat)]!, position, cells);
  const turns = [...position.turns, turn];
  const won = isSunk({ rules, turns });
  return {
    ...game,
    events: [...game.events, { type: "fire", seat, cells: turn.cells }],
    turns: replaced(game.turns, seat, turns),
    toMove: won || (rules.shootAgain && turn.miss < cells.length) ? seat : otherSeat(seat),
    phase: won ? "over" : "playing",
    winner: won ? seat : null,
  };
}

export function resign(game: Game, seat: Seat): Game {
  if (game.phase === "over") throw new KletkaError("game-over");
  return { ...game, events: [...game.events, { type: "resign", seat }], phase: "over", winner: otherSeat(seat) };
}

export function applyEvent(game: Game, event: GameEvent): Game {
  if (event.type === "place") return placeFleet(game, event.seat, event.ships);
  return event.type === "fire" ? fire(game, event.seat, event.cells) : resign(game, event.seat);
}

/** How many cells this seat's next salvo must have. */
export function shotsFor({ rules, turns }: Game, seat: Seat): number {
  return salvoSize({ rules, turns: turns[seat] }, rules.fleet.length - shipsSunk(turns[otherSeat(seat)]));
}

export function shipsSunk(turns: readonly Turn[]): number {
  return turns.reduce((sum, { sunk }) => sum + sunk, 0);
}

/** Whether the answers have sunk the whole fleet. */
export function isSunk({ rules, turns }: Position): boolean {
  return shipsSunk(turns) >= rules.fleet.length;
}

/** The answer that `fleet` gives to a legal salvo. Sizes are sorted, so that their order tells nothing. */
export function answerShots(fleet: Fleet, position: Position, cells: readonly Cell[]): Turn {
  const earlier = shotCells(position);
  const sizes: number[] = [];
  let struck = 0;
  for (const ship of fleet) {
    const now = ship.filter((cell) => cells.includes(cell)).length;
    struck += now;
    if (now > 0 && ship.every((cell) => earlier.has(cell) || cells.includes(cell))) sizes.push(ship.length);
  }
  const told = position.rules.tellSunkSize && sizes.length > 0 ? { sizes: sizes.sort((a, b) => b - a) } : {};
  return { cells: [...cells], miss: cells.length - struck, hit: struck - sizes.length, sunk: sizes.length, ...told };
}

function replaced<T>(pair: readonly [T, T], seat: Seat, value: T): readonly [T, T] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
