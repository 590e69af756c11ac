import { doubled } from "../../../../core/bits.js";

const STOP = 0;
const LOW = 1;
const HIGH = 2;
const NEXT_AT_STOP = 3;
const FIELDS = 4;
export const NONE = -1;

/** The frontiers met so far, each numbered once. A frontier is a free cell and the cells taken ahead of it. */
export class Frontiers {
  count = 0;
  /** For each frontier, the outer sub-fleets that reach it. */
  reached: Int32Array = new Int32Array(64);
  #fields: Int32Array = new Int32Array(64 * FIELDS);
  #buckets: Int32Array = new Int32Array(256).fill(NONE);
  #bucketsUsed = 0;
  /** Each stop lists its frontiers in the order in which they were met, which is kindest to the cache. */
  readonly #firstAtStop: Int32Array;
  readonly #lastAtStop: Int32Array;
  #currentStop = 0;

  constructor(stops: number) {
    this.#firstAtStop = new Int32Array(stops + 1).fill(NONE);
    this.#lastAtStop = new Int32Array(stops + 1).fill(NONE);
  }

  /** Moves the sweep on to `stop`, and gives its first frontier. */
  enter(stop: number): number {
    this.#currentStop = stop;
    return this.#firstAtStop[stop]!;
  }

  nextAtStop(id: number): number {
    return this.#fields[id * FIELDS + NEXT_AT_STOP]!;
  }

  low(id: number): number {
    return this.#fields[id * FIELDS + LOW]!;
  }

  high(id: number): number {
    return this.#fields[id * FIELDS + HIGH]!;
  }

  idOf(stop: number, low: number, high: number): number {
    const buckets = this.#buckets;
    const fields = this.#fields;
    const last = buckets.length - 1;
    for (let bucket = hash(stop, low, high) & last; ; bucket = (bucket + 1) & last) {
      const id = buckets[bucket]!;
      if (id === NONE) return this.#add(bucket, stop, low, high);
      const at = id * FIELDS;
      if (fields[at + LOW] === low && fields[at + HIGH] === high && fields[at + STOP] === stop) return id;
    }
  }

  #add(bucket: number, stop: number, low: number, high: number): number {
    const id = this.count++;
    if (id === this.reached.length) {
      this.reached = doubled(this.reached);
      this.#fields = doubled(this.#fields);
    }
    const at = id * FIELDS;
    this.#fields[at + STOP] = stop;
    this.#fields[at + LOW] = low;
    this.#fields[at + HIGH] = high;
    this.#fields[at + NEXT_AT_STOP] = NONE;
    const last = this.#lastAtStop[stop]!;
    if (last === NONE) this.#firstAtStop[stop] = id;
    else this.#fields[last * FIELDS + NEXT_AT_STOP] = id;
    this.#lastAtStop[stop] = id;
    this.#buckets[bucket] = id;
    if (++this.#bucketsUsed * 4 > this.#buckets.length) this.#rehash();
    return id;
  }

  /** Only the frontiers still ahead can be met again. Dropping the rest keeps the table in the processor's cache. */
  #rehash(): void {
    const ahead: number[] = [];
    for (const first of this.#firstAtStop.subarray(this.#currentStop + 1)) {
      for (let id = first; id !== NONE; id = this.nextAtStop(id)) ahead.push(id);
    }
    if (ahead.length * 12 > this.#buckets.length) this.#buckets = new Int32Array(this.#buckets.length * 2);
    const buckets = this.#buckets.fill(NONE);
    for (const id of ahead) {
      let bucket = hash(this.#fields[id * FIELDS + STOP]!, this.low(id), this.high(id)) & (buckets.length - 1);
      while (buckets[bucket] !== NONE) bucket = (bucket + 1) & (buckets.length - 1);
      buckets[bucket] = id;
    }
    this.#bucketsUsed = ahead.length;
  }
}

function hash(stop: number, low: number, high: number): number {
  const mixed = Math.imul(low ^ (low >>> 15), 0x9e3779b1) ^ Math.imul(high ^ (stop << 20), 0x85ebca6b);
  return mixed ^ (mixed >>> 16);
}
