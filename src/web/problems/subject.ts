import { at } from "../../core/errors.js";
import { DEFAULT_PRESET } from "../../hunt/presets.js";
import { formatPosition, parsePosition } from "../../sea/notation/position.js";
import { puzzleCode, puzzleFromCode } from "../../solitaire/notation/code.js";
import { readSetting, settingQuery } from "../hunt/links.js";
import { readRulesParam, rulesParam } from "../sea/rules/family.js";
import type { Subject } from "./own-problem.js";

/** A position in an address, under the names that the adviser and the explorer use for it. */
export function subjectQuery(subject: Subject): Record<string, string | undefined> {
  if (subject.game === "solitaire") return { puzzle: puzzleCode(subject.puzzle) };
  if (subject.game === "sea") {
    return { rules: rulesParam(subject.position.rules), position: formatPosition(subject.position) || undefined };
  }
  const { game = DEFAULT_PRESET, from } = settingQuery({ rules: subject.rules, start: subject.position });
  return { game, from };
}

/** Null if the address holds no position. */
export function readSubject(query: URLSearchParams): Subject | null {
  const code = query.get("puzzle");
  if (code !== null) return { game: "solitaire", puzzle: at({ field: "puzzle" }, () => puzzleFromCode(code)) };
  if (query.has("game") || query.has("from")) {
    const { rules, start } = readSetting(query);
    return { game: "hunt", rules, position: start };
  }
  if (!query.has("rules") && !query.has("position")) return null;
  const rules = readRulesParam(query.get("rules") ?? "classic");
  return { game: "sea", position: at({ field: "position" }, () => parsePosition(rules, query.get("position") ?? "")) };
}
