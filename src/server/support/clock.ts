/** The server's only source of time, so that a test can move it by hand. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls `tick` at this interval, until the returned function is called. */
  every(ms: number, tick: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  every(ms, tick) {
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  },
};

/** A server that is looked at twice a second and misses this long was not running: a closed laptop, say. */
const ASLEEP_MS = 5000;

/** Counts only the time since the server last started or woke, so that downtime is held against nobody. */
export class Uptime {
  readonly #clock: Clock;
  #awakeSince: number;
  #lastLook: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#awakeSince = this.#lastLook = clock.now();
  }

  /** Milliseconds since `moment`, or since the server woke if that is later. It must be asked every few seconds. */
  since(moment: number): number {
    const now = this.#clock.now();
    if (Math.abs(now - this.#lastLook) > ASLEEP_MS) this.#awakeSince = now;
    this.#lastLook = now;
    return Math.max(now - Math.max(moment, this.#awakeSince), 0);
  }
}
