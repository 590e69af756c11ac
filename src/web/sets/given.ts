import { givenSets } from "./stored.js";

const MOST_GIVEN = 12;

export function noteGiven(packed: string): void {
  const others = givenSets.peek().filter((each) => each !== packed);
  givenSets.value = [packed, ...others].slice(0, MOST_GIVEN);
}
