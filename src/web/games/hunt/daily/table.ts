import { type Game, newGame } from "../../../../hunt/game.js";
import { parsePosition } from "../../../../hunt/notation/position.js";
import { type PresetName, presetRules } from "../../../../hunt/presets.js";
import type { Day } from "../../../kit/history/days.js";
import { entryOn } from "../../../problems/daily-problem.js";
import HUNTS from "./hunts.json" with { type: "json" };

export interface DailyHunt {
  /** White is to move. */
  readonly start: Game;
  /** White's moves to the trap, with best play. */
  readonly moves: number;
}

export function dailyHunt(day: Day): DailyHunt {
  const [preset, placement, moves] = entryOn(HUNTS, day).split(" ");
  const rules = presetRules(preset as PresetName);
  return { start: newGame(rules, parsePosition(rules, placement!, "white")), moves: Number(moves) };
}
