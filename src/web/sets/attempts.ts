import { attemptAt, type Place, type PlacedAttempt, placeName } from "../problems/place.js";
import { attempts, attemptsByKey } from "../problems/stored.js";
import { type ProblemSet, problemKey, setId } from "./set-file.js";

export function placesIn(set: ProblemSet): Place[] {
  const work = setId(set);
  return set.problems.map((problem) => ({ kind: "problem", work, part: problemKey(problem) }));
}

/** This browser's attempt at each problem of a set. */
export const attemptsIn = (set: ProblemSet): PlacedAttempt[] =>
  placesIn(set).map((place) => attemptAt(place, () => (set.id ? undefined : attemptsByKey.at(place.part).value)));

export function forgetAttempts(set: ProblemSet): void {
  for (const place of placesIn(set)) {
    attempts.remove(placeName(place));
    if (!set.id) attemptsByKey.remove(place.part);
  }
}
