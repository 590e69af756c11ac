import type { Store } from "../store/store.js";
import type { Clock } from "../support/clock.js";
import type { Uptime } from "../support/uptime.js";
import type { Sitting } from "./sitting.js";

/** A room's people, as its games need to know them. */
export interface Roster {
  /** A player's number, or a word for those who only look on at games. */
  holderOf(tokenHash: string): number | "host" | "spectator" | "projector" | undefined;
  nameOf(player: number): string;
  /** Hears of every change to one of the room's games. */
  hear(sitting: Sitting): void;
}

/** What every game shares. */
export interface House {
  readonly store: Store;
  readonly clock: Clock;
  readonly uptime: Uptime;
  readonly claimAfterMs: number;
  rosterOf(roomId: string): Roster;
}
