import type { Position } from "../../../../../hunt/position.js";
import { presetRules } from "../../../../../hunt/presets.js";
import type { Rules } from "../../../../../hunt/rules.js";

export const CHESSBOARD = presetRules("wolf-and-sheep");
export const SMALL_BOARD = presetRules("wolf-and-sheep-6");

/** The kinds of worksheet problem. */
export type WolfKind = "line" | "trap" | "break" | "small";

export const boardFor = (kind: WolfKind): Rules => (kind === "small" ? SMALL_BOARD : CHESSBOARD);

export const rankOf = (square: string): number => Number(square.slice(1));

const isAhead = ({ white, black }: Position): boolean => rankOf(black) > Math.min(...white.map(rankOf));

/** The sheep stand on one rank, and the wolf is in front of them. */
export const isStraight = (position: Position): boolean =>
  new Set(position.white.map(rankOf)).size === 1 && isAhead(position);

/**
 * The sheep stand as they do while a straight line goes up a rank, and the wolf is in front of them. The sheep at
 * the edge goes first, and its neighbours follow in turn. On an odd rank that is the left one.
 */
export function isLine(position: Position): boolean {
  const rank = Math.min(...position.white.map(rankOf));
  const fromEdge = rank % 2 === 1 ? position.white : position.white.toReversed();
  const moved = fromEdge.filter((square) => rankOf(square) > rank).length;
  const stands = (square: string, place: number): boolean => {
    const step = Number(place < moved);
    const file = square.charCodeAt(0) - "a".charCodeAt(0);
    return (
      rankOf(square) === rank + step && (rank % 2 === 1 ? file : 2 * fromEdge.length - 1 - file) === 2 * place + step
    );
  };
  return fromEdge.every(stands) && isAhead(position);
}
