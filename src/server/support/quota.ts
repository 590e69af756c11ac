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

  /** The seconds until there will be `count` tokens: 0 if there are now. */
  wait(key: Key, now: number, count = 1): number {
    return Math.max(Math.ceil((this.#debt(key, now, count) - this.#burstMs) / 1000), 0);
  }

  /** Takes the tokens and returns 0, or returns the seconds to wait. */
  take(key: Key, now: number, count = 1): number {
    const seconds = this.wait(key, now, count);
    if (seconds === 0) this.#fullAt.set(key, now + this.#debt(key, now, count));
    return seconds;
  }

  forgetFull(now: number): void {
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key);
  }

  #debt(key: Key, now: number, count: number): number {
    return Math.max((this.#fullAt.get(key) ?? 0) - now, 0) + count * this.#costMs;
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
