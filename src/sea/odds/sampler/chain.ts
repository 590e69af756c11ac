import { lowestMember } from "../../../core/bits.js";
import type { Meter } from "../../../core/budget.js";
import { LIMITS } from "../../../core/limits.js";
import type { Random } from "../../../core/random.js";
import type { Clashes } from "../search/clashes.js";
import type { SearchSpace } from "../search/space.js";
import { Levels } from "./levels.js";
import { Mismatch } from "./mismatch.js";

const ASHORE = -1;
/** Being ashore counts as this many places, so that ships make way for each other more often. It bears on speed alone. */
const ASHORE_WEIGHT = 3;
/** The most that the levels left by two places for one ship can differ. */
const WIDEST_SPAN = 2 * (LIMITS.shipCells + 1);

/**
 * A Markov chain over fleets that keep the touching rule, but may miss the quotas and leave ships ashore. Its `level`
 * measures how far. The fitting layouts are level 0, and a level is weighted as a whole, so they keep their proportions.
 */
export class Chain {
  /** Each ship's slot, or `ASHORE`. */
  readonly slots: Int32Array;
  readonly levels: Levels;
  private readonly kinds: Int32Array;
  private readonly mismatch: Mismatch;
  private ashore: number;
  /** The weight of being ashore, then that of each slot. */
  private readonly weights: Float64Array;
  private readonly free: Int32Array;
  /** The places open to the lifted ship, the level that each would leave, and their weight on each level. */
  private readonly options: Int32Array;
  private readonly levelsLeft: Int32Array;
  private readonly byLevel: Float64Array;
  /** For each level, the weights of the levels just above it, relative to the largest of them. */
  private readonly relative: (Float64Array | undefined)[];
  private steps = 0;
  private nextRetune = 100;

  constructor(
    readonly space: SearchSpace,
    private readonly clashes: Clashes,
    private readonly meter: Meter,
    private readonly random: Random,
  ) {
    this.kinds = Int32Array.from(space.constraints.remaining.flatMap((count, kind) => new Array(count).fill(kind)));
    this.slots = new Int32Array(this.kinds.length).fill(ASHORE);
    this.ashore = this.slots.length;
    this.mismatch = new Mismatch(space);
    const levelCount = this.kinds.reduce((sum, kind) => sum + this.mismatch.reach[kind]!, this.level + 2);
    this.levels = new Levels(levelCount);
    this.byLevel = new Float64Array(levelCount);
    this.relative = new Array(levelCount).fill(undefined);
    this.weights = new Float64Array(space.placements.length + 1).fill(1);
    this.weights[0] = ASHORE_WEIGHT;
    this.weights.set(space.weights ?? [], 1);
    this.free = new Int32Array(space.words);
    this.options = new Int32Array(space.placements.length + 1);
    this.levelsLeft = new Int32Array(space.placements.length + 1);
  }

  /** The mismatch with the quotas, plus one for each ship ashore. */
  get level(): number {
    return this.mismatch.value + this.ashore;
  }

  /** Puts a new chain's ships in these slots, which must be a layout. */
  startFrom(layout: Iterable<number>): void {
    // Ships and slots are both in order of kind.
    for (const [ship, slot] of Int32Array.from(layout).sort().entries()) this.put(ship, slot);
  }

  /** Lifts the next ship, and puts it in any place open to it with a chance in proportion to the resulting weight. */
  step(): void {
    const { options, levelsLeft, byLevel, weights } = this;
    const before = this.level;
    const ship = this.steps % this.slots.length;
    const count = this.lift(ship);
    const reach = this.mismatch.reach[this.kinds[ship]!]!;
    const lowest = Math.max(this.level - 1 - reach, 0);
    const highest = this.level + Math.max(reach - 1, 0);
    for (let option = 0; option < count; option++) byLevel[levelsLeft[option]!]! += weights[options[option]! + 1]!;
    this.levels.observe(before, byLevel, lowest, highest);

    // One random point picks a level, and then a place on that level.
    const relative = this.relative[lowest] ?? this.weighFrom(lowest);
    let total = 0;
    for (let level = lowest; level <= highest; level++) total += byLevel[level]! * relative[level - lowest]!;
    let point = this.random.float() * total;
    let chosen = lowest;
    for (; chosen < highest && point >= byLevel[chosen]! * relative[chosen - lowest]!; chosen++) {
      point -= byLevel[chosen]! * relative[chosen - lowest]!;
    }
    point /= relative[chosen - lowest]!;
    let slot = ASHORE;
    for (let option = 0; option < count && point >= 0; option++) {
      if (levelsLeft[option] !== chosen) continue;
      slot = options[option]!;
      point -= weights[slot + 1]!;
    }
    for (let level = lowest; level <= highest; level++) byLevel[level] = 0;
    this.put(ship, slot);
    if (++this.steps === this.nextRetune) this.retune();
  }

  /**
   * Adds this state, which must fit, to `bySlot` as one sample. Each ship is spread over all the places that would fit while the
   * others stay put, which has the same mean as counting the place where it is, and far less noise.
   */
  spread(bySlot: Float64Array): void {
    const { options, levelsLeft, slots, weights } = this;
    for (let ship = 0; ship < slots.length; ship++) {
      const slot = slots[ship]!;
      const count = this.lift(ship);
      let total = 0;
      let equals = 0;
      for (let option = 1; option < count; option++) {
        if (levelsLeft[option] !== 0) continue;
        total += weights[options[option]! + 1]!;
        options[equals++] = options[option]!;
      }
      for (let at = 0; at < equals; at++) bySlot[options[at]!]! += weights[options[at]! + 1]! / total;
      this.put(ship, slot);
    }
  }

  /** Takes a ship ashore, lists its options, and returns their number. The first is to stay there. */
  private lift(ship: number): number {
    const { free, options, levelsLeft, slots, clashes, mismatch } = this;
    if (slots[ship] !== ASHORE) {
      mismatch.count(slots[ship]!, -1);
      slots[ship] = ASHORE;
      this.ashore++;
    }
    const kind = this.kinds[ship]!;
    const { kindStart, allSlots } = this.space;
    const { sets } = clashes;
    const from = kindStart[kind]!;
    const to = kindStart[kind + 1]!;
    for (let word = from; word < to; word++) free[word] = allSlots[word]!;
    for (let other = 0; other < slots.length; other++) {
      if (slots[other] === ASHORE) continue;
      const clash = clashes.of(slots[other]!, from, to);
      for (let word = from; word < to; word++) free[word]! &= ~sets[clash + word]!;
    }

    const { terms, stride, effects } = mismatch;
    const width = mismatch.width[kind]!;
    const launched = this.level - 1;
    options[0] = ASHORE;
    levelsLeft[0] = launched + 1;
    let count = 1;
    for (let word = from; word < to; word++) {
      for (let bits = free[word]!; bits !== 0; bits &= bits - 1) {
        const slot = lowestMember(word, bits);
        let level = launched;
        for (let term = 0; term < width; term++) level += effects[terms[slot * stride + term]!]!;
        options[count] = slot;
        levelsLeft[count++] = level;
      }
    }
    this.meter.spent += 120 + slots.length * (to - from + 3) + count * (6 + width);
    return count;
  }

  /** Puts down a ship that is ashore. */
  private put(ship: number, slot: number): void {
    if (slot === ASHORE) return;
    this.slots[ship] = slot;
    this.mismatch.count(slot, 1);
    this.ashore--;
  }

  private weighFrom(lowest: number): Float64Array {
    const logs = this.levels.logWeights.slice(lowest, lowest + WIDEST_SPAN + 1);
    const largest = Math.max(...logs);
    const relative = logs.map((log) => Math.exp(log - largest));
    this.relative[lowest] = relative;
    return relative;
  }

  /** Retuning grows ever rarer, so the chain settles and its averages converge. */
  private retune(): void {
    this.levels.retune();
    this.relative.fill(undefined);
    this.nextRetune = Math.ceil(this.steps * 1.25);
  }
}
