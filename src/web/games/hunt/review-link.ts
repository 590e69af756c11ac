import type { Game } from "../../../hunt/game.js";
import { firstPly, formatMoves } from "../../../hunt/notation/format-line.js";
import type { Side } from "../../../hunt/rules.js";
import { href } from "../../kit/router.js";
import { settingQuery } from "./links.js";

/** The address of a game's review in the explorer, seen from `side`. It holds the whole game, so it can be shared. */
export function reviewHref({ rules, positions, moves }: Game, side: Side = "white"): string {
  const start = positions[0]!;
  const line = formatMoves(moves, firstPly(start)) || undefined;
  return href("explorer", { ...settingQuery({ rules, start }), line, side: side === "black" ? side : undefined });
}
