import { withRoomFor } from "../../../../core/bits.js";

/** A frontier is a free cell, its `stop`, and the cells taken ahead of it. It is named by its offset in `fields`. */
export const FRONTIER = {
  low: 0,
  high: 1,
  stop: 2,
  /** The outer sub-fleets that reach it. */
  reached: 3,
  /** The frontier met before it in its bucket, and the one met after it at its stop. */
  older: 4,
  next: 5,
  size: 6,
} as const;
/** Offset 0 holds no frontier, so that a cleared bucket is empty. */
export const NONE = 0;

// Copied, because the compiler folds a local constant into a loop but not an exported one.
const { high: HIGH, low: LOW, next: NEXT, older: OLDER, reached: REACHED, size: SIZE, stop: STOP } = FRONTIER;
const FEWEST_BUCKETS = 256;

/** The frontiers met so far, each kept once. */
export class Frontiers {
  fields: Int32Array = new Int32Array(64 * SIZE);
  #end: number = SIZE;
  /** Each bucket lists its frontiers from the newest, so a search can end at the first that the sweep has passed. */
  #buckets: Int32Array = new Int32Array(FEWEST_BUCKETS);
  #lastBucket = 0;
  #oldestAhead: number = SIZE;
  /** Each stop lists its frontiers in the order in which they were met, which is kindest to the cache. */
  #firstAt = new Int32Array(0);
  #lastAt = new Int32Array(0);
  #countAt = new Int32Array(0);

  /** Forgets all frontiers, but keeps their memory. */
  reset(stops: number): void {
    this.#end = SIZE;
    this.#oldestAhead = SIZE;
    this.#firstAt = new Int32Array(stops + 1);
    this.#lastAt = new Int32Array(stops + 1);
    this.#countAt = new Int32Array(stops + 1);
    this.#rehash(FEWEST_BUCKETS);
  }

  countAt(stop: number): number {
    return this.#countAt[stop]!;
  }

  /** Moves the sweep on to `stop`, makes room for `mostNew` frontiers, and gives the stop's first. */
  enter(stop: number, mostNew: number): number {
    this.fields = withRoomFor(this.fields, this.#end + mostNew * SIZE);
    while (this.#oldestAhead < this.#end && this.fields[this.#oldestAhead + STOP]! <= stop) this.#oldestAhead += SIZE;
    const wanted = (this.#end - this.#oldestAhead) / SIZE + mostNew;
    if (wanted > this.#lastBucket) this.#rehash(2 << (32 - Math.clz32(wanted)));
    return this.#firstAt[stop]!;
  }

  /** Notes that these outer sub-fleets reach a frontier that lies ahead, and gives its offset. */
  reach(stop: number, low: number, high: number, arriving: number): number {
    const { fields } = this;
    const bucket = hash(stop, low, high) & this.#lastBucket;
    const newest = this.#buckets[bucket]!;
    for (let at = newest; at >= this.#oldestAhead; at = fields[at + OLDER]!) {
      if (((fields[at + LOW]! ^ low) | (fields[at + HIGH]! ^ high) | (fields[at + STOP]! ^ stop)) !== 0) continue;
      fields[at + REACHED]! |= arriving;
      return at;
    }
    const at = this.#end;
    this.#end = at + SIZE;
    this.#buckets[bucket] = at;
    fields[at + LOW] = low;
    fields[at + HIGH] = high;
    fields[at + STOP] = stop;
    fields[at + REACHED] = arriving;
    fields[at + OLDER] = newest;
    fields[at + NEXT] = NONE;
    if (this.#countAt[stop]!++ === 0) this.#firstAt[stop] = at;
    else fields[this.#lastAt[stop]! + NEXT] = at;
    this.#lastAt[stop] = at;
    return at;
  }

  #rehash(count: number): void {
    const { fields } = this;
    const buckets = withRoomFor(this.#buckets, count).fill(NONE, 0, count);
    for (let at = this.#oldestAhead; at < this.#end; at += SIZE) {
      const bucket = hash(fields[at + STOP]!, fields[at + LOW]!, fields[at + HIGH]!) & (count - 1);
      fields[at + OLDER] = buckets[bucket]!;
      buckets[bucket] = at;
    }
    this.#buckets = buckets;
    this.#lastBucket = count - 1;
  }
}

function hash(stop: number, low: number, high: number): number {
  const mixed = Math.imul(low ^ (low >>> 15), 0x9e3779b1) ^ Math.imul(high ^ (stop << 20), 0x85ebca6b);
  return mixed ^ (mixed >>> 16);
}
