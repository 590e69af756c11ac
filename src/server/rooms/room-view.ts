import type { Assignment, RoomGameRow, RoomView } from "../../wire/rooms.js";
import { lastRound } from "./pairing.js";
import { playersIn, playersListed, type RoomState, type RoundGame } from "./room-state.js";
import { careersOf, rank } from "./standings.js";

/** What everyone in a room is told alike. */
export type SharedView = Omit<RoomView, "you" | "yourGame" | "progress" | "boards">;

/** `state` has the winners of its latest round filled in, as far as they are known. */
export function sharedView(
  state: RoomState,
  assignment: Assignment | null,
  isConnected: (player: number) => boolean,
): SharedView {
  const { head, members, rounds, doorOpen, finished } = state;
  const { games = [], byes = [] } = rounds.at(-1) ?? {};
  const last = finished ? rounds.length : Math.max(lastRound(head.setup, playersIn(state), rounds), rounds.length);
  const isPlayedOut = rounds.length > 0 && rounds.length === last && games.every(({ winner }) => winner !== undefined);
  return {
    phase: finished || isPlayedOut ? "over" : rounds.length === 0 ? "waiting" : "playing",
    round: rounds.length,
    lastRound: last,
    standings: rank(head.setup.format, playersListed(state), careersOf(rounds)).map((score) => {
      const { name, status } = members[score.player]!;
      return { name, ...score, status, connected: isConnected(score.player) };
    }),
    games: games.map((game) => gameRow(state, game)),
    byes: byes.map((player) => members[player]!.name),
    code: head.code,
    doorOpen,
    assignment,
    ...head.setup,
  };
}

export function gameRow({ members }: RoomState, { id, players, winner }: RoundGame): RoomGameRow {
  const names = players.map((player) => members[player]!.name);
  const winnerSeat = winner ?? null;
  return {
    id,
    players: names,
    winner: winnerSeat === null ? null : names[winnerSeat]!,
    winnerSeat,
    over: winner !== undefined,
  };
}
