import type { Seat } from "../../core/seat.js";
import type { StandingsRow } from "../../wire/rooms.js";
import type { RoomAction, RoomGame, RoomHead, StoredRoom } from "../store/store.js";

export interface Member {
  readonly name: string;
  readonly tokenHash: string;
  readonly status: StandingsRow["status"];
}

export interface RoundGame extends RoomGame {
  /** Absent while the game lasts, and null if nobody won. */
  readonly winner?: Seat | null;
}

export interface Round {
  /** All who could be paired when it began. */
  readonly entrants: readonly number[];
  readonly games: readonly RoundGame[];
  readonly byes: readonly number[];
}

/** A room rebuilt from its log. It never changes. The latest round's winners are not here, but in its games' own logs. */
export interface RoomState {
  readonly head: RoomHead;
  readonly entries: number;
  readonly hostHash: string;
  readonly spectatorHash: string | null;
  readonly doorOpen: boolean;
  /** Whether the host ended the tournament. */
  readonly finished: boolean;
  /** By player's number. */
  readonly members: readonly Member[];
  readonly rounds: readonly Round[];
  /** Games of the latest round that the host has restarted. */
  readonly replaced: readonly string[];
}

export function replayRoom({ head, log }: StoredRoom): RoomState {
  const empty: RoomState = {
    head,
    entries: 0,
    hostHash: "",
    spectatorHash: null,
    doorOpen: true,
    finished: false,
    members: [],
    rounds: [],
    replaced: [],
  };
  return log.reduce((state, { action }) => roomAfter(state, action), empty);
}

export function roomAfter(state: RoomState, action: RoomAction): RoomState {
  return { ...state, ...changeBy(state, action), entries: state.entries + 1 };
}

function changeBy({ members, rounds, replaced }: RoomState, action: RoomAction): Partial<RoomState> {
  const member = (player: number, change: Partial<Member>): Partial<RoomState> => ({
    members: members.with(player, { ...members[player]!, ...change }),
  });
  switch (action.type) {
    case "host":
      return { hostHash: action.tokenHash };
    case "spectators":
      return { spectatorHash: action.tokenHash };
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
    case "round": {
      const { winners, entrants, games, byes } = action;
      const closed = withLatestGames(rounds, (game, index) => ({ ...game, winner: winners[index] ?? null }));
      return { rounds: [...closed, { entrants, games, byes }], replaced: [] };
    }
    case "restart":
      return {
        rounds: withLatestGames(rounds, (game) => (game.id === action.game ? { ...game, id: action.next } : game)),
        replaced: [...replaced, action.game],
      };
    case "finish":
      return { finished: true };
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
export function playersIn({ members }: Pick<RoomState, "members">): number[] {
  return members.flatMap(({ status }, player) => (status === "in" ? player : []));
}

/** The numbers of those in the standings. Someone removed before any round leaves no trace. */
export function playersListed({ members, rounds }: Pick<RoomState, "members" | "rounds">): number[] {
  const hasPlayed = (player: number): boolean => rounds.some(({ entrants }) => entrants.includes(player));
  return members.flatMap(({ status }, player) => (status !== "removed" || hasPlayed(player) ? player : []));
}
