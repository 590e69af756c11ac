import { checkChoice, checkFields, checkList, checkText } from "../core/arguments.js";
import { excerpt, KletkaError } from "../core/errors.js";
import { boardOf, compareNames } from "./board.js";
import { checkRules, type Rules, SIDES, type Side } from "./rules.js";

/** Points are held by name. `white` is sorted, so equal positions are equal as data. */
export interface Position {
  readonly white: readonly string[];
  readonly black: string;
  readonly toMove: Side;
}

export interface Move {
  readonly from: string;
  readonly to: string;
}

/** The endings that a position shows by itself, with no history. */
export type BoardEnding = "trapped" | "escaped" | "white-stuck";

/** Checks a set-up, such as one from an editor, and sorts its white points. */
export function createPosition(rules: Rules, position: Position): Position {
  checkPosition(rules, position);
  return { white: position.white.toSorted(compareNames), black: position.black, toMove: position.toMove };
}

/** Whether this is a position at all, on whatever board. */
export function checkPositionForm(position: Position): void {
  checkFields("position", position, "white", "black", "toMove");
  checkList("position.white", position.white);
  checkText("position.black", position.black);
  checkChoice("position.toMove", SIDES, position.toMove);
}

export function checkMoveForm(move: Move): void {
  checkFields("move", move, "from", "to");
  checkText("move.from", move.from);
  checkText("move.to", move.to);
}

export function checkPosition(rules: Rules, position: Position): void {
  const { numbers, pieces } = boardOf(rules);
  checkPositionForm(position);
  const { white, black } = position;
  const taken = new Set<string>();
  for (const point of [...white, black]) {
    if (!numbers.has(point)) throw new KletkaError("unknown-point", { point: excerpt(String(point)) });
    if (taken.has(point)) throw new KletkaError("point-taken", { point });
    taken.add(point);
  }
  if (white.length !== pieces) throw new KletkaError("wrong-piece-count", { found: white.length, wanted: pieces });
}

export function startPosition(rules: Rules): Position {
  checkRules(rules);
  return createPosition(rules, { white: rules.white, black: rules.black, toMove: rules.first });
}

export function samePosition(a: Position, b: Position): boolean {
  return a.black === b.black && a.toMove === b.toMove && a.white.every((point, index) => point === b.white[index]);
}

export function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to;
}

/** The moves of the side to move. There are none once Black has escaped. */
export function legalMoves(rules: Rules, position: Position): Move[] {
  checkPosition(rules, position);
  const { white, black, toMove } = position;
  const { names, numbers, neighbours, whiteSteps, isEscape } = boardOf(rules);
  if (isEscape[numbers.get(black)!]) return [];
  const [pieces, steps] = toMove === "white" ? [white, whiteSteps] : [[black], neighbours];
  const moves: Move[] = [];
  for (const from of pieces) {
    for (const step of steps[numbers.get(from)!]!) {
      const to = names[step]!;
      if (to !== black && !white.includes(to)) moves.push({ from, to });
    }
  }
  return moves;
}

/** The position after a move that is known to be legal. */
export function positionAfter(position: Position, move: Move): Position {
  checkPositionForm(position);
  checkMoveForm(move);
  const { white, black, toMove } = position;
  const { from, to } = move;
  if (toMove === "black") return { white, black: to, toMove: "white" };
  const others = white.filter((point) => point !== from);
  const place = others.findLastIndex((point) => compareNames(point, to) < 0) + 1;
  return { white: others.toSpliced(place, 0, to), black, toMove: "black" };
}

export function boardEnding(rules: Rules, position: Position): BoardEnding | null {
  if (rules.escape.includes(position.black)) return "escaped";
  if (legalMoves(rules, position).length > 0) return null;
  return position.toMove === "black" ? "trapped" : "white-stuck";
}

export function isAdvance({ points }: Rules, { from, to }: Move): boolean {
  return points[to]![1] > points[from]![1];
}
