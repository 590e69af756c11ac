import { KletkaError } from "../core/errors.js";
import { checkSeat, otherSeat, type Seat } from "../core/seat.js";
import type { Fleet } from "./fleet.js";
import { checkGame, type Game, shotsFor } from "./game.js";
import { checkPosition, type Position, salvoSize, type Turn } from "./position.js";

/** What one player may know. It has no room for the other fleet. */
export interface View extends Position {
  /** How many cells the next salvo must have. */
  readonly shots: number;
  /** The player's own board. It is absent when only shooting is measured, and in the adviser. */
  readonly own?: { readonly fleet: Fleet; readonly incoming: readonly Turn[] };
}

/** All that this seat may know: its own fleet, and the shots and answers of both sides. */
export function viewOf(game: Game, seat: Seat): View {
  checkGame(game);
  checkSeat(seat);
  const fleet = game.fleets[seat];
  return {
    rules: game.rules,
    turns: game.turns[seat],
    shots: shotsFor(game, seat),
    ...(fleet && { own: { fleet, incoming: game.turns[otherSeat(seat)] } }),
  };
}

/** The view of a shooter whom nobody shoots back at. */
export function soloView(position: Position, shots?: number): View {
  checkPosition(position);
  if (shots !== undefined) checkShotCount(shots);
  const { rules, grid, turns } = position;
  return { rules, ...(grid && { grid }), turns, shots: shots ?? salvoSize(position) };
}

export function checkView(view: View): void {
  checkPosition(view);
  checkShotCount(view.shots);
}

function checkShotCount(shots: number): void {
  if (!Number.isInteger(shots) || shots < 0)
    throw new KletkaError("wrong-type", { expected: "int" }, { field: "shots" });
}
