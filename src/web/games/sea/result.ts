import { otherSeat, SEATS } from "../../../core/seat.js";
import { isDestroyed } from "../../../sea/game.js";
import { shotCells } from "../../../sea/position.js";
import { presetOf } from "../../../sea/presets.js";
import type { FreshResult } from "../../kit/history/results.js";
import { besideGame } from "../../kit/store/games.js";
import { keptNotes } from "./battle/stored.js";
import { levelAt, type SeatedBattle } from "./seated.js";

/** Null unless a person has finished this game against the computer. */
export function battleResult(id: string, { game, details }: SeatedBattle): FreshResult | null {
  const me = SEATS.find((seat) => !levelAt(details, seat));
  const level = me !== undefined && levelAt(details, otherSeat(me));
  if (!level || game.phase !== "over") return null;
  const { rules, fleets, turns } = game;
  const [fleet, position] = [fleets[otherSeat(me)], { rules, turns: turns[me] }];
  return {
    game: "sea",
    rules: presetOf(rules) ?? JSON.stringify(rules),
    level,
    won: game.winner === me,
    shots: fleet && isDestroyed(fleet, position) ? shotCells(position).size : undefined,
    fired: shotCells(position).size,
    helped: keptNotes(besideGame(id, `notes-${me}`)).peek().helped,
  };
}
