import { checkChoice, checkFields, checkList, checkText } from "../core/arguments.js";
import { excerpt, KletkaError } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import { boardOf, compareNames } from "./board.js";
import { canJump, checkRules, type Rules, SIDES, type Side } from "./rules.js";

/** Points are held by name. `white` is sorted, so equal positions are equal as data. */
export interface Position {
  readonly white: readonly string[];
  /** Null until Black has dropped. */
  readonly black: string | null;
  readonly toMove: Side;
  /** White's pieces in hand. It is left out when there are none. */
  readonly hand?: number;
}

/** A step, a drop or a chain of jumps. */
export interface Move {
  /** Null for a drop. */
  readonly from: string | null;
  readonly to: string;
  /** Where each jump lands. The last is `to`. */
  readonly landings?: readonly string[];
  /** The white piece that each jump takes. */
  readonly taken?: readonly string[];
}

/** The endings that a position shows by itself, with no history. */
export type BoardEnding = "trapped" | "escaped" | "too-few" | "white-stuck";

const inHand = (hand = 0): Pick<Position, "hand"> => (hand > 0 ? { hand } : {});

/** White's pieces, on the board and in hand together. */
export const piecesLeft = ({ white, hand = 0 }: Pick<Position, "white" | "hand">): number => white.length + hand;

/** White's pieces off the board: in hand, taken so far, and how many Black must take to win. */
export function reserveOf(
  rules: Rules,
  pieces: Pick<Position, "white" | "hand">,
): Record<"hand" | "taken" | "needed", number> {
  const all = piecesLeft(rules);
  const needed = canJump(rules) ? Math.max(0, all - (rules.fewest ?? 1) + 1) : 0;
  return { hand: pieces.hand ?? 0, taken: all - piecesLeft(pieces), needed };
}

/** Checks a set-up, such as one from an editor, and sorts its white points. */
export function createPosition(rules: Rules, position: Position): Position {
  checkPosition(rules, position);
  const { white, black, toMove, hand } = position;
  return { white: white.toSorted(compareNames), black, toMove, ...inHand(hand) };
}

/** Whether this is a position at all, on whatever board. */
export function checkPositionForm(position: Position): void {
  checkFields("position", position, "white", "black", "toMove");
  const { white, black, toMove, hand = 0 } = position;
  checkList("position.white", white);
  if (black !== null) checkText("position.black", black);
  checkChoice("position.toMove", SIDES, toMove);
  if (!Number.isInteger(hand) || hand < 0)
    throw new KletkaError("wrong-type", { expected: "int" }, { field: "position.hand" });
}

export function checkMoveForm(move: Move): void {
  checkFields("move", move, "from", "to");
  if (move.from !== null) checkText("move.from", move.from);
  checkText("move.to", move.to);
  if (move.landings !== undefined) checkList("move.landings", move.landings);
  if (move.taken !== undefined) checkList("move.taken", move.taken);
}

export function checkPosition(rules: Rules, position: Position): void {
  const { numbers, pieces, hand: fullHand } = boardOf(rules);
  checkPositionForm(position);
  const { white, black, hand = 0 } = position;
  const taken = new Set<string>();
  for (const point of black === null ? white : [...white, black]) {
    if (!numbers.has(point)) throw new KletkaError("unknown-point", { point: excerpt(String(point)) });
    if (taken.has(point)) throw new KletkaError("point-taken", { point });
    taken.add(point);
  }
  if (black === null && rules.black !== null) throw new KletkaError("black-not-placed");
  if (hand > fullHand) throw new KletkaError("hand-too-large", { found: hand, most: fullHand });
  const found = piecesLeft(position);
  if (!canJump(rules) && found !== pieces) throw new KletkaError("wrong-piece-count", { found, wanted: pieces });
  if (found > pieces) throw new KletkaError("too-many-pieces", { found, most: pieces });
}

/** The position in which these rules begin. */
export function startPosition(rules: Rules): Position {
  checkRules(rules);
  return createPosition(rules, { white: rules.white, black: rules.black, toMove: rules.first, hand: rules.hand });
}

const sameList = (a: readonly string[] = [], b: readonly string[] = []): boolean =>
  a.length === b.length && a.every((point, index) => point === b[index]);

export function samePosition(a: Position, b: Position): boolean {
  return a.black === b.black && a.toMove === b.toMove && (a.hand ?? 0) === (b.hand ?? 0) && sameList(a.white, b.white);
}

export function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && sameList(a.landings, b.landings);
}

/** The moves of the side to move. There are none once Black has escaped, or has taken enough. */
export function legalMoves(rules: Rules, position: Position): Move[] {
  checkPosition(rules, position);
  if (blackHasWon(rules, position)) return [];
  const { white, black, toMove, hand = 0 } = position;
  const { names, numbers, neighbours, whiteSteps, mustJump } = boardOf(rules);
  const isFree = (point: string): boolean => point !== black && !white.includes(point);
  if (toMove === "white" ? hand > 0 : black === null) {
    const open = names.filter((point) => isFree(point) && (toMove === "white" || !rules.escape.includes(point)));
    return open.sort(compareNames).map((to) => ({ from: null, to }));
  }
  const moves = toMove === "black" && canJump(rules) ? jumpsFrom(rules, black!, white) : [];
  if (mustJump && moves.length > 0) return moves;
  const [pieces, steps] = toMove === "white" ? [white, whiteSteps] : [[black!], neighbours];
  for (const from of pieces) {
    for (const step of steps[numbers.get(from)!]!) if (isFree(names[step]!)) moves.push({ from, to: names[step]! });
  }
  return moves;
}

/** Every jump and chain of jumps. A piece is taken at once, so a chain may land where one stood, or where it began. */
function jumpsFrom(rules: Rules, from: string, white: readonly string[]): Move[] {
  const { names, numbers, leaps, chains, mustJump } = boardOf(rules);
  const standing = new Set(white);
  const moves: Move[] = [];
  const openAt = (point: string): (readonly [over: string, to: string])[] =>
    leaps[numbers.get(point)!]!.map(({ over, to }) => [names[over]!, names[to]!] as const).filter(
      ([over, to]) => standing.has(over) && !standing.has(to),
    );

  function jumpOn(options: ReturnType<typeof openAt>, earlier: readonly string[], gone: readonly string[]): void {
    for (const [over, to] of options) {
      standing.delete(over);
      const [landings, taken, next] = [[...earlier, to], [...gone, over], chains ? openAt(to) : []];
      if (!mustJump || next.length === 0) moves.push({ from, to, landings, taken });
      if (moves.length > LIMITS.huntJumps) throw new KletkaError("too-many-jumps", { limit: LIMITS.huntJumps });
      jumpOn(next, landings, taken);
      standing.add(over);
    }
  }
  jumpOn(openAt(from), [], []);
  return moves;
}

/** The position after a move that is known to be legal. */
export function positionAfter(position: Position, move: Move): Position {
  checkPositionForm(position);
  checkMoveForm(move);
  const { white, black, toMove, hand = 0 } = position;
  const { from, to, taken } = move;
  if (toMove === "black") {
    const left = taken ? white.filter((point) => !taken.includes(point)) : white;
    return { white: left, black: to, toMove: "white", ...inHand(hand) };
  }
  const others = white.filter((point) => point !== from);
  const place = others.findLastIndex((point) => compareNames(point, to) < 0) + 1;
  return { white: others.toSpliced(place, 0, to), black, toMove: "black", ...inHand(from === null ? hand - 1 : hand) };
}

function blackHasWon(rules: Rules, position: Position): BoardEnding | null {
  if (position.black !== null && rules.escape.includes(position.black)) return "escaped";
  return piecesLeft(position) < (rules.fewest ?? 1) ? "too-few" : null;
}

export function boardEnding(rules: Rules, position: Position): BoardEnding | null {
  if (legalMoves(rules, position).length > 0) return null;
  return blackHasWon(rules, position) ?? (position.toMove === "black" ? "trapped" : "white-stuck");
}

/** A drop counts as one. */
export function isAdvance({ points }: Rules, { from, to }: Move): boolean {
  return from === null || points[to]![1] > points[from]![1];
}
