import { at } from "../../core/errors.js";
import { parsePosition } from "../../sea/notation/position.js";
import { puzzleFromCode } from "../../solitaire/notation/code.js";
import { readSetting } from "../games/hunt/links.js";
import { readRulesParam } from "../games/sea/rules/family.js";
import type { Subject } from "../problems/own-problem.js";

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
