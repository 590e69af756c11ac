import type { Position, Turn } from "../../../../sea/position.js";
import type { Rules } from "../../../../sea/rules.js";
import { named } from "../named.js";
import { answerText } from "../rules/answer-text.js";
import { latestRun } from "./charts.js";

export function turnText(rules: Rules, turn: Turn): string {
  return `${named(rules, turn.cells)} — ${answerText(turn)}`;
}

export function runText(position: Position): string {
  return latestRun(position)
    .map((turn) => turnText(position.rules, turn))
    .join("; ");
}
