// A date's challenge is read from tables that never change, so no later tuning of a player or a generator can alter it.
import { type Game, newGame } from "../../../hunt/game.js";
import { parsePosition } from "../../../hunt/notation/position.js";
import { type PresetName, presetRules } from "../../../hunt/presets.js";
import type { Cell } from "../../../sea/cells.js";
import type { Fleet } from "../../../sea/fleet.js";
import { PRESETS } from "../../../sea/presets.js";
import { imageOf, symmetriesOf } from "../../../sea/symmetry.js";
import { type Day, dayNumber } from "../../kit/history/days.js";
import FLEETS from "./fleets.json" with { type: "json" };
import HUNTS from "./hunts.json" with { type: "json" };

export const FLEET_RULES = PRESETS.classic;

export interface DailyFleet {
  readonly fleet: Fleet;
  /** The shots with which Admiral sank it when the table was made, in order. */
  readonly admiral: readonly Cell[];
}

export interface DailyHunt {
  /** White is to move. */
  readonly start: Game;
  /** White's moves to the trap, with best play. */
  readonly moves: number;
}

const inTurn = <T>(items: readonly T[], index: number): T => items.at(index % items.length)!;

/** When the table runs out it begins again, turned or mirrored, and Admiral's shots turn with it. */
export function dailyFleet(day: Day): DailyFleet {
  const [ships, shots] = inTurn(FLEETS, dayNumber(day)).split("/");
  const symmetry = inTurn(symmetriesOf(FLEET_RULES), Math.floor(dayNumber(day) / FLEETS.length));
  const cellsOf = (digits: string): Cell[] => digits.match(/../g)!.map(Number);
  return {
    fleet: ships!.split(" ").map((ship) => imageOf(symmetry, cellsOf(ship))),
    admiral: cellsOf(shots!).map((cell) => symmetry[cell]!),
  };
}

export function dailyHunt(day: Day): DailyHunt {
  const [preset, placement, moves] = inTurn(HUNTS, dayNumber(day)).split(" ");
  const rules = presetRules(preset as PresetName);
  return { start: newGame(rules, parsePosition(rules, placement!, "white")), moves: Number(moves) };
}
