import type { Rate } from "./limits.js";

const HOUR_MS = 3_600_000;

/** A token bucket for each key, kept as one number: the moment at which it will be full again. */
export class RateLimit<Key = string> {
  readonly #fullAt = new Map<Key, number>();
  readonly #costMs: number;
  readonly #burstMs: number;

  constructor({ burst, perHour }: Rate) {
    this.#costMs = HOUR_MS / perHour;
    this.#burstMs = burst * this.#costMs;
  }

  /** Takes one token and returns 0, or returns the seconds until there will be one. */
  take(key: Key, now: number = performance.now()): number {
    const debt = Math.max((this.#fullAt.get(key) ?? 0) - now, 0) + this.#costMs;
    if (debt > this.#burstMs) return Math.ceil((debt - this.#burstMs) / 1000);
    this.#fullAt.set(key, now + debt);
    return 0;
  }

  forgetFull(now: number = performance.now()): void {
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key);
  }
}

/** Counts what each key holds open, up to a limit. */
export class Headcount {
  readonly #counts = new Map<string, number>();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Counts `holder` until it closes. False if there is no room for it. */
  admit(key: string, holder: { once(event: "close", listener: () => void): unknown }): boolean {
    const count = this.#counts.get(key) ?? 0;
    if (count >= this.#limit) return false;
    this.#counts.set(key, count + 1);
    holder.once("close", () => {
      const left = this.#counts.get(key)! - 1;
      if (left > 0) this.#counts.set(key, left);
      else this.#counts.delete(key);
    });
    return true;
  }
}
