import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { PRESETS } from "../../../../sea/presets.js";
import { imageOf, symmetriesOf } from "../../../../sea/symmetry.js";
import { type Day, dayNumber } from "../../../kit/history/days.js";
import { entryOn, inTurn } from "../../../problems/daily-problem.js";
import FLEETS from "./fleets.json" with { type: "json" };

export const FLEET_RULES = PRESETS.classic;

export interface DailyFleet {
  readonly fleet: Fleet;
  /** The shots with which Admiral sank it when the table was made, in order. */
  readonly admiral: readonly Cell[];
}

/** When the table runs out it begins again, turned or mirrored, and Admiral's shots turn with it. */
export function dailyFleet(day: Day): DailyFleet {
  const [ships, shots] = entryOn(FLEETS, day).split("/");
  const symmetry = inTurn(symmetriesOf(FLEET_RULES), Math.floor(dayNumber(day) / FLEETS.length));
  const cellsOf = (digits: string): Cell[] => digits.match(/../g)!.map(Number);
  return {
    fleet: ships!.split(" ").map((ship) => imageOf(symmetry, cellsOf(ship))),
    admiral: cellsOf(shots!).map((cell) => symmetry[cell]!),
  };
}
