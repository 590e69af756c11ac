import { presetGroups, presetNames } from "../../../../i18n/sea.js";
import { seaWords } from "../../../../i18n/web/sea.js";
import { PRESET_GROUPS, PRESETS, presetOf } from "../../../../sea/presets.js";
import { type Rules, sameRules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { keptSetting } from "../../../kit/store/kept.js";
import { familyRules, keepFamilyRules } from "./family.js";
import type { NamedRules } from "./shelf.js";
import { unnamedRules } from "./stored.js";

/** One line of the list of rules. */
export interface RulesChoice {
  readonly value: string;
  readonly label: string;
  readonly group: string;
  readonly rules: Rules;
  /** Only a family's own rules have one. */
  readonly name?: string;
}

const unnamed = unnamedRules.at("");

/** The same rules may stand in the list under several names, and keep the one that they were chosen by. */
export const lastChoice = keptSetting("sea-rules-choice", (stored) => (typeof stored === "string" ? stored : ""));

const familyValue = (name: string): string => `family:${name}`;

/** The presets by group, then the family's own. The rules `inUse` are always among them. */
export function rulesChoices(inUse: Rules): RulesChoice[] {
  const group = t(seaWords.ownRules);
  const named = [
    ...Object.entries(PRESET_GROUPS).flatMap(([group, names]) =>
      names.map((name) => ({
        value: name,
        label: t(presetNames[name]),
        group: t(presetGroups[group as keyof typeof PRESET_GROUPS]),
        rules: PRESETS[name],
      })),
    ),
    ...familyRules().map(({ name, rules }) => ({ value: familyValue(name), label: name, group, rules, name })),
  ];
  const isNameless = (rules: Rules | undefined): rules is Rules =>
    !!rules && !named.some((choice) => sameRules(choice.rules, rules));
  const rules = [inUse, unnamed.value].find(isNameless);
  const restored = [...unnamedRules.all()].flatMap(([id, rules]) =>
    id && isNameless(rules) ? [{ value: `custom${id}`, label: t(seaWords.earlierRules), group, rules }] : [],
  );
  return [...named, ...(rules ? [{ value: "custom", label: t(presetNames.custom), group, rules }] : []), ...restored];
}

export function choiceOf(rules: Rules): RulesChoice {
  const equal = rulesChoices(rules).filter((choice) => sameRules(choice.rules, rules));
  return equal.find(({ value }) => value === lastChoice.value) ?? equal[0]!;
}

/** Puts rules on the list, under their name if they have one, and makes that the name that they go by. */
export function adoptRules({ name, rules }: NamedRules, editedFrom?: NamedRules): void {
  // Under a new name they are new rules, and the old ones stay.
  if (name)
    lastChoice.value = familyValue(keepFamilyRules({ name, rules }, editedFrom?.name === name ? name : undefined));
  else if (!presetOf(rules)) replaceUnnamed(rules, editedFrom?.rules);
}

/** There is room for one set of rules with no name. Unless it is the set just edited, the old one is given a name. */
function replaceUnnamed(rules: Rules, editedFrom = rules): void {
  const old = unnamed.value;
  const staying = [rules, editedFrom, ...familyRules().map((named) => named.rules)];
  if (old && !staying.some((other) => sameRules(old, other)))
    keepFamilyRules({ name: t(seaWords.earlierRules), rules: old });
  unnamed.value = rules;
}

export const rulesName = (rules: Rules): string => choiceOf(rules).label;
