import type { Seat } from "../../core/seat.js";
import type { OnlineGameId, Pace, TimeControl } from "../../wire/games.js";
import type { RoomSetup } from "../../wire/rooms.js";

/** How a game is played, beyond its rules. */
export interface Terms {
  /** Live, unless it says otherwise. */
  readonly pace?: Pace;
  readonly clock?: TimeControl;
  /** The room decides whose tokens open the game. `players` are its numbers for the two seats. */
  readonly room?: { readonly id: string; readonly players: readonly number[] };
  /** It takes no move, and the clocks stand, until a `start`, since the same two players have another game first. */
  readonly held?: boolean;
}

/** What is fixed when a game is made. */
export interface GameHead {
  readonly id: string;
  readonly game: OnlineGameId;
  /** The full rules, never a preset's name. */
  readonly rules: unknown;
  /** Null in a rematch and in a room, where a game starts with both seats taken. */
  readonly inviteHash: string | null;
  readonly terms: Terms;
}

export type Action =
  | { readonly type: "sit"; readonly tokenHash: string; readonly name: string }
  /** `event` is one of a game record's. The hashes tell a repeated request from a new one. */
  | { readonly type: "play"; readonly event: unknown; readonly keyHash: string; readonly moveHash: string }
  | { readonly type: "resign" }
  | { readonly type: "claim" }
  /** The second seat to ask names the game that follows. */
  | { readonly type: "rematch"; readonly next: string | null }
  | { readonly type: "no-rematch" }
  | { readonly type: "spectators"; readonly tokenHash: string }
  /** These two are no seat's doing, and are entered under seat 0. */
  | { readonly type: "start" }
  | { readonly type: "end"; readonly reason: "timeout" | "settled"; readonly winner: Seat | null };

export interface Entry {
  /** In milliseconds of the server's `Uptime`. Databases before version 3 have the date here, and the count goes on from it. */
  readonly at: number;
  readonly seat: Seat;
  /** `spent` is the milliseconds that the running clocks had used. Downtime is left out, so `at` does not tell it. */
  readonly action: Action & { readonly spent?: number };
}

export interface StoredGame {
  readonly head: GameHead;
  readonly log: readonly Entry[];
}

export interface RoomHead {
  readonly id: string;
  readonly code: string;
  /** Its first tournament's. */
  readonly setup: RoomSetup;
}

export interface RoomGame {
  readonly id: string;
  /** Players' numbers, by seat. */
  readonly players: readonly number[];
}

export type RoomAction =
  | { readonly type: "host"; readonly tokenHash: string }
  | { readonly type: "spectators"; readonly tokenHash: string }
  | { readonly type: "projector"; readonly tokenHash: string }
  | { readonly type: "door"; readonly open: boolean }
  /** Players are numbered from 0, in the order of joining. */
  | { readonly type: "join"; readonly name: string; readonly tokenHash: string }
  | { readonly type: "rename"; readonly player: number; readonly name: string }
  | { readonly type: "reseat"; readonly player: number; readonly tokenHash: string }
  | { readonly type: "status"; readonly player: number; readonly status: "in" | "left" | "removed" }
  /** `winners` are those of the round before, in its games' order, so that only one round's games are ever replayed. */
  | {
      readonly type: "round";
      readonly winners: readonly (Seat | null)[];
      readonly entrants: readonly number[];
      readonly games: readonly RoomGame[];
    }
  | { readonly type: "restart"; readonly game: string; readonly next: string }
  | { readonly type: "correct"; readonly game: string; readonly winner: Seat | null }
  | { readonly type: "finish" }
  /** Another tournament begins. `winners` are those of the last round before it. */
  | { readonly type: "tournament"; readonly setup: RoomSetup; readonly winners: readonly (Seat | null)[] };

export interface RoomEntry {
  readonly at: number;
  readonly action: RoomAction;
}

export interface StoredRoom {
  readonly head: RoomHead;
  readonly log: readonly RoomEntry[];
  /** Values of which only the latest matters, such as a pupil's progress. */
  readonly notes: ReadonlyMap<string, unknown>;
}

export interface ExpiredRoom {
  readonly code: string;
  readonly title: string;
  /** Their ids. */
  readonly games: readonly string[];
}

/** An append-only log for each game and room. A write resolves only once it is on disk, and is whole or not at all. */
export interface Store {
  /** The `Uptime` at which this database began to count it, and the latest that it holds. */
  readonly uptime: { readonly began: number; readonly reached: number };
  saveUptime(reached: number): Promise<void>;
  /** Resolves when writes are next gathered for a commit. A quiet store is always ready. */
  readonly ready: Promise<void>;
  /** Told after each commit whether the disk took it, before the writers are. */
  onCommit(listener: (isSaved: boolean) => void): void;

  readonly gameCount: number;
  load(id: string): StoredGame | undefined;
  create(game: StoredGame): Promise<void>;
  /** `number` counts from 0, and must be the next one. */
  append(id: string, number: number, entry: Entry): Promise<void>;
  /** Some of the games outside rooms whose last entry is older than `moment`. */
  idleSince(moment: number, most: number): string[];
  remove(id: string): Promise<void>;

  readonly roomCount: number;
  loadRoom(id: string): StoredRoom | undefined;
  roomWithCode(code: string): string | undefined;
  createRoom(head: RoomHead, first: RoomEntry): Promise<void>;
  /** The entry and the games that it names are one write. */
  appendToRoom(id: string, number: number, entry: RoomEntry, games: readonly StoredGame[]): Promise<void>;
  saveNote(id: string, key: string, at: number, value: unknown): Promise<void>;
  /** The rooms in which nothing has happened since `moment`, in their games either. */
  roomsIdleSince(moment: number): string[];
  /** Removes the room with its games unless it has woken since `moment`. */
  removeIdleRoom(id: string, moment: number): Promise<ExpiredRoom | null>;

  close(): void;
}
