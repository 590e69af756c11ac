import { draftCode, draftFromCode } from "../../../solitaire/notation/code.js";
import { storedKind, storedValue } from "../../kit/store/kinds.js";
import { keepBoth, NAMES } from "../../kit/store/merges.js";

/** The code of the puzzle in the editor, under the id "". Any others came with a backup. */
export const typedPuzzles = storedKind({
  key: "puzzle-draft*",
  read: (stored) => draftCode(draftFromCode(stored as string)),
  merge: keepBoth,
});

/** The time for which a game's puzzle has been in sight. */
export const keptSeconds = storedKind({
  key: "beside:*:seconds",
  empty: 0,
  read: (stored) => (Number.isSafeInteger(stored) ? Math.max(stored as number, 0) : 0),
  merge: (mine, theirs) => Math.max(mine, theirs),
}).at;

/** The codes of the puzzles whose solutions have been read. */
export const solutionsRead = storedValue<readonly string[]>({ key: "puzzle-solutions-read", ...NAMES });
