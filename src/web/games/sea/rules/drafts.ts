import { type Rules, sameRules } from "../../../../sea/rules.js";
import type { NamedRules } from "./shelf.js";
import { drafts } from "./stored.js";

const MOST_DRAFTS = 12;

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
