import { boardOf, jumpedOver } from "../board.js";
import type { Move, Position } from "../position.js";
import type { Rules } from "../rules.js";

/** Why a move that is not legal is not: a case of the message for `illegal-move`. */
export function faultOf(rules: Rules, position: Position, move: Move): string {
  const { numbers, neighbours, leaps, mustJump } = boardOf(rules);
  const { white, black, toMove, hand = 0 } = position;
  const { from, to, landings = [] } = move;
  if ([from ?? to, to, ...landings].some((point) => !numbers.has(point))) return "unknown";
  const isTaken = to === black || white.includes(to);
  const mustDrop = toMove === "white" ? hand > 0 : black === null;
  if (from === null) return !mustDrop ? "emptyHand" : isTaken ? "dropTaken" : "dropOnEscape";
  if (mustDrop) return "mustDrop";
  if (!(toMove === "white" ? white : [black]).includes(from)) return "piece";
  if (move.landings) return toMove === "white" ? "noJumps" : jumpFaultOf(rules, white, from, landings);
  const [start, end] = [numbers.get(from)!, numbers.get(to)!];
  if (neighbours[start]!.includes(end))
    return isTaken ? "taken" : toMove === "black" && mustJump ? "mustJump" : "retreat";
  if (!leaps[start]!.some((leap) => leap.to === end)) return "line";
  return toMove === "white" ? "noJumps" : jumpFaultOf(rules, white, from, [to]);
}

function jumpFaultOf(rules: Rules, white: readonly string[], from: string, landings: readonly string[]): string {
  const board = boardOf(rules);
  if (landings.length > 1 && !board.chains) return "oneJump";
  const standing = new Set(white);
  for (const [index, to] of landings.entries()) {
    const over = jumpedOver(board, landings[index - 1] ?? from, to);
    if (over === undefined) return "notStraight";
    if (!standing.delete(over)) return "nothingToJump";
    if (standing.has(to)) return "landingTaken";
  }
  return "mustGoOn";
}
