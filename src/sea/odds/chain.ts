import { LIMITS } from "../../core/limits.js";
import type { Random } from "../../core/random.js";
import { lowestMember } from "./bits.js";
import type { Clashes } from "./clashes.js";
import { Levels } from "./levels.js";
import type { Meter } from "./meter.js";
import type { Problem } from "./problem.js";

const ASHORE = -1;
/** The most that the mismatches left by two places for one ship can differ. */
const REACH = 2 * (LIMITS.shipCells + 1);

/**
 * A Markov chain over fleets that keep the touching rule, but may miss the quotas and leave ships ashore. A state's
 * weight depends on its mismatch alone, so all the fitting layouts, which have none, are visited in fair proportion.
 */
export class Chain {
  /** Each ship's slot, or `ASHORE`. */
  readonly slots: Int32Array;
  /** How far the quotas are missed, summed, plus one for each ship ashore. */
  mismatch: number;
  readonly levels: Levels;
  private readonly kinds: Int32Array;
  /** The weight of being ashore, then that of each slot. */
  private readonly weights: Float64Array;
  private readonly lacking: Int32Array;
  private readonly free: Int32Array;
  /** The slots open to the moving ship, and the mismatch that each would leave. */
  private readonly options: Int32Array;
  private readonly outcomes: Int32Array;
  private readonly byLevel: Float64Array;
  /** For each level, the weights of the levels within reach of it, relative to its own. */
  private readonly relative: (Float64Array | undefined)[] = [];
  private steps = 0;
  private nextRetune = 100;
  private ship = 0;

  constructor(
    readonly problem: Problem,
    private readonly clashes: Clashes,
    private readonly meter: Meter,
    private readonly random: Random,
  ) {
    const { remaining, geometry } = problem.constraints;
    this.kinds = Int32Array.from(remaining.flatMap((count, kind) => new Array<number>(count).fill(kind)));
    this.slots = new Int32Array(this.kinds.length).fill(ASHORE);
    this.weights = new Float64Array(problem.placements.length + 1).fill(1);
    this.weights.set(problem.weights ?? [], 1);
    this.lacking = problem.quotas.slice();
    this.mismatch = this.lacking.reduce((sum, lacking) => sum + Math.abs(lacking), this.slots.length);
    const levels = this.kinds.reduce((sum, kind) => sum + geometry.kinds[kind]!.size + 1, this.mismatch + 1);
    this.levels = new Levels(levels);
    this.byLevel = new Float64Array(levels);
    this.free = new Int32Array(problem.words);
    this.options = new Int32Array(problem.placements.length + 1);
    this.outcomes = new Int32Array(problem.placements.length + 1);
  }

  /** Lifts the next ship, and puts it in any place open to it with a chance in proportion to the resulting weight. */
  step(): void {
    const { options, outcomes, byLevel, weights } = this;
    const before = this.mismatch;
    const ship = this.ship;
    this.ship = ship + 1 === this.slots.length ? 0 : ship + 1;
    const count = this.lift(ship);

    let lowest = before;
    let highest = before;
    for (let option = 0; option < count; option++) {
      const level = outcomes[option]!;
      byLevel[level]! += weights[options[option]! + 1]!;
      if (level < lowest) lowest = level;
      if (level > highest) highest = level;
    }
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
      if (outcomes[option] !== chosen) continue;
      slot = options[option]!;
      point -= weights[slot + 1]!;
    }
    for (let level = lowest; level <= highest; level++) byLevel[level] = 0;
    this.put(ship, slot);
    if (++this.steps === this.nextRetune) this.retune();
  }

  /**
   * Adds this state to `bySlot` as one sample. Each ship is spread over all the places that would do as well while the
   * others stay put, which has the same mean as counting the place where it is, and far less noise.
   */
  spread(bySlot: Float64Array): void {
    const { options, outcomes, slots, weights, mismatch } = this;
    for (let ship = 0; ship < slots.length; ship++) {
      const slot = slots[ship]!;
      if (slot === ASHORE) continue;
      const count = this.lift(ship);
      let total = 0;
      for (let option = 1; option < count; option++) {
        if (outcomes[option] === mismatch) total += weights[options[option]! + 1]!;
      }
      for (let option = 1; option < count; option++) {
        if (outcomes[option] === mismatch) bySlot[options[option]!]! += weights[options[option]! + 1]! / total;
      }
      this.put(ship, slot);
    }
  }

  /** Takes a ship off the board, and returns how many options it has. */
  private lift(ship: number): number {
    this.shift(this.slots[ship]!, 1);
    this.slots[ship] = ASHORE;
    return this.listOptions(this.kinds[ship]!);
  }

  private put(ship: number, slot: number): void {
    this.slots[ship] = slot;
    this.shift(slot, -1);
  }

  /** Takes a ship out of the sums (`sign` 1) or puts it in (-1). */
  private shift(slot: number, sign: number): void {
    if (slot === ASHORE) {
      this.mismatch -= sign;
      return;
    }
    const { lacking } = this;
    const { termStart, termQuota, termAmount } = this.problem;
    for (let term = termStart[slot]!; term < termStart[slot + 1]!; term++) {
      const was = lacking[termQuota[term]!]!;
      const now = was + sign * termAmount[term]!;
      lacking[termQuota[term]!] = now;
      this.mismatch += Math.abs(now) - Math.abs(was);
    }
  }

  /** Fills `options` and `outcomes` for a lifted ship, and returns their number. The first is to stay ashore. */
  private listOptions(kind: number): number {
    const { free, options, outcomes, lacking, slots, clashes, mismatch } = this;
    const { kindStart, allSlots, termStart, termQuota, termAmount } = this.problem;
    const { sets } = clashes;
    const from = kindStart[kind]!;
    const to = kindStart[kind + 1]!;
    for (let word = from; word < to; word++) free[word] = allSlots[word]!;
    for (let other = 0; other < slots.length; other++) {
      if (slots[other] === ASHORE) continue;
      const clash = clashes.of(slots[other]!, from, to);
      for (let word = from; word < to; word++) free[word]! &= ~sets[clash + word]!;
    }
    options[0] = ASHORE;
    outcomes[0] = mismatch + 1;
    let count = 1;
    let terms = 0;
    for (let word = from; word < to; word++) {
      for (let bits = free[word]!; bits !== 0; bits &= bits - 1) {
        const slot = lowestMember(word, bits);
        let level = mismatch;
        const end = termStart[slot + 1]!;
        for (let term = termStart[slot]!; term < end; term++, terms++) {
          const lack = lacking[termQuota[term]!]!;
          level += Math.abs(lack - termAmount[term]!) - Math.abs(lack);
        }
        options[count] = slot;
        outcomes[count++] = level;
      }
    }
    this.meter.spent += 100 + slots.length * (to - from + 2) + 6 * count + 2 * terms;
    return count;
  }

  private weighFrom(lowest: number): Float64Array {
    const { logWeights } = this.levels;
    const relative = logWeights.slice(lowest, lowest + REACH + 1).map((log) => Math.exp(log - logWeights[lowest]!));
    this.relative[lowest] = relative;
    return relative;
  }

  /** Retuning grows ever rarer, so the chain settles and its averages converge. */
  private retune(): void {
    this.levels.retune();
    this.relative.length = 0;
    this.nextRetune = Math.ceil(this.steps * 1.25);
  }
}
