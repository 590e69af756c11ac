import { at } from "../../core/errors.js";
import { type PresetName, presetRules } from "../presets.js";
import type { Rules } from "../rules.js";
import { parseRules } from "../rules-file.js";

/** Rules as a link or a request holds them: a preset's name, or the text of a whole rules file. */
export function readRulesParam(text: string): Rules {
  return at({ field: "rules" }, () =>
    text.includes("{") ? parseRules(text) : presetRules(text.trim().toLowerCase() as PresetName),
  );
}
