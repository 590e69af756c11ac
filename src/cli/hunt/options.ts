import { findPageLink } from "../../core/links.js";
import { type MemberName, membersOf } from "../../hunt/families.js";
import { parseRules } from "../../hunt/game-file.js";
import { DEFAULT_PRESET, GAME_CHOICES, PRESET_NAMES, presetRules } from "../../hunt/presets.js";
import type { Rules } from "../../hunt/rules.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import type { Message } from "../../i18n/translate.js";
import type { Context } from "../command.js";
import { isLink } from "../input.js";
import { presetOrFile, textOption } from "../options.js";

export const GAME_OPTION: Record<string, Message> = {
  "--game <preset|file>": {
    en: `${huntTerminal.game.en} ${GAME_CHOICES}`,
    ru: `${huntTerminal.game.ru} ${GAME_CHOICES}`,
  },
};

export function gameOption({ options, out }: Pick<Context, "options" | "out">): Rules {
  const text = textOption(options, "game") ?? DEFAULT_PRESET;
  const name = (isLink(text) && findPageLink(text)?.query.game) || text;
  if (membersOf(name)) return presetRules(name as MemberName);
  return presetOrFile(out, text, PRESET_NAMES, presetRules, parseRules);
}
