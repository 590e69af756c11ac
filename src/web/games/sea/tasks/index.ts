import { at } from "../../../../core/errors.js";
import { setWords } from "../../../../i18n/web/sets.js";
import { parsePosition } from "../../../../sea/notation/position.js";
import { readRulesParam } from "../../../../sea/notation/rules-param.js";
import type { OwnTasks } from "../../../problems/problem.js";
import { hitIn } from "./hit-in.js";
import { noMiss } from "./no-miss.js";
import type { Placed } from "./placed.js";
import { sureCell } from "./sure-cell.js";

export const ownTasks: OwnTasks<Placed> = {
  editor: { name: setWords.fromAdviser, path: "adviser" },
  tasks: [sureCell, noMiss, hitIn],
  subjectIn(query) {
    if (!query.has("rules") && !query.has("position")) return null;
    const rules = readRulesParam(query.get("rules") ?? "classic");
    return { position: at({ field: "position" }, () => parsePosition(rules, query.get("position") ?? "")) };
  },
};
