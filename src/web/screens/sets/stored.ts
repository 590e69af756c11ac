import type { Side } from "../../../hunt/rules.js";
import { storedValue } from "../../kit/store/kinds.js";
import { byName, further } from "../../kit/store/merges.js";
import type { TaskName } from "../../problems/own-problem.js";

/** What the teacher has chosen so far. Whatever is left out gets the best value that Kletka finds. */
export interface Draft {
  readonly question?: string;
  readonly task?: TaskName;
  readonly shots?: number;
  readonly side?: Side;
}

/** Half-made problems by name, so that going back to mend a position, or a reload, costs no words. */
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
