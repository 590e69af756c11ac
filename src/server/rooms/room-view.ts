import type { Assignment, EarlierTournament, RoomGameRow, RoomView, StandingsRow } from "../../wire/rooms.js";
import { type Score, standingsOf } from "../tournament/standings.js";
import { type RoundGame, restingIn, type Tournament } from "../tournament/tournament.js";
import { entrantsOf, playersListed, type RoomState } from "./room-state.js";

/** What everyone in a room is told alike. */
export type SharedView = Omit<
  RoomView,
  "you" | "yourGame" | "code" | "classwork" | "progress" | "race" | "removed" | "boards"
>;

/** `state` has the winners of its latest round filled in, as far as they are known. */
export function sharedView(
  state: RoomState,
  roundsLeft: number,
  assignment: Assignment | null,
  isConnected: (player: number) => boolean,
): SharedView {
  const { members, setup, rounds, doorOpen, ended, earlier } = state;
  const latest = rounds.at(-1);
  const games = latest?.games ?? [];
  const isPlayedOut = latest && roundsLeft === 0 && games.every(({ winner }) => winner !== undefined);
  return {
    phase: ended || isPlayedOut ? "over" : latest ? "playing" : "waiting",
    ended,
    round: rounds.length,
    lastRound: rounds.length + roundsLeft,
    standings: standingsRows(state, standingsOf(state, playersListed(state)), isConnected),
    games: games.map((game) => gameRow(state, game)),
    byes: latest ? restingIn(latest).map((player) => members[player]!.name) : [],
    earlier: earlier.map((tournament) => summaryOf(state, tournament)),
    doorOpen,
    assignment,
    ...setup,
  };
}

export function standingsRows(
  { members }: RoomState,
  scores: readonly Score[],
  isConnected: (player: number) => boolean,
): StandingsRow[] {
  return scores.map((score) => {
    const { name, status } = members[score.player]!;
    return { name, ...score, status, connected: isConnected(score.player) };
  });
}

const finals = new WeakMap<Tournament, readonly Score[]>();

/** The standings of an earlier tournament, which no longer change. */
export function finalScores(tournament: Tournament): readonly Score[] {
  if (!finals.has(tournament)) finals.set(tournament, standingsOf(tournament, entrantsOf(tournament)));
  return finals.get(tournament)!;
}

function summaryOf({ members }: RoomState, tournament: Tournament): EarlierTournament {
  const best = finalScores(tournament).filter(({ place, points }) => place === 1 && points > 0);
  return { game: tournament.setup.game, winners: best.map(({ player }) => members[player]!.name) };
}

export function gameRow({ members }: RoomState, { id, players, winner, corrected }: RoundGame): RoomGameRow {
  const names = players.map((player) => members[player]!.name);
  const winnerSeat = winner ?? null;
  return {
    id,
    players: names,
    winner: winnerSeat === null ? null : names[winnerSeat]!,
    winnerSeat,
    over: winner !== undefined,
    corrected,
  };
}
