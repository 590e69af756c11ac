import { storedValue } from "../../kit/store/kinds.js";
import { byName, further } from "../../kit/store/merges.js";
import type { Choices } from "../../problems/problem.js";

/** What the teacher has chosen so far. Whatever is left out gets the best value that Kletka finds. */
export interface Draft extends Choices {
  readonly question?: string;
  readonly task?: string;
}

/** Half-made problems: a new one by its position, and one that is being changed by its set and its key. */
export const drafts = storedValue<Readonly<Record<string, Draft>>>({
  key: "problem-drafts",
  empty: {},
  read: (stored) => ({ ...(stored as object) }),
  merge: (mine, theirs) =>
    byName(
      mine,
      theirs,
      further((draft) => draft?.question?.length ?? 0),
    ),
});
