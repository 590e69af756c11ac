import type { Seat } from "../../core/seat.js";
import type { RoomSetup } from "../../wire/rooms.js";
import { GAME_KINDS } from "../games/sitting.js";
import type { RoomGame } from "../store/store.js";

export interface RoundGame extends RoomGame {
  /** Absent while the game lasts, and null if nobody won. */
  readonly winner?: Seat | null;
  /** Whether the host has changed the result since the game ended. */
  readonly corrected?: boolean;
}

export interface Round {
  /** All who could be paired when it began. */
  readonly entrants: readonly number[];
  readonly games: readonly RoundGame[];
}

export interface Tournament {
  readonly setup: RoomSetup;
  readonly rounds: readonly Round[];
}

/** Where one side has a forced win, a pair plays two games in a round, one with each side. */
export const gamesByPair = ({ game }: RoomSetup): number => (GAME_KINDS[game].isLopsided ? 2 : 1);

/** The entrants who were left with no opponent. */
export function restingIn({ entrants, games }: Round): number[] {
  const paired = new Set(games.flatMap(({ players }) => players));
  return entrants.filter((player) => !paired.has(player));
}
