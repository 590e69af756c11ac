import type { Game } from "../../../hunt/game.js";
import { formatMove } from "../../../hunt/notation/move.js";
import { formatPosition } from "../../../hunt/notation/position.js";
import { legalMoves, type Move, type Position, positionAfter } from "../../../hunt/position.js";
import type { Rules } from "../../../hunt/rules.js";
import type { Solution } from "../../../hunt/solver/solution.js";

export const rankOf = (square: string): number => Number(square.slice(1));

const isAhead = ({ white, black }: Position): boolean => rankOf(black!) > Math.min(...white.map(rankOf));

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

/** What a lesson may ask of the sheep, short of a trap. */
export const GOALS = { line: isLine, rank: isStraight };
export type Goal = keyof typeof GOALS;

/** Black's moves. While the sheep learn to change ranks, it does not bend their line: that is a later lesson. */
export function repliesIn(rules: Rules, position: Position, goal: Goal): Move[] {
  const replies = legalMoves(rules, position);
  const letsLineOn = (reply: Move): boolean => {
    const next = positionAfter(position, reply);
    return legalMoves(rules, next).some((move) => isLine(positionAfter(next, move)));
  };
  return goal === "rank" && isLine(position) && replies.some(letsLineOn) ? replies.filter(letsLineOn) : replies;
}

/** The most stubborn of those. */
export function replyToGoal(solution: Solution, game: Game, goal: Goal): Move {
  const allowed = repliesIn(game.rules, game.position, goal).map(formatMove);
  return solution.moves(game).find(({ move }) => allowed.includes(formatMove(move)))!.move;
}

/** A goal that is further off than this is as good as lost. */
const MOST_MOVES = 14;

/**
 * White's moves that do the task, whatever Black plays. One that keeps the line comes first, since that is what the
 * lessons teach. The rest are the quickest.
 */
export function movesToGoal(solution: Solution, start: Position, goal: Goal): Move[] {
  const { rules } = solution;
  const known = new Map<string, boolean>();
  const gets = (position: Position, move: Move, within: number): boolean => {
    const next = positionAfter(position, move);
    if (solution.value(next).winner !== "white") return false;
    if (GOALS[goal](next)) return true;
    const replies = repliesIn(rules, next, goal).map((reply) => positionAfter(next, reply));
    return within > 1 && replies.length > 0 && replies.every((reached) => canGet(reached, within - 1));
  };
  const canGet = (position: Position, within: number): boolean => {
    const key = `${formatPosition(position)} ${within}`;
    if (!known.has(key))
      known.set(
        key,
        legalMoves(rules, position).some((move) => gets(position, move, within)),
      );
    return known.get(key)!;
  };
  const moves = legalMoves(rules, start);
  const least = Array.from({ length: MOST_MOVES }, (_, index) => index + 1).find((within) => canGet(start, within));
  if (least === undefined) return [];
  const inLine = moves.filter((move) => isLine(positionAfter(start, move)) && gets(start, move, MOST_MOVES));
  return [...new Set([...inLine, ...moves.filter((move) => gets(start, move, least))])];
}
