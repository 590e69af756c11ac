import { addMember, bitCount, lowestMember, nthMember } from "../../../core/bits.js";
import type { Meter } from "../../../core/budget.js";
import { LIMITS } from "../../../core/limits.js";
import type { Random } from "../../../core/random.js";
import type { Clashes } from "../search/clashes.js";
import type { SearchSpace } from "../search/space.js";
import { Levels } from "./levels.js";
import { Mismatch } from "./mismatch.js";

const ASHORE = -1;
const END = -1;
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
  /** By place. A place is a slot plus 1, so that 0 is ashore. */
  private readonly weights: Float64Array;
  /** For each word of a set of slots, and in it for each ship, the slots that the ship leaves open. */
  private readonly leftOpen: Int32Array;
  /** The slot that each ship's part of `leftOpen` was made for. */
  private readonly openFor: Int32Array;
  /** For each level, the places open to the lifted ship that would leave it: their weight, and the first of a list. */
  private readonly byLevel: Float64Array;
  private readonly firstPlace: Int32Array;
  private readonly nextPlace: Int32Array;
  /** The slots that serve no quota and weigh 1, and those of them open to the lifted ship. They are counted, not listed. */
  private readonly idle: Int32Array;
  private readonly openIdle: Int32Array;
  private idleCount = 0;
  /** For each level, the weights of the levels just above it, relative to the largest of them. */
  private readonly relative: (Float64Array | undefined)[];
  /** The range of the levels that the lifted ship could leave. */
  private lowest = 0;
  private highest = 0;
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
    this.leftOpen = new Int32Array(space.words * this.slots.length).fill(-1);
    this.openFor = this.slots.slice();
    this.firstPlace = new Int32Array(levelCount);
    this.nextPlace = new Int32Array(space.placements.length + 1).fill(END);
    this.idle = new Int32Array(space.words);
    this.openIdle = new Int32Array(space.words);
    for (let slot = 0; slot < space.placements.length; slot++) {
      if (this.weights[slot + 1] === 1 && !this.mismatch.isServedBy(slot)) addMember(this.idle, 0, slot);
    }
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
    const { firstPlace, nextPlace, byLevel, weights } = this;
    const before = this.level;
    const ship = this.steps % this.slots.length;
    this.lift(ship);
    const { lowest, highest } = this;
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
    let place = Math.max(firstPlace[chosen]!, 0);
    if (chosen === this.level - 1) {
      const first = this.space.kindStart[this.kinds[ship]!]!;
      if (point < this.idleCount) place = nthMember(this.openIdle, first, Math.floor(point)) + 1;
      point -= this.idleCount;
    }
    for (let next = firstPlace[chosen]!; next !== END && point >= 0; next = nextPlace[next]!) {
      place = next;
      point -= weights[place]!;
    }
    this.put(ship, place - 1);
    if (++this.steps === this.nextRetune) this.retune();
  }

  /**
   * Adds this state, which must fit, to `bySlot` as one sample. Each ship is spread over all the places that would fit while the
   * others stay put, which has the same mean as counting the place where it is, and far less noise.
   */
  spread(bySlot: Float64Array): void {
    const { firstPlace, nextPlace, byLevel, slots, weights } = this;
    for (let ship = 0; ship < slots.length; ship++) {
      const slot = slots[ship]!;
      this.lift(ship);
      const scale = 1 / byLevel[0]!;
      for (let place = firstPlace[0]!; place !== END; place = nextPlace[place]!) {
        bySlot[place - 1]! += weights[place]! * scale;
      }
      if (this.level === 1) this.spreadOverIdle(this.kinds[ship]!, scale, bySlot);
      this.put(ship, slot);
    }
  }

  private spreadOverIdle(kind: number, share: number, bySlot: Float64Array): void {
    const { openIdle } = this;
    const { kindStart } = this.space;
    for (let word = kindStart[kind]!; word < kindStart[kind + 1]!; word++) {
      for (let bits = openIdle[word]!; bits !== 0; bits &= bits - 1) bySlot[lowestMember(word, bits)]! += share;
    }
    this.meter.spent += 2 * this.idleCount;
  }

  /** Takes a ship ashore, and lists the places open to it by the level that each would leave. */
  private lift(ship: number): void {
    const { firstPlace, nextPlace, byLevel, weights, leftOpen, idle, openIdle, slots, mismatch } = this;
    if (slots[ship] !== ASHORE) {
      mismatch.count(slots[ship]!, -1);
      slots[ship] = ASHORE;
      this.ashore++;
    }
    const kind = this.kinds[ship]!;
    const launched = this.level - 1;
    this.lowest = Math.max(launched - mismatch.reach[kind]!, 0);
    this.highest = launched + Math.max(mismatch.reach[kind]!, 1);
    for (let level = this.lowest; level <= this.highest; level++) {
      byLevel[level] = 0;
      firstPlace[level] = END;
    }
    byLevel[launched + 1] = ASHORE_WEIGHT;
    firstPlace[launched + 1] = 0;

    const { kindStart, allSlots } = this.space;
    const { terms, stride, effects } = mismatch;
    const width = mismatch.width[kind]!;
    const ships = slots.length;
    const from = kindStart[kind]!;
    const to = kindStart[kind + 1]!;
    let count = 0;
    let idleCount = 0;
    for (let word = from; word < to; word++) {
      const own = word * ships + ship;
      const kept = leftOpen[own]!;
      leftOpen[own] = -1;
      let bits = allSlots[word]!;
      for (let at = word * ships, end = at + ships; at < end; at++) bits &= leftOpen[at]!;
      leftOpen[own] = kept;
      openIdle[word] = bits & idle[word]!;
      idleCount += bitCount(openIdle[word]!);
      for (bits &= ~idle[word]!; bits !== 0; bits &= bits - 1, count++) {
        const slot = lowestMember(word, bits);
        const first = slot * stride;
        let level = launched + effects[terms[first]!]! + effects[terms[first + 1]!]!;
        for (let term = 2; term < width; term++) level += effects[terms[first + term]!]!;
        byLevel[level]! += weights[slot + 1]!;
        nextPlace[slot + 1] = firstPlace[level]!;
        firstPlace[level] = slot + 1;
      }
    }
    byLevel[launched]! += idleCount;
    this.idleCount = idleCount;
    this.meter.spent += 120 + (ships + 8) * (to - from + 3) + count * (6 + width);
  }

  /** Puts down a ship that is ashore, or leaves it there. */
  private put(ship: number, slot: number): void {
    if (slot !== this.openFor[ship]) this.noteClashes(ship, slot);
    if (slot === ASHORE) return;
    this.slots[ship] = slot;
    this.mismatch.count(slot, 1);
    this.ashore--;
  }

  private noteClashes(ship: number, slot: number): void {
    const { leftOpen, clashes } = this;
    const { words } = this.space;
    const { sets } = clashes;
    const ships = this.slots.length;
    this.openFor[ship] = slot;
    if (slot === ASHORE) {
      for (let word = 0; word < words; word++) leftOpen[word * ships + ship] = -1;
      return;
    }
    const clash = clashes.of(slot, 0, words);
    for (let word = 0; word < words; word++) leftOpen[word * ships + ship] = ~sets[clash + word]!;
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
