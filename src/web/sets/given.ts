import { kept } from "../kit/store/storage.js";

const MOST_GIVEN = 12;

/** The sets last opened to be solved, each as in its link, the latest first. */
export const givenSets = kept<readonly string[]>("sets-given", (stored) =>
  Array.isArray(stored) ? stored.filter((packed) => typeof packed === "string") : [],
);

export function noteGiven(packed: string): void {
  const others = givenSets.peek().filter((each) => each !== packed);
  givenSets.value = [packed, ...others].slice(0, MOST_GIVEN);
}
