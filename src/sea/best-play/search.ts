import type { Memo } from "../../core/memo.js";
import type { Knowledge } from "./knowledge.js";

/** Weights that are not whole numbers may add up a little differently the second time. */
const ROUNDING = 1e-10;

/** A shot, with its misses and a lower bound for each answer that it can get. */
interface Option {
  readonly target: number;
  readonly missed: number;
  readonly bounds: number[];
  readonly total: number;
}

/**
 * The fewest misses, added up over the layouts by their weights. Every layout takes the same number of hits, so this
 * settles the mean number of shots. It is a branch-and-bound search over what the shooter can know.
 */
export class MissSearch {
  /** The best shot of the range that was last expanded and came in under its limit. */
  bestTarget = -1;
  readonly #knowledge: Knowledge;
  readonly #memo: Memo;
  readonly #descending: Float64Array;

  constructor(knowledge: Knowledge, memo: Memo) {
    this.#knowledge = knowledge;
    this.#memo = memo;
    this.#descending = new Float64Array(knowledge.targetWeights.length);
  }

  /** Exact if it is under `limit`. Otherwise a lower bound, of at least `limit`. */
  misses(start: number, end: number, limit: number): number {
    if (end - start === 1) return 0;
    const knowledge = this.#knowledge;
    knowledge.look(start, end);
    const { keyLow, keyHigh } = knowledge;
    const bucket = this.#memo.find(keyLow, keyHigh);
    const known = bucket < 0 ? 0 : this.#memo.valueAt(bucket);
    if (bucket >= 0 && (known >= limit || this.#memo.isExact(bucket))) return known;
    const found = this.#expand(start, end, limit, known);
    this.#memo.store(keyLow, keyHigh, found, found < limit);
    return found;
  }

  /** The best shot in a range, or -1 if all is sunk. */
  bestShot(start: number, end: number): number {
    const least = this.misses(start, end, Number.POSITIVE_INFINITY);
    this.#knowledge.look(start, end);
    this.bestTarget = -1;
    const found = this.#expand(start, end, least + ROUNDING, 0);
    if (found >= least + ROUNDING) throw new Error("No shot achieves the value that was found");
    return this.bestTarget;
  }

  #expand(start: number, end: number, limit: number, known: number): number {
    const knowledge = this.#knowledge;
    knowledge.weighTargets();
    const { weight, targetWeights } = knowledge;
    let floor = Math.max(known, this.#missesBeforeAHit());
    if (floor >= limit) return floor;
    const shots = knowledge.shotsWorthTrying(start, end);
    if (shots.length === 0) return 0;
    const missedBy = shots.map((target) => Math.max(0, weight - targetWeights[target]!));

    // Where order does not matter, an answer had for nothing can only help: what any shot leaves is a lower bound.
    const options: Option[] = [];
    for (const [index, target] of shots.entries()) {
      const option = this.#optionOf(start, end, target, missedBy[index]!);
      if (knowledge.inAnyOrder) floor = Math.max(floor, option.total - option.missed);
      if (floor >= limit) return floor;
      options.push(option);
    }

    let best = limit;
    let bestTarget = -1;
    let least = Number.POSITIVE_INFINITY;
    for (const option of options) {
      const total = option.total < best ? this.#tryOption(start, end, option, best) : option.total;
      least = Math.min(least, total);
      if (total < best) [best, bestTarget] = [total, option.target];
      if (best <= floor) break;
    }
    this.bestTarget = bestTarget;
    return Math.max(least, bestTarget < 0 ? floor : 0);
  }

  #optionOf(start: number, end: number, target: number, missed: number): Option {
    const knowledge = this.#knowledge;
    const ends = knowledge.split(start, end, target);
    const bounds = [this.#lowerBound(start, ends[0]!)];
    let total = missed + bounds[0]!;
    knowledge.mark(target, 1);
    for (let part = 1; part < ends.length; part++) {
      bounds.push(this.#lowerBound(ends[part - 1]!, ends[part]!));
      total += bounds[part]!;
    }
    knowledge.mark(target, -1);
    return { target, missed, bounds, total };
  }

  /** The hits come first: they leave fewer layouts, and what they cost tightens the limit for the miss. */
  #tryOption(start: number, end: number, { target, bounds, total: least }: Option, limit: number): number {
    const knowledge = this.#knowledge;
    const ends = knowledge.split(start, end, target);
    let total = least;
    for (let part = ends.length - 1; part >= 0 && total < limit; part--) {
      const from = part > 0 ? ends[part - 1]! : start;
      if (from === ends[part]) continue;
      const others = total - bounds[part]!;
      if (part > 0) knowledge.mark(target, 1);
      const found = this.misses(from, ends[part]!, limit - others);
      if (part > 0) knowledge.mark(target, -1);
      total = found < limit - others ? others + found : Math.max(others + found, limit);
    }
    return total;
  }

  #lowerBound(start: number, end: number): number {
    if (end - start < 2) return 0;
    const knowledge = this.#knowledge;
    knowledge.look(start, end);
    const bucket = this.#memo.find(knowledge.keyLow, knowledge.keyHigh);
    if (bucket >= 0) return this.#memo.valueAt(bucket);
    knowledge.weighTargets();
    return this.#missesBeforeAHit();
  }

  /** The first k shots can hit at most the layouts on the k likeliest targets. All others have missed k times. */
  #missesBeforeAHit(): number {
    const { weight, targetWeights } = this.#knowledge;
    const weights = this.#descending;
    weights.set(targetWeights);
    let misses = 0;
    for (let unhit = weight; ; misses += unhit) {
      let likeliest = 0;
      for (let target = 1; target < weights.length; target++) {
        if (weights[target]! > weights[likeliest]!) likeliest = target;
      }
      unhit -= weights[likeliest]!;
      if (!(unhit > 0 && weights[likeliest]! > 0)) return misses;
      weights[likeliest] = 0;
    }
  }
}
