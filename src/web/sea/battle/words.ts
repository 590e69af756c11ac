import { markNames } from "../../../i18n/sea.js";
import { battleWords } from "../../../i18n/web/battle.js";
import { type Answer, outcomeOf, type Position, type Turn } from "../../../sea/position.js";
import type { Rules } from "../../../sea/rules.js";
import { named, t } from "../../shell/settings.js";
import { latestRun } from "./charts.js";

/** “hit” for a single shot, and “2 misses, 1 sunk (3)” for a salvo. */
export function answerText(answer: Answer): string {
  const sizes = answer.sizes ? ` (${answer.sizes.join(", ")})` : "";
  if (answer.miss + answer.hit + answer.sunk === 1) return t(markNames[outcomeOf(answer)]) + sizes;
  const totals = (["miss", "hit", "sunk"] as const).filter((outcome) => answer[outcome] > 0);
  return totals.map((outcome) => t(battleWords[outcome], { count: answer[outcome] })).join(", ") + sizes;
}

export function turnText(rules: Rules, turn: Turn): string {
  return `${named(rules, turn.cells)} — ${answerText(turn)}`;
}

export function runText(position: Position): string {
  return latestRun(position)
    .map((turn) => turnText(position.rules, turn))
    .join("; ");
}
