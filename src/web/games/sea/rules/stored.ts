import { seaWords } from "../../../../i18n/web/sea.js";
import { OPTIONAL_RULES } from "../../../../sea/rules.js";
import { createRules } from "../../../../sea/rules-file.js";
import { storedKind, storedValue } from "../../../kit/store/kinds.js";
import { keepBoth, union } from "../../../kit/store/merges.js";
import { joinShelves, type NamedRules, readShelf, type Shelf } from "./shelf.js";

export const shelf = storedValue<Shelf>({
  key: "sea-family-rules",
  what: seaWords.ownRules,
  empty: { version: 1, named: [] },
  read: readShelf,
  merge: joinShelves,
});

/** The last rules that were made and given no name, under the id "". Any others came with a backup. */
export const unnamedRules = storedKind({
  key: "sea-own-rules*",
  read: (stored) => createRules(stored),
  merge: keepBoth,
});

interface RulesDraft {
  readonly from: NamedRules;
  readonly edited: NamedRules;
}

/** A draft may lack ships, or combine rules that do not go together. All else must be sound. */
function isSound({ from, edited }: RulesDraft): boolean {
  const { fleet } = edited.rules;
  createRules({ ...edited.rules, ...OPTIONAL_RULES, tellSunkSize: true, fleet: fleet.length > 0 ? fleet : [1] });
  return typeof edited.name === "string" && !!createRules(from.rules);
}

export const drafts = storedValue<readonly RulesDraft[]>({
  key: "sea-rules-drafts",
  empty: [],
  read: (stored) => (stored as RulesDraft[]).filter(isSound),
  merge: union,
});
