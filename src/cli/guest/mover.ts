import type { SeatView } from "../../wire/games.js";

export type Attempt = { readonly grid: readonly string[] } | { readonly move: string } | "resign";

/** The mover in one game. */
export interface Hand {
  /** Gets every view, and moves if the game waits for this seat. */
  see(view: SeatView): Promise<Attempt | null> | Attempt | null;
  /** Only a bot has faults of its own. This says why one loses it the game. */
  forfeit?(error: unknown): string;
}

/** Who chooses the moves of a seat on a server: one of our levels, or an outside bot. */
export interface Mover {
  readonly name: string;
  sit(seed: number): Hand;
  close?(): Promise<void>;
}
