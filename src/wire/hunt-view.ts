import type { RecordDetails } from "../core/record.js";
import type { Seat } from "../core/seat.js";
import type { Game } from "../hunt/game.js";
import { formatMove } from "../hunt/notation/move.js";
import { formatPosition } from "../hunt/notation/position.js";
import { legalMoves } from "../hunt/position.js";
import { type HuntRecord, toRecord } from "../hunt/record.js";
import { type Rules, SIDES, type Side } from "../hunt/rules.js";
import type { GameStatus } from "./games.js";

/** A hunt game as the server sends it. Nothing in it is secret. */
export interface HuntBoardView {
  readonly game: "hunt";
  readonly rules: Rules;
  readonly side: Side;
  readonly position: string;
  /** Every move since the start that the rules give. */
  readonly moves: readonly string[];
  /** The moves of the side to move. */
  readonly legalMoves: readonly string[];
  /** The whole game, once it is over. */
  readonly record: HuntRecord | null;
}

export type HuntSeatView = GameStatus & HuntBoardView;

export function huntBoardView(game: Game, seat: Seat, details: RecordDetails): HuntBoardView {
  const { rules, position, moves, outcome } = game;
  return {
    game: "hunt",
    rules,
    side: SIDES[seat],
    position: formatPosition(position),
    moves: moves.map(formatMove),
    legalMoves: outcome ? [] : legalMoves(rules, position).map(formatMove),
    record: outcome && toRecord(game, details),
  };
}

export type HuntGalleryView = Omit<HuntBoardView, "side">;

export function huntGalleryView(game: Game, details: RecordDetails): HuntGalleryView {
  const { side: _, ...board } = huntBoardView(game, 0, details);
  return board;
}
