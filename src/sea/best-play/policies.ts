// Whole ways of shooting, followed to the end of every layout.
import { Memo } from "../../core/memo.js";
import type { Knowledge } from "./knowledge.js";

/** Picks the target to shoot in a range of layouts, or -1 once all is sunk. */
export type Policy = (start: number, end: number) => number;

/** How often a policy misses against each layout. */
export function missesByLayout(knowledge: Knowledge, count: number, policy: Policy): Int32Array {
  const misses = new Int32Array(count);
  const follow = (start: number, end: number, missed: boolean): void => {
    if (missed) for (let index = start; index < end; index++) misses[knowledge.layoutAt(index)]!++;
    const target = end - start > 1 ? policy(start, end) : -1;
    if (target >= 0) knowledge.afterShot(start, end, target, follow);
  };
  follow(0, count, false);
  return misses;
}

/** Always the first of the likeliest cells. It takes no search. */
export function firstLikeliest(knowledge: Knowledge): Policy {
  return (start, end) => {
    knowledge.look(start, end);
    knowledge.weighTargets();
    return knowledge.shotsWorthTrying(start, end)[0] ?? -1;
  };
}

/** The misses of a shooter who takes the likeliest cell and breaks ties at random, added up over the layouts. */
export function likeliestMisses(knowledge: Knowledge, count: number): number {
  const memo = new Memo();
  const misses = (start: number, end: number): number => {
    if (end - start === 1) return 0;
    knowledge.look(start, end);
    const { keyLow, keyHigh, targetWeights } = knowledge;
    const bucket = memo.find(keyLow, keyHigh);
    if (bucket >= 0) return memo.valueAt(bucket);
    knowledge.weighTargets();
    const most = Math.max(0, ...targetWeights);
    if (most === 0) return 0;
    const all = [...targetWeights.keys()].filter((target) => targetWeights[target] === most);
    const tied = knowledge.inAnyOrder && most === end - start ? all.slice(0, 1) : all;
    const lone = tied.filter((target) => knowledge.isLone(target));
    let total = end - start - most;
    for (const target of tied.filter((each) => lone.indexOf(each) < 1)) {
      const share = (target === lone[0] ? lone.length : 1) / tied.length;
      knowledge.afterShot(start, end, target, (from, to) => {
        total += share * misses(from, to);
      });
    }
    memo.store(keyLow, keyHigh, total, true);
    return total;
  };
  return misses(0, count);
}
