import type { Clock } from "./clock.js";

/** A server that is looked at twice a second and misses this long was not running: a closed laptop, say. */
const ASLEEP_MS = 5000;

/**
 * The time that stored entries are stamped with. It passes only while the server runs, and goes on from where the last run
 * left it. So downtime is held against nobody, and no change of the date can age a game.
 */
export class Uptime {
  /** Counts the times that play has stopped or gone on again, so that a game can tell when to show its clocks afresh. */
  breaks = 0;
  readonly #clock: Clock;
  #now: number;
  #lastLook: number;
  /** Null while the disk refuses writes. */
  #playableSince: number | null;

  constructor(clock: Clock, start: number) {
    this.#clock = clock;
    this.#lastLook = clock.now();
    this.#now = this.#playableSince = start;
  }

  get isStalled(): boolean {
    return this.#playableSince === null;
  }

  /** It must be asked every few seconds. */
  now(): number {
    const gap = this.#clock.now() - this.#lastLook;
    this.#lastLook += gap;
    if (gap <= ASLEEP_MS) this.#now += gap;
    else if (!this.isStalled) this.#restart(this.#now);
    return this.#now;
  }

  /** Milliseconds since `moment`, or since play was last impossible if that is later. */
  since(moment: number): number {
    const now = this.now();
    return this.#playableSince === null ? 0 : Math.max(now - Math.max(moment, this.#playableSince), 0);
  }

  /** Nobody can move while the disk refuses, so that is downtime too. */
  noteWrite(isSaved: boolean): void {
    if (isSaved === this.isStalled) this.#restart(isSaved ? this.now() : null);
  }

  #restart(moment: number | null): void {
    this.#playableSince = moment;
    this.breaks++;
  }
}
