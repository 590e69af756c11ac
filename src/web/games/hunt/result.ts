import { samePosition, startPosition } from "../../../hunt/position.js";
import { presetNameOf } from "../../../hunt/presets.js";
import { otherSide } from "../../../hunt/rules.js";
import type { FreshResult } from "../../kit/history/results.js";
import { ownSide, type SeatedHunt } from "./seated.js";
import { keptHelped } from "./stored.js";

/** Null unless a person has finished this game against the computer, from the board's own start. */
export function huntResult(id: string, seated: SeatedHunt): FreshResult | null {
  const { rules, positions, outcome } = seated.game;
  const side = ownSide(seated);
  if (!side || !outcome || !samePosition(positions[0]!, startPosition(rules))) return null;
  return {
    game: "hunt",
    rules: presetNameOf(rules) ?? "own",
    level: seated.levels[otherSide(side)]!,
    side,
    won: outcome.winner === side,
    helped: keptHelped(id).peek(),
  };
}
