import { readRulesParam } from "../../../../sea/notation/rules-param.js";
import { presetOf } from "../../../../sea/presets.js";
import type { Rules } from "../../../../sea/rules.js";
import { href } from "../../../kit/router.js";
import { NAME_LENGTH, type NamedRules, withNamed } from "./shelf.js";
import { shelf } from "./stored.js";

/** The rules that this browser keeps under names of their own. */
export const familyRules = (): readonly NamedRules[] => shelf.value.named;

/** Keeps rules under a name, in place of those called `replacing`. Returns the name that they got. */
export function keepFamilyRules(added: NamedRules, replacing?: string): string {
  const { named, name } = withNamed(familyRules(), added, replacing);
  shelf.value = { ...shelf.value, named };
  return name;
}

export function forgetFamilyRules(name: string): void {
  shelf.value = { ...shelf.value, named: familyRules().filter((kept) => kept.name !== name) };
}

/** Rules in an address: a preset's name, or a whole rules file. */
export const rulesParam = (rules: Rules): string => presetOf(rules) ?? JSON.stringify(rules);

export function rulesHref({ name, rules }: NamedRules): string {
  return href("sea", { rules: rulesParam(rules), name: name || undefined });
}

/** Null if the address holds no rules. */
export function linkedRules(query: URLSearchParams): NamedRules | null {
  const text = query.get("rules");
  return text === null
    ? null
    : { name: (query.get("name") ?? "").trim().slice(0, NAME_LENGTH), rules: readRulesParam(text) };
}
