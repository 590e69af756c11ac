import { OPTIONAL_RULES, type Rules, sameRules } from "../../../../sea/rules.js";
import { createRules } from "../../../../sea/rules-file.js";
import { kept } from "../../../kit/store/storage.js";
import type { NamedRules } from "./shelf.js";

interface RulesDraft {
  readonly from: NamedRules;
  readonly edited: NamedRules;
}

const MOST_DRAFTS = 12;

/** A draft may lack ships, or combine rules that do not go together. All else must be sound. */
function isSound({ from, edited }: RulesDraft): boolean {
  const { fleet } = edited.rules;
  createRules({ ...edited.rules, ...OPTIONAL_RULES, tellSunkSize: true, fleet: fleet.length > 0 ? fleet : [1] });
  return typeof edited.name === "string" && !!createRules(from.rules);
}

const drafts = kept("sea-rules-drafts", (stored = []) => (stored as RulesDraft[]).filter(isSound));

const isSame = (one: NamedRules, other: NamedRules): boolean =>
  one.name === other.name && sameRules(one.rules, other.rules);

/** The edits made to these rules and not yet used. They outlast the editor, however it was closed. */
export function draftOf(from: NamedRules): NamedRules | undefined {
  return drafts.value.find((draft) => isSame(draft.from, from))?.edited;
}

/** A draft that changes nothing is dropped. */
export function keepDraft(from: NamedRules, edited: NamedRules): void {
  const others = drafts.value.filter((draft) => !isSame(draft.from, from));
  drafts.value = isSame(from, edited) ? others : [{ from, edited }, ...others].slice(0, MOST_DRAFTS);
}

/** A part of the editor: it shows the rules so far, and changes some of them. */
export interface PartProps {
  readonly rules: Rules;
  readonly change: (update: (rules: Rules) => Partial<Rules>) => void;
}
