import { kept } from "../../../../kit/store/storage.js";

const MOST_STUDIES = 20;

/** The queries of the studies last worked on, the latest first. */
export const recentStudies = kept<readonly string[]>("explorer-studies", (stored) =>
  Array.isArray(stored) ? stored.filter((query) => typeof query === "string") : [],
);

/** Puts a study first in the list, in place of the `earlier` state of the same study. */
export function keepStudy(query: string, earlier?: string): void {
  const others = recentStudies.peek().filter((each) => each !== query && each !== earlier);
  recentStudies.value = [...(query ? [query] : []), ...others].slice(0, MOST_STUDIES);
}
