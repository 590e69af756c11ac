import { parseRules } from "../../hunt/game-file.js";
import { DEFAULT_PRESET, PRESET_NAMES, presetRules } from "../../hunt/presets.js";
import type { Rules } from "../../hunt/rules.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import type { Message } from "../../i18n/translate.js";
import type { Context } from "../command.js";
import { presetOrFile, textOption } from "../options.js";

export const GAME_OPTION: Record<string, Message> = {
  "--game <preset|file>": {
    en: `${huntTerminal.game.en} ${PRESET_NAMES.join(", ")}`,
    ru: `${huntTerminal.game.ru} ${PRESET_NAMES.join(", ")}`,
  },
};

export function gameOption({ options, out }: Pick<Context, "options" | "out">): Rules {
  return presetOrFile(out, textOption(options, "game") ?? DEFAULT_PRESET, PRESET_NAMES, presetRules, parseRules);
}
