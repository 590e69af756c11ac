import type { Seat } from "../../../../core/seat.js";
import { type Game, newGame, playMove, resign } from "../../../../hunt/game.js";
import { toRecord } from "../../../../hunt/record.js";
import { type Rules, SIDES, type Side } from "../../../../hunt/rules.js";
import type { ChatState } from "../../module.js";

export interface HuntByChat extends ChatState {
  readonly game: Game;
}

/** In place of a move. Only the side to move resigns, so that no two letters cross. */
export const RESIGN = "resign";

const seatOf = (side: Side): Seat => SIDES.indexOf(side) as Seat;

export function replayMoves(rules: Rules, maker: Seat, acts: readonly string[]): HuntByChat {
  let [game, last] = [newGame(rules), maker];
  for (const act of acts) {
    const { toMove } = game.position;
    game = act === RESIGN ? resign(game, toMove) : playMove(game, act);
    last = seatOf(toMove);
  }
  const { outcome, position } = game;
  if (!outcome) return { game, last, awaited: seatOf(position.toMove) };
  return { game, last, awaited: null, end: { winner: seatOf(outcome.winner), record: toRecord(game) } };
}
