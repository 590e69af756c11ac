import { capitalised } from "../../../core/text.js";
import { nameOf } from "../../../hunt/named.js";
import type { Position } from "../../../hunt/position.js";
import { memberOf, presetNameOf } from "../../../hunt/presets.js";
import type { Rules } from "../../../hunt/rules.js";
import type { Value } from "../../../hunt/solver/verdict.js";
import { describeMember, describeName, describeNamed, describeValue, hunt, huntPresets } from "../../../i18n/hunt.js";
import { t, translate } from "../../kit/settings.js";
import { wordsOn } from "./board/drawing.js";
import { ownBoardOf } from "./stored.js";

export function gameTitle(rules: Rules): string {
  const preset = presetNameOf(rules);
  if (preset) return t(huntPresets[preset]);
  const member = memberOf(rules);
  return ownBoardOf(rules)?.name.trim() || (member ? describeMember(translate.value, member) : t(hunt.ownGame));
}

/** "White traps in 9 moves", fit to stand alone. */
export function valueText(value: Value, rules?: Rules): string {
  const text = describeValue(rules ? wordsOn(rules) : translate.value, value);
  return capitalised(text);
}

/** The name of a known position, which covers its mirror image too. */
export function nameText(rules: Rules, position: Position): string | null {
  const name = nameOf(rules, position);
  return name && describeName(translate.value, { ...name, mirrored: false });
}

/** A position's value, led by its name if it has one. */
export function meaningText(rules: Rules, position: Position, value: Value): string {
  const name = nameOf(rules, position);
  return name ? describeNamed(wordsOn(rules), name, position.toMove, value) : valueText(value, rules);
}
