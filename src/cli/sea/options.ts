import { isDeepStrictEqual } from "node:util";
import { KletkaError } from "../../core/errors.js";
import { seaTerminal } from "../../i18n/sea-terminal.js";
import type { Fleet } from "../../sea/fleet.js";
import { parseLetters } from "../../sea/letters.js";
import { readFleet } from "../../sea/notation/fleet.js";
import { type PositionOptions, readPosition, type WrittenPosition } from "../../sea/notation/position.js";
import { LEVELS, type Level } from "../../sea/players/player.js";
import { PRESET_NAMES, PRESETS } from "../../sea/presets.js";
import type { Rules } from "../../sea/rules.js";
import { parseRules } from "../../sea/rules-file.js";
import type { Context, Options } from "../command.js";
import { isLink, readInput } from "../input.js";
import { choiceOption, numberOption, presetOrFile, textOption } from "../options.js";

/** Every `sea` command takes these. */
export const SEA_OPTIONS = {
  "--rules <rules>": seaTerminal.rules,
  "--letters <letters>": seaTerminal.letters,
  "--lettered-rows": seaTerminal.letteredRows,
};

/** For a command that reads a fleet. */
export const FLEET_OPTIONS = { ...SEA_OPTIONS, "--marks <legend>": seaTerminal.fleetMarks };

/** For a command that reads a position. */
export const POSITION_OPTIONS = {
  ...SEA_OPTIONS,
  "--marks <legend>": seaTerminal.marks,
  "--speaker <name>": seaTerminal.speaker,
};

export const LEVEL_OPTION = { "--level <level>": seaTerminal.level };

/** Reads `--rules`, unless a saved game brings its `own`. It also sets how `out` labels boards. */
export function rulesOption({ options, out }: Context, own?: Rules): Rules {
  const [text, letters] = [textOption(options, "rules"), textOption(options, "letters")];
  // A rules file's blocked cells are read in the alphabet before the board's width is known.
  const alphabet = parseLetters({ width: 0 }, letters ?? "");
  const read = (file: string): Rules => parseRules(file, alphabet);
  const chosen = text === undefined ? undefined : presetOrFile(out, text, PRESET_NAMES, (name) => PRESETS[name], read);
  if (own && chosen && !isDeepStrictEqual(own, chosen)) throw new KletkaError("rules-differ", { option: "--rules" });
  const rules = own ?? chosen ?? PRESETS.classic;
  if (letters !== undefined) out.letters = parseLetters(rules, letters);
  if (options.letteredRows) out.letteredRows = true;
  return rules;
}

export function levelOption({ options }: Context, fallback: Level = "admiral"): Level {
  return choiceOption(options, "level", LEVELS) ?? fallback;
}

/** `--work` is typed in millions of steps. */
export function workOption(options: Options): number | undefined {
  const millions = numberOption(options, "work", 1, 1e7);
  return millions && millions * 1e6;
}

export function readingOptions({ options, out: { letters, letteredRows } }: Context): PositionOptions {
  const [marks, speaker] = [textOption(options, "marks"), textOption(options, "speaker")];
  return { letters, letteredRows, marks, speaker, rulesFromLink: !options.rules };
}

/** Reads a position file. With no file, it is the empty board. A link brings its own rules, unless `--rules` is given. */
export function readPositionFile(context: Context, rules: Rules, file: string | undefined): WrittenPosition {
  if (file === undefined) return readPosition(rules, "");
  return readInput(context.out, file, (text) => readPositionText(context, rules, text, file));
}

export function readPositionText(context: Context, rules: Rules, text: string, file: string): WrittenPosition {
  const written = readPosition(rules, text, readingOptions(context));
  context.out.remark(written.remarks, isLink(file) ? undefined : file);
  return written;
}

export function readFleetFile(context: Context, rules: Rules, file: string): Fleet {
  return readInput(context.out, file, (text) => readFleetText(context, rules, text, file));
}

export function readFleetText(context: Context, rules: Rules, text: string, file: string): Fleet {
  const { fleet, remarks } = readFleet(rules, text, readingOptions(context));
  context.out.remark(remarks, file);
  return fleet;
}
