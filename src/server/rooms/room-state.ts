import type { Seat } from "../../core/seat.js";
import type { StandingsRow } from "../../wire/rooms.js";
import type { RoomAction, RoomHead, StoredRoom } from "../store/store.js";
import type { Round, RoundGame, Tournament } from "../tournament/tournament.js";

export interface Member {
  readonly name: string;
  readonly tokenHash: string;
  readonly status: StandingsRow["status"];
}

/**
 * A room with its present tournament, rebuilt from its log. It never changes. The latest round's winners are not here, but in
 * its games' own logs, unless the host has corrected them.
 */
export interface RoomState extends Tournament {
  readonly head: Omit<RoomHead, "setup">;
  readonly entries: number;
  readonly hostHash: string;
  readonly spectatorHash: string | null;
  readonly projectorHash: string | null;
  readonly doorOpen: boolean;
  /** Whether the host ended the present tournament. */
  readonly ended: boolean;
  /** By player's number. */
  readonly members: readonly Member[];
  /** Games of the latest round that the host has restarted. */
  readonly replaced: readonly string[];
  readonly earlier: readonly Tournament[];
}

export function replayRoom({ head: { setup, ...head }, log }: StoredRoom): RoomState {
  const empty: RoomState = {
    head,
    entries: 0,
    hostHash: "",
    spectatorHash: null,
    projectorHash: null,
    doorOpen: true,
    ended: false,
    members: [],
    setup,
    rounds: [],
    replaced: [],
    earlier: [],
  };
  return log.reduce((state, { action }) => roomAfter(state, action), empty);
}

export function roomAfter(state: RoomState, action: RoomAction): RoomState {
  return { ...state, ...changeBy(state, action), entries: state.entries + 1 };
}

function changeBy({ members, setup, rounds, replaced, earlier }: RoomState, action: RoomAction): Partial<RoomState> {
  const member = (player: number, change: Partial<Member>): Partial<RoomState> => ({
    members: members.with(player, { ...members[player]!, ...change }),
  });
  const closedWith = (winners: readonly (Seat | null)[]): readonly Round[] =>
    withLatestGames(rounds, (game, index) => ({ ...game, winner: winners[index] ?? null }));
  const withGame = (id: string, change: (game: RoundGame) => RoundGame): Round[] =>
    rounds.map((round) => ({ ...round, games: round.games.map((game) => (game.id === id ? change(game) : game)) }));
  switch (action.type) {
    case "host":
      return { hostHash: action.tokenHash };
    case "spectators":
      return { spectatorHash: action.tokenHash };
    case "projector":
      return { projectorHash: action.tokenHash };
    case "door":
      return { doorOpen: action.open };
    case "join":
      return { members: [...members, { name: action.name, tokenHash: action.tokenHash, status: "in" }] };
    case "rename":
      return member(action.player, { name: action.name });
    case "reseat":
      return member(action.player, { tokenHash: action.tokenHash, status: "in" });
    case "status":
      return member(action.player, { status: action.status });
    case "round":
      return {
        rounds: [...closedWith(action.winners), { entrants: action.entrants, games: action.games }],
        replaced: [],
      };
    case "restart":
      return {
        rounds: withGame(action.game, ({ players }) => ({ id: action.next, players })),
        replaced: [...replaced, action.game],
      };
    case "correct":
      return { rounds: withGame(action.game, (game) => ({ ...game, winner: action.winner, corrected: true })) };
    case "finish":
      return { ended: true };
    case "tournament":
      return {
        earlier: rounds.length > 0 ? [...earlier, { setup, rounds: closedWith(action.winners) }] : earlier,
        setup: action.setup,
        rounds: [],
        replaced: [],
        ended: false,
      };
  }
}

export function withLatestGames(
  rounds: readonly Round[],
  change: (game: RoundGame, index: number) => RoundGame,
): readonly Round[] {
  const latest = rounds.at(-1);
  return latest ? rounds.with(-1, { ...latest, games: latest.games.map(change) }) : rounds;
}

/** The numbers of those who would be paired now. */
export function playersIn({ members }: RoomState): number[] {
  return members.flatMap(({ status }, player) => (status === "in" ? player : []));
}

/** The numbers of all who were there for any round. */
export function entrantsOf({ rounds }: Tournament): number[] {
  return [...new Set(rounds.flatMap(({ entrants }) => entrants))].sort((a, b) => a - b);
}

/** The numbers of those in the standings. Someone removed before any round is not. */
export function playersListed(state: RoomState): number[] {
  const entrants = new Set(entrantsOf(state));
  return state.members.flatMap(({ status }, player) => (status !== "removed" || entrants.has(player) ? player : []));
}
