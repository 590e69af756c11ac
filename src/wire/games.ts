import type { ErrorParams, Place } from "../core/errors.js";
import type { Seat } from "../core/seat.js";

export const NAME_LENGTH = 60;

interface OnlinePlayer {
  /** Empty if the player gave none. */
  readonly name: string;
  readonly connected: boolean;
  readonly wantsRematch: boolean;
}

export interface OnlineResult {
  readonly winner: Seat;
  /** `resigned`, `abandoned`, or an ending of the game itself, such as `sunk` or `trapped`. */
  readonly reason: string;
}

/** What a seat is told about an online game of any kind. Each game adds its own board to it. */
export interface GameStatus {
  /** Seat 0 shoots first in Sea Battle, and has White in a hunt game. */
  readonly seat: Seat;
  /** Counts accepted fleets and moves. */
  readonly seq: number;
  /** Grows with everything that is stored, joins and resignations too, so it tells the later of two views. */
  readonly revision: number;
  readonly phase: "waiting" | "placing" | "playing" | "over";
  /** Whether the game waits for this seat's fleet or move. */
  readonly yourTurn: boolean;
  /** By seat. An empty seat is null. */
  readonly players: readonly (OnlinePlayer | null)[];
  /** The seat that has been kept waiting for long enough to claim the game. */
  readonly claimant: Seat | null;
  readonly result: OnlineResult | null;
  /** The id of the rematch, once both have asked for it. The same tokens open it. */
  readonly next: string | null;
}

/** What the holder of an invite may see before using it. */
export interface Invitation {
  readonly game: "sea" | "hunt";
  readonly rules: unknown;
  readonly seat: Seat;
  readonly from: string;
}

export interface ServerInfo {
  /** Where other devices find this server, or null if it listens on loopback alone. */
  readonly sharedUrl: string | null;
  /** Whether `sharedUrl` was given by the server's owner, and so is right whatever address the page came from. */
  readonly isPublic: boolean;
  /** In seconds. Null means never. */
  readonly claimAfter: number | null;
  readonly expireAfter: number | null;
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
