import { at } from "../../core/errors.js";
import { formatPosition, parsePosition } from "../../sea/notation/position.js";
import type { Position } from "../../sea/position.js";
import { type PresetName, presetOf, presetRules } from "../../sea/presets.js";
import { parseRules } from "../../sea/rules-file.js";
import { href } from "../shell/router.js";

/** An address that holds a whole position. `rules` is a preset's name or a whole rules file. */
export function positionHref(position: Position): string {
  const { rules } = position;
  return href("adviser", {
    rules: presetOf(rules) ?? JSON.stringify(rules),
    position: formatPosition(position) || undefined,
  });
}

/** Null if the address holds no position. */
export function linkedPosition(query: URLSearchParams): Position | null {
  if (!query.has("rules") && !query.has("position")) return null;
  const text = query.get("rules") ?? "classic";
  const rules = at({ field: "rules" }, () => (text.includes("{") ? parseRules(text) : presetRules(text as PresetName)));
  return at({ field: "position" }, () => parsePosition(rules, query.get("position") ?? ""));
}
