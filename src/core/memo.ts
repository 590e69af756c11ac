import { createRandom } from "./random.js";

const FIRST_BUCKETS = 2 ** 10;
const BUCKET_BYTES = 17;
const [EMPTY, BOUND, EXACT] = [0, 1, 2];

/** Values and lower bounds by 64-bit key. It starts afresh when its memory is full. */
export class Memo {
  #keys = new Int32Array(2 * FIRST_BUCKETS);
  #values = new Float64Array(FIRST_BUCKETS);
  #states = new Uint8Array(FIRST_BUCKETS);
  #used = 0;
  readonly #mostBuckets: number;

  constructor(bytes: number = 100 * 2 ** 20) {
    this.#mostBuckets = 2 ** Math.min(Math.max(Math.floor(Math.log2(bytes / BUCKET_BYTES)), 10), 29);
  }

  /** The key's bucket, which is good until the next `store`, or -1. */
  find(low: number, high: number): number {
    const bucket = this.#bucketFor(low, high);
    return this.#states[bucket] === EMPTY ? -1 : bucket;
  }

  valueAt(bucket: number): number {
    return this.#values[bucket]!;
  }

  isExact(bucket: number): boolean {
    return this.#states[bucket] === EXACT;
  }

  store(low: number, high: number, value: number, exact: boolean): void {
    if (this.#used > 0.7 * this.#states.length) this.#makeRoom();
    const bucket = this.#bucketFor(low, high);
    if (this.#states[bucket] === EMPTY) this.#used++;
    this.#keys[2 * bucket] = low;
    this.#keys[2 * bucket + 1] = high;
    this.#values[bucket] = value;
    this.#states[bucket] = exact ? EXACT : BOUND;
  }

  #bucketFor(low: number, high: number): number {
    const mask = this.#states.length - 1;
    let bucket = low & mask;
    while (this.#states[bucket] !== EMPTY && (this.#keys[2 * bucket] !== low || this.#keys[2 * bucket + 1] !== high)) {
      bucket = (bucket + 1) & mask;
    }
    return bucket;
  }

  #makeRoom(): void {
    const [keys, values, states] = [this.#keys, this.#values, this.#states];
    this.#used = 0;
    if (states.length === this.#mostBuckets) {
      states.fill(EMPTY);
      return;
    }
    const buckets = Math.min(4 * states.length, this.#mostBuckets);
    this.#keys = new Int32Array(2 * buckets);
    this.#values = new Float64Array(buckets);
    this.#states = new Uint8Array(buckets);
    for (let bucket = 0; bucket < states.length; bucket++) {
      if (states[bucket] !== EMPTY)
        this.store(keys[2 * bucket]!, keys[2 * bucket + 1]!, values[bucket]!, states[bucket] === EXACT);
    }
  }
}

let words = new Int32Array(0);

/** At least `length` words of one fixed random sequence. A set's key is the XOR of its members' words. */
export function randomWords(length: number): Int32Array {
  if (words.length < length) {
    const random = createRandom(0, "memo");
    words = Int32Array.from({ length: 2 * length }, () => random.int(2 ** 32));
  }
  return words;
}
