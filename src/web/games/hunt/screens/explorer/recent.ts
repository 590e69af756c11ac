import { recentStudies } from "../../stored.js";

const MOST_STUDIES = 20;

/** Puts a study first in the list, in place of the `earlier` state of the same study. */
export function keepStudy(query: string, earlier?: string): void {
  const others = recentStudies.peek().filter((each) => each !== query && each !== earlier);
  recentStudies.value = [...(query ? [query] : []), ...others].slice(0, MOST_STUDIES);
}
