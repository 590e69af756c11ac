import { at } from "../core/errors.js";
import { memberName } from "./families.js";
import { parseRules } from "./game-file.js";
import { DEFAULT_PRESET, memberOf, type PresetName, presetNameOf, presetRules } from "./presets.js";
import type { Rules } from "./rules.js";

/** A game as a link or a request holds it: the name of a preset or of a family's board, or the text of a whole game file. */
export function readGameParam(text: string = DEFAULT_PRESET): Rules {
  return at({ field: "game" }, () =>
    text.includes("{") ? parseRules(text) : presetRules(text.trim().toLowerCase() as PresetName),
  );
}

export function writeGameParam(rules: Rules): string {
  const member = memberOf(rules);
  return presetNameOf(rules) ?? (member ? memberName(member) : JSON.stringify(rules));
}
