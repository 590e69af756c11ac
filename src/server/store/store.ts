import type { Seat } from "../../core/seat.js";

/** What is fixed when a game is made. */
export interface GameHead {
  readonly id: string;
  readonly game: "sea" | "hunt";
  /** The full rules, never a preset's name. */
  readonly rules: unknown;
  /** Null in a rematch, which starts with both seats taken. */
  readonly inviteHash: string | null;
}

export type Action =
  | { readonly type: "sit"; readonly tokenHash: string; readonly name: string }
  /** `event` is one of a game record's. The hashes tell a repeated request from a new one. */
  | { readonly type: "play"; readonly event: unknown; readonly keyHash: string; readonly moveHash: string }
  | { readonly type: "resign" }
  | { readonly type: "claim" }
  /** The second seat to ask names the game that follows. */
  | { readonly type: "rematch"; readonly next: string | null };

export interface Entry {
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly seat: Seat;
  readonly action: Action;
}

export interface StoredGame {
  readonly head: GameHead;
  readonly log: readonly Entry[];
}

/** An append-only log for each game. A write resolves only once it is on disk, and is made whole or not at all. */
export interface Store {
  readonly gameCount: number;
  load(id: string): StoredGame | undefined;
  create(game: StoredGame): Promise<void>;
  /** `number` counts from 0, and must be the next one. */
  append(id: string, number: number, entry: Entry): Promise<void>;
  /** Some of the games whose last entry is older than `moment`. */
  idleSince(moment: number, most: number): string[];
  remove(id: string): Promise<void>;
  close(): void;
}
