import { recentStudies } from "../../stored.js";

/** Puts a study first in the list, in place of the `earlier` state of the same study. */
export function keepStudy(query: string, earlier?: string): void {
  const others = recentStudies.peek().filter((each) => each !== query && each !== earlier);
  recentStudies.value = [...(query ? [query] : []), ...others];
}
