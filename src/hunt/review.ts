import { checkFields, checkList } from "../core/arguments.js";
import type { Game } from "./game.js";
import { type Moment, momentAfter, momentAt, momentsAlong } from "./moment.js";
import { nameOf, type PositionName } from "./named.js";
import { firstPly, moveNumber } from "./notation/format-line.js";
import { checkMove } from "./notation/move.js";
import type { Move, Position } from "./position.js";
import { otherSide, type Side } from "./rules.js";
import type { Solution } from "./solver/solution.js";
import type { Value } from "./solver/verdict.js";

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

export function reviewMove(solution: Solution, at: Position | Moment, given: Move): ReviewedMove {
  const { rules } = solution;
  const moment = momentAt(rules, at);
  const move = checkMove(rules, moment.position, given);
  const after = momentAfter(rules, moment, move);
  const value = solution.value(after);
  const options = solution.moves(moment);
  const verdict = verdictOf(value, options[0]!);
  const better = verdict === "best" ? [] : options.filter((option) => verdictOf(option, options[0]!) === "best");
  return { move, verdict, ...value, better: better.map(({ move }) => move), reaches: nameOf(rules, after.position) };
}

/** Reviews each move of a line in turn. */
export function reviewLine(solution: Solution, start: Position, moves: readonly Move[]): ReviewedMove[] {
  checkFields("solution", solution, "rules", "value", "moves");
  checkList("moves", moves);
  let moment = momentAt(solution.rules, start);
  return moves.map((move) => {
    const reviewed = reviewMove(solution, moment, move);
    moment = momentAfter(solution.rules, moment, reviewed.move);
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
  /** The same position, with the counts that its limits look at. */
  readonly moment: Moment;
  readonly move: Move;
  readonly before: Value;
  readonly after: Value;
  /** The moves that kept the win, best first. */
  readonly keeping: readonly Move[];
  /** The other side's best reply. Null if the move ended the game. */
  readonly reply: Move | null;
}

/** The blunder after which a side's win never came back. Null if it made none, or is winning at the end of the line. */
export function thrownWin(solution: Solution, start: Position, moves: readonly Move[], side: Side): ThrownWin | null {
  const reviewed = reviewLine(solution, start, moves);
  const index = reviewed.findLastIndex(({ verdict, winner }) => verdict === "blunder" && winner !== side);
  if (index < 0 || reviewed.at(-1)!.winner === side) return null;
  const [moment, next] = momentsAlong(solution.rules, start, moves).slice(index) as [Moment, Moment];
  return {
    index,
    number: moveNumber(firstPly(start) + index),
    position: moment.position,
    moment,
    move: moves[index]!,
    before: solution.value(moment),
    after: solution.value(next),
    keeping: solution.moves(moment).flatMap((option) => (option.winner === side ? option.move : [])),
    reply: next.outcome ? null : solution.moves(next)[0]!.move,
  };
}

/** A win that was still there when its side gave up. */
export interface ResignedWin {
  readonly side: Side;
  readonly value: Value;
  /** The best move, if it was that side's turn. */
  readonly move: Move | null;
}

export function resignedWin(solution: Solution, game: Game): ResignedWin | null {
  if (game.outcome?.reason !== "resigned") return null;
  const side = otherSide(game.outcome.winner);
  const value = solution.value(game);
  if (value.winner !== side) return null;
  return { side, value, move: game.position.toMove === side ? solution.moves(game)[0]!.move : null };
}
