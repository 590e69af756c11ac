import { checkFields, checkList } from "../core/arguments.js";
import { nameOf, type PositionName } from "./named.js";
import { firstPly, moveNumber } from "./notation/format-line.js";
import { checkMove } from "./notation/move.js";
import { createPosition, type Move, type Position, positionAfter } from "./position.js";
import type { Side } from "./rules.js";
import type { Solution, Value } from "./solver/solution.js";

export type Verdict = "best" | "inexact" | "blunder";

/** A move's verdict, with the value and the name of the position after it. */
export interface ReviewedMove extends Value {
  readonly move: Move;
  readonly verdict: Verdict;
  /** The best moves, unless this is one of them. */
  readonly better: readonly Move[];
  readonly reaches: PositionName | null;
}

/** A blunder changes the winner. An inexact move gives up distance in a game that White wins either way. */
export function verdictOf(played: Value, best: Value): Verdict {
  if (played.winner !== best.winner) return "blunder";
  return played.plies === best.plies ? "best" : "inexact";
}

export function reviewMove(solution: Solution, position: Position, move: Move): ReviewedMove {
  checkMove(solution.rules, position, move);
  const after = positionAfter(position, move);
  const value = solution.value(after);
  const options = solution.moves(position);
  const verdict = verdictOf(value, options[0]!);
  const better = verdict === "best" ? [] : options.filter((option) => verdictOf(option, options[0]!) === "best");
  return { move, verdict, ...value, better: better.map(({ move }) => move), reaches: nameOf(solution.rules, after) };
}

/** Reviews each move of a line in turn. */
export function reviewLine(solution: Solution, start: Position, moves: readonly Move[]): ReviewedMove[] {
  checkFields("solution", solution, "rules", "value", "moves");
  checkList("moves", moves);
  let position = createPosition(solution.rules, start);
  return moves.map((move) => {
    const reviewed = reviewMove(solution, position, move);
    position = positionAfter(position, move);
    return reviewed;
  });
}

/** The move by which a side threw away a win. */
export interface ThrownWin {
  /** Its index in the line. */
  readonly index: number;
  /** As it is numbered there, such as `3...`. */
  readonly number: string;
  readonly position: Position;
  readonly move: Move;
  readonly before: Value;
  readonly after: Value;
  /** The moves that kept the win, best first. */
  readonly keeping: readonly Move[];
  /** The other side's best reply. Null if the move ended the game. */
  readonly reply: Move | null;
}

/** A side's last blunder in a line, since after any earlier one the win came back. Null if it made none. */
export function thrownWin(solution: Solution, start: Position, moves: readonly Move[], side: Side): ThrownWin | null {
  const reviewed = reviewLine(solution, start, moves);
  const index = reviewed.findLastIndex(({ verdict, winner }) => verdict === "blunder" && winner !== side);
  if (index < 0) return null;
  const position = moves.slice(0, index).reduce(positionAfter, start);
  const move = moves[index]!;
  const next = positionAfter(position, move);
  const keeping = solution.moves(position).flatMap((option) => (option.winner === side ? option.move : []));
  const reply = solution.moves(next)[0]?.move ?? null;
  const number = moveNumber(firstPly(start) + index);
  return {
    index,
    number,
    position,
    move,
    before: solution.value(position),
    after: solution.value(next),
    keeping,
    reply,
  };
}
