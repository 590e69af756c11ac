import { boardOf, distancesFrom } from "./board.js";
import { checkGame, type Game } from "./game.js";
import type { Position } from "./position.js";
import { canJump, type Rules } from "./rules.js";

/**
 * Whether White has nothing left to play for: Black has got past every white piece for good, or the pieces can no
 * longer surround any point. It needs no solved table, and says more than that Black wins with best play.
 */
export function canNeverTrap(rules: Rules, position: Position): boolean {
  if (position.black === null) return false;
  const board = boardOf(rules);
  const from = board.numbers.get(position.black)!;
  const ranges = rangesOf(rules, position);
  const isHaven = (point: number): boolean => ranges.every((range) => !range.has(point));
  if (board.isEscape[from] || (!isForced(rules) && isHaven(from) && board.neighbours[from]!.some(isHaven))) return true;
  const postsAt = (point: number): number[] => [
    ...new Set([...board.neighbours[point]!, ...board.leaps[point]!.map(({ to }) => to)]),
  ];
  return ![...rangeOf(board.neighbours, from)].some(
    (point) => !board.isEscape[point] && canOccupy(ranges, postsAt(point)),
  );
}

/** Whether a computer playing White should offer to resign now, rather than move. */
export function offersToResign(game: Game): boolean {
  checkGame(game);
  const { rules, position, outcome } = game;
  return !outcome && position.toMove === "white" && canNeverTrap(rules, position);
}

/**
 * Points among which Black can walk for ever, since White's pieces can never take all the ways from one of them to
 * the others. Black stands on one, and none is spare. Null if there are no such points.
 */
export function refugeOf(rules: Rules, position: Position): string[] | null {
  if (position.black === null || isForced(rules)) return null;
  const { names, numbers, neighbours } = boardOf(rules);
  const from = numbers.get(position.black)!;
  const safeAmong = safetyIn(rules, position);
  let refuge = safeAmong([...names.keys()]);
  if (!refuge.includes(from)) return null;
  const distances = distancesFrom(neighbours, [from]);
  for (const spare of refuge.toSorted((a, b) => distances[b]! - distances[a]!)) {
    const smaller = safeAmong(refuge.filter((point) => point !== spare));
    if (smaller.includes(from)) refuge = smaller;
  }
  return refuge.map((point) => names[point]!);
}

/** Whether `refugeOf` would find one. It is far quicker, since it need not make it small. */
export function hasRefuge(rules: Rules, position: Position): boolean {
  if (position.black === null || isForced(rules)) return false;
  const { names, numbers } = boardOf(rules);
  return safetyIn(rules, position)([...names.keys()]).includes(numbers.get(position.black)!);
}

/** Gives the points, of those offered, that are safe together. It stops as soon as Black's own is not. */
function safetyIn(rules: Rules, position: Position): (points: readonly number[]) => readonly number[] {
  const { numbers, neighbours } = boardOf(rules);
  const from = numbers.get(position.black!)!;
  const ranges = rangesOf(rules, position);
  return function safeAmong(points: readonly number[]): readonly number[] {
    const waysFrom = (point: number): number[] => neighbours[point]!.filter((way) => points.includes(way));
    if (canOccupy(ranges, waysFrom(from))) return [];
    const safe = points.filter((point) => !canOccupy(ranges, waysFrom(point)));
    return safe.length === points.length || !safe.includes(from) ? safe : safeAmong(safe);
  };
}

/** Black is safe nowhere if an offered piece can force it out. */
const isForced = (rules: Rules): boolean => canJump(rules) && rules.mustJump === true;

/** Where each white piece can still get to. One in hand can get anywhere. */
function rangesOf(rules: Rules, { white, hand = 0 }: Position): Set<number>[] {
  const { names, numbers, whiteSteps } = boardOf(rules);
  return [
    ...white.map((name) => rangeOf(whiteSteps, numbers.get(name)!)),
    ...Array.from({ length: hand }, () => new Set(names.keys())),
  ];
}

function rangeOf(steps: readonly (readonly number[])[], start: number): Set<number> {
  return new Set(distancesFrom(steps, [start]).flatMap((distance, point) => (Number.isFinite(distance) ? point : [])));
}

/** Matches each of the points with a piece of its own that can get there, by augmenting paths. */
function canOccupy(ranges: readonly Set<number>[], posts: readonly number[]): boolean {
  const postOf = new Map<Set<number>, number>();
  const fill = (post: number, tried: Set<Set<number>>): boolean =>
    ranges.some((piece) => {
      if (!piece.has(post) || tried.has(piece)) return false;
      tried.add(piece);
      if (postOf.has(piece) && !fill(postOf.get(piece)!, tried)) return false;
      postOf.set(piece, post);
      return true;
    });
  return posts.every((post) => fill(post, new Set()));
}
