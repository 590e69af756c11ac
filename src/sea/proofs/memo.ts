import { createRandom } from "../../core/random.js";

const FIRST_SLOTS = 2 ** 10;
const MOST_SLOTS = 2 ** 22;
const [EMPTY, BOUND, EXACT] = [0, 1, 2];

/** Values and lower bounds by 64-bit key. It takes at most about 100 MB, and starts afresh when that is full. */
export class Memo {
  #keys = new Int32Array(2 * FIRST_SLOTS);
  #values = new Float64Array(FIRST_SLOTS);
  #states = new Uint8Array(FIRST_SLOTS);
  #used = 0;

  /** The key's slot, which is good until the next `store`, or -1. */
  find(low: number, high: number): number {
    const slot = this.#slotFor(low, high);
    return this.#states[slot] === EMPTY ? -1 : slot;
  }

  valueAt(slot: number): number {
    return this.#values[slot]!;
  }

  isExact(slot: number): boolean {
    return this.#states[slot] === EXACT;
  }

  store(low: number, high: number, value: number, exact: boolean): void {
    if (this.#used > 0.7 * this.#states.length) this.#makeRoom();
    const slot = this.#slotFor(low, high);
    if (this.#states[slot] === EMPTY) this.#used++;
    this.#keys[2 * slot] = low;
    this.#keys[2 * slot + 1] = high;
    this.#values[slot] = value;
    this.#states[slot] = exact ? EXACT : BOUND;
  }

  #slotFor(low: number, high: number): number {
    const mask = this.#states.length - 1;
    let slot = low & mask;
    while (this.#states[slot] !== EMPTY && (this.#keys[2 * slot] !== low || this.#keys[2 * slot + 1] !== high)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #makeRoom(): void {
    const [keys, values, states] = [this.#keys, this.#values, this.#states];
    this.#used = 0;
    if (states.length === MOST_SLOTS) {
      states.fill(EMPTY);
      return;
    }
    const slots = 4 * states.length;
    this.#keys = new Int32Array(2 * slots);
    this.#values = new Float64Array(slots);
    this.#states = new Uint8Array(slots);
    for (let slot = 0; slot < states.length; slot++) {
      if (states[slot] !== EMPTY)
        this.store(keys[2 * slot]!, keys[2 * slot + 1]!, values[slot]!, states[slot] === EXACT);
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
