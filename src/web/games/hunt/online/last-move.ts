import { boardOf, jumpedOver } from "../../../../hunt/board.js";
import type { Move } from "../../../../hunt/position.js";
import type { Rules } from "../../../../hunt/rules.js";

/** A move as the server writes it. A gallery has only the position after it, so what a jump took is read off the board. */
export function lastMove(rules: Rules, written: string): Move {
  const [from, ...landings] = written.split(/[-:@]/) as [string, ...string[]];
  const move = { from: from || null, to: landings.at(-1)! };
  if (!written.includes(":")) return move;
  const taken = landings.map((to, index) => jumpedOver(boardOf(rules), landings[index - 1] ?? from, to)!);
  return { ...move, landings, taken };
}
