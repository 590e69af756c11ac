import { at } from "../core/errors.js";
import { parseRules } from "./game-file.js";
import { DEFAULT_PRESET, type PresetName, presetRules } from "./presets.js";
import type { Rules } from "./rules.js";

/** A game as a link or a request holds it: a preset's name, or the text of a whole game file. */
export function readGameParam(text: string = DEFAULT_PRESET): Rules {
  return at({ field: "game" }, () =>
    text.includes("{") ? parseRules(text) : presetRules(text.trim().toLowerCase() as PresetName),
  );
}
