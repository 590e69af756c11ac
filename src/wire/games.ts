import type { ErrorParams, Place } from "../core/errors.js";
import type { Seat } from "../core/seat.js";

/** The games that a server referees. */
export const ONLINE_GAMES = ["sea", "hunt"] as const;
export type OnlineGameId = (typeof ONLINE_GAMES)[number];

/** A kind of game with its full rules. */
export interface Setup {
  readonly game: OnlineGameId;
  readonly rules: unknown;
}

export const NAME_LENGTH = 60;

interface OnlinePlayer {
  /** Empty if the player gave none. */
  readonly name: string;
  readonly connected: boolean;
  readonly wantsRematch: boolean;
}

export interface OnlineResult {
  /** Null only in a room, where the host may annul a game and both clocks may run out together. */
  readonly winner: Seat | null;
  /** `resigned`, `abandoned`, `timeout`, `settled`, or an ending of the game itself, such as `sunk` or `trapped`. */
  readonly reason: string;
}

/** Whether the players mean to finish at one sitting, or to move now and then. */
export const PACES = ["live", "days"] as const;
export type Pace = (typeof PACES)[number];

const THREE_DAYS = 3 * 86_400;

/** How long a game waits for a move before it may be claimed, on a server that waits `claimAfter`. Null is never. */
export function secondsForMove(pace: Pace, claimAfter: number | null): number | null {
  return claimAfter !== null && pace === "days" ? Math.max(claimAfter, THREE_DAYS) : claimAfter;
}

/** Each player's seconds for the whole game, and the seconds added for each move. */
export interface TimeControl {
  readonly seconds: number;
  readonly increment: number;
}

export interface ClockReading extends TimeControl {
  /** By seat, in milliseconds, as the view was made. */
  readonly left: readonly number[];
  readonly running: readonly boolean[];
}

/** What every viewer is told about an online game of any kind. Each game adds its own board to it. */
export interface GameStatus<Viewer extends Seat | null = Seat> {
  /** Seat 0 shoots first in Sea Battle, and has White in a hunt game. A spectator has none. */
  readonly seat: Viewer;
  /** Counts accepted fleets and moves. */
  readonly seq: number;
  /** Counts all that is stored, joins and resignations too. Presence, clocks and the right to claim change without it. */
  readonly revision: number;
  readonly phase: "waiting" | "placing" | "playing" | "over";
  /** Whether the game waits for this seat's fleet or move. */
  readonly yourTurn: boolean;
  /** The same, for each seat. */
  readonly awaited: readonly boolean[];
  /** By seat. An empty seat is null. */
  readonly players: readonly (OnlinePlayer | null)[];
  /** The seat that has been kept waiting for long enough to claim the game. */
  readonly claimant: Seat | null;
  /** That wait, in seconds. Null means never. */
  readonly claimAfter: number | null;
  readonly clock: ClockReading | null;
  readonly result: OnlineResult | null;
  /** The id of the rematch, once both have asked for it. The same tokens open it. */
  readonly next: string | null;
  /** The seat that turned the latest offer of a rematch down. */
  readonly declinedBy: Seat | null;
  /** Whether a player has made a link for spectators. */
  readonly watchable: boolean;
  /** The id of the room that the game is played in. */
  readonly room: string | null;
}

/** What a player's view of any game has. */
export interface SeatView extends GameStatus, Setup {
  /** Only in a game that starts with hiding something. It is null until this seat has. */
  readonly fleet?: unknown;
}

export interface SpectatorView extends GameStatus<null>, Setup {}

/** What the holder of an invite may see before using it. */
export interface Invitation extends Setup {
  readonly seat: Seat;
  readonly from: string;
  readonly claimAfter: number | null;
}

export interface ServerInfo {
  /** Where other devices find this server, or null if it listens on loopback alone. */
  readonly sharedUrl: string | null;
  /** Whether `sharedUrl` was given by the server's owner, and so is right whatever address the page came from. */
  readonly isPublic: boolean;
  /** In seconds. Null means never. */
  readonly claimAfter: number | null;
  readonly expireAfter: number | null;
  /** Told only to the computer on which `kletka start` runs. */
  readonly hosting?: HostingState;
}

export interface HostingState {
  /** Whether other devices may join. */
  readonly isOpen: boolean;
  /** Where they find the server, the one in use first. */
  readonly urls: readonly string[];
}

export interface Refusal extends Place {
  readonly code: string;
  readonly message: string;
  readonly params: ErrorParams;
}

export type SocketMessage<View> =
  | { readonly type: "view"; readonly view: View }
  | { readonly type: "error"; readonly error: Refusal }
  | { readonly type: "pong" };
