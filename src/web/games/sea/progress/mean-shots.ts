import type { GameResult } from "../../../kit/history/results.js";
import type { ShotTally } from "./level-shots.js";

type Hunt = Pick<GameResult, "shots" | "fired">;

export interface MeanShots extends ShotTally {
  /** `estimated` if some hunts were left unfinished, and `at-least` if the longest of all was one of them. */
  readonly kind: "exact" | "estimated" | "at-least";
}

/**
 * The mean shots to sink a fleet, or null if none was sunk. The long hunts are the ones that get lost, so a mean of
 * the finished ones would flatter. This is Kaplan and Meier's, in which an unfinished hunt is known only to be longer.
 */
export function meanShots(all: readonly Hunt[]): MeanShots | null {
  // If the length of some losses is unknown, the wins of that time must go with them.
  const hunts = all.every(({ shots, fired }) => (shots ?? fired) !== undefined)
    ? all
    : all.filter(({ fired }) => fired !== undefined);
  const sunk = hunts.flatMap(({ shots }) => shots ?? []);
  if (sunk.length === 0) return null;
  const lengths = hunts.map(({ shots, fired }) => shots ?? fired!);
  const longest = lengths.reduce((a, b) => Math.max(a, b));

  let [afloat, mean] = [1, 0];
  const steps: { readonly before: number; readonly weight: number }[] = [];
  for (let shot = 1; shot <= longest; shot++) {
    mean += afloat;
    const ended = sunk.filter((shots) => shots === shot).length;
    if (ended === 0) continue;
    const going = lengths.filter((length) => length >= shot).length;
    afloat *= 1 - ended / going;
    if (ended < going) steps.push({ before: mean, weight: ended / (going * (going - ended)) });
  }
  // Greenwood's variance, with the correction that makes it the usual one when every hunt is finished.
  const variance = steps.reduce((sum, { before, weight }) => sum + (mean - before) ** 2 * weight, 0);
  return {
    kind: afloat > 0 ? "at-least" : sunk.length < hunts.length ? "estimated" : "exact",
    mean,
    standardError: sunk.length > 1 && afloat === 0 ? Math.sqrt((variance * sunk.length) / (sunk.length - 1)) : null,
    min: sunk.reduce((a, b) => Math.min(a, b)),
    games: hunts.length,
  };
}
