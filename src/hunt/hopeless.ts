import { type Board, boardOf, distancesFrom } from "./board.js";
import type { Position } from "./position.js";
import type { Rules } from "./rules.js";

/**
 * Whether White has nothing left to play for: Black has got past every white piece for good, or the pieces can no
 * longer surround any point. It needs no solved table, and says more than that Black wins with best play.
 */
export function canNeverTrap(rules: Rules, { white, black }: Position): boolean {
  const board = boardOf(rules);
  const from = board.numbers.get(black)!;
  const ranges = white.map((name) => rangeOf(board.whiteSteps, board.numbers.get(name)!));
  const isHaven = (point: number): boolean => ranges.every((range) => !range.has(point));
  if (board.isEscape[from] || (isHaven(from) && board.neighbours[from]!.some(isHaven))) return true;
  return ![...rangeOf(board.neighbours, from)].some((point) => canSurround(board, ranges, point));
}

function rangeOf(steps: readonly (readonly number[])[], start: number): Set<number> {
  return new Set(distancesFrom(steps, [start]).flatMap((distance, point) => (Number.isFinite(distance) ? point : [])));
}

/** Matches each neighbour of the point with a piece of its own that can get there, by augmenting paths. */
function canSurround({ neighbours, isEscape }: Board, ranges: readonly Set<number>[], point: number): boolean {
  const postOf = new Map<Set<number>, number>();
  const fill = (post: number, tried: Set<Set<number>>): boolean =>
    ranges.some((piece) => {
      if (!piece.has(post) || tried.has(piece)) return false;
      tried.add(piece);
      if (postOf.has(piece) && !fill(postOf.get(piece)!, tried)) return false;
      postOf.set(piece, post);
      return true;
    });
  return !isEscape[point] && neighbours[point]!.every((post) => fill(post, new Set()));
}
