import type { OnTrouble } from "./http/refusals.js";
import type { Club } from "./rooms/club.js";
import type { ExpiredRoom } from "./store/store.js";

const CHECK_MS = 3_600_000;

export interface ExpiryOptions {
  /** It may be infinite. */
  readonly expireAfterMs: number;
  /** Hears of each room that is deleted, and of the number of games by link. */
  onExpired(gone: ExpiredRoom | number): void;
}

/**
 * Deletes what has been idle for `expireAfterMs` of the server's own running time, until the returned function is called.
 * The first look is not at start-up, and nothing counts as idle from before the database began to count that time.
 */
export function startExpiry(club: Club, { expireAfterMs, onExpired }: ExpiryOptions, onTrouble: OnTrouble): () => void {
  const { clock, store, uptime } = club.house;
  const expire = async (): Promise<void> => {
    const moment = uptime.now() - expireAfterMs;
    await store.saveUptime(uptime.now());
    if (moment <= store.uptime.began) return;
    const games = await club.lobby.expire(moment);
    if (games > 0) onExpired(games);
    await club.expire(moment, onExpired);
  };
  return clock.every(Math.min(expireAfterMs, CHECK_MS), () => expire().catch(onTrouble));
}
