import * as z from "zod/mini";
import { checkArgument, checkChoice, checkFields } from "../core/arguments.js";
import { at, KletkaError } from "../core/errors.js";
import { checkMove, parseMove } from "./notation/move.js";
import { formatPosition } from "./notation/position.js";
import {
  type BoardEnding,
  boardEnding,
  createPosition,
  isAdvance,
  type Move,
  type Position,
  positionAfter,
  samePosition,
  startPosition,
} from "./position.js";
import { otherSide, type Rules, SIDES, type Side } from "./rules.js";

export type Ending = BoardEnding | "repetition" | "stalled" | "move-limit" | "resigned";

export interface Outcome {
  readonly winner: Side;
  readonly reason: Ending;
}

/** Where a game stands, with the counts that its limits look at. */
export interface Standing {
  readonly position: Position;
  /** White's moves in a row without an advance. */
  readonly stall: number;
  readonly blackMoves: number;
}

/** A played game. It is plain data and never changes: each move makes a new one. */
export interface Game extends Standing {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** The start, then the position after each move. */
  readonly positions: readonly Position[];
  readonly outcome: Outcome | null;
}

/** Where a move leads, from a caller who knows already. */
export interface Arrival {
  readonly position: Position;
  readonly ending: BoardEnding | null;
}

export function checkGame(game: Game): void {
  checkFields("game", game, "rules", "position", "moves", "positions", "outcome");
}

/** A game with no moves yet, from the rules' own start unless another is given. */
export function newGame(rules: Rules, start: Position = startPosition(rules)): Game {
  return replay(rules, start, []);
}

/** Plays a move, given as points or as typed. An illegal one is refused with the list of legal ones. */
export function playMove(game: Game, given: Move | string): Game {
  checkGame(game);
  return playLegalMove(game, accepted(game.rules, game, game.outcome, given));
}

export function playLegalMove(game: Game, move: Move, arrival?: Arrival): Game {
  const { rules } = game;
  const standing = standingAfter(rules, game, move, arrival?.position);
  const { position, stall, blackMoves } = standing;
  const outcome = judge(rules, standing, timesIn(game.positions, position) + 1, arrival?.ending);
  const [moves, positions] = [
    [...game.moves, move],
    [...game.positions, position],
  ];
  return { rules, position, stall, blackMoves, moves, positions, outcome };
}

export const timesIn = (positions: readonly Position[], position: Position): number =>
  positions.reduce((times, other) => (samePosition(other, position) ? times + 1 : times), 0);

/** Either side may resign at any time. */
export function resign(game: Game, side: Side): Game {
  checkGame(game);
  checkChoice("side", SIDES, side);
  if (game.outcome) throw new KletkaError("game-over");
  return { ...game, outcome: { winner: otherSide(side), reason: "resigned" } };
}

/** The game as it stood `plies` moves ago. A resignation is taken back too. */
export function undo(game: Game, plies = 1): Game {
  checkGame(game);
  if (plies !== Number.POSITIVE_INFINITY) checkArgument("plies", z.int().check(z.gte(0)), plies);
  const { rules, positions, moves } = game;
  return replay(rules, positions[0]!, moves.slice(0, Math.max(0, moves.length - plies)));
}

/** Plays a whole list of moves, in time proportional to its length. An error names `field[index]`. */
export function replay(rules: Rules, start: Position, given: readonly (Move | string)[], field = "moves"): Game {
  let standing: Standing = { position: createPosition(rules, start), stall: 0, blackMoves: 0 };
  let outcome = judge(rules, standing, 1);
  const positions = [standing.position];
  const occurrences = new Map([[formatPosition(standing.position), 1]]);
  const moves = given.map((item, index) => {
    const move = at({ field: `${field}[${index}]` }, () => accepted(rules, standing, outcome, item));
    standing = standingAfter(rules, standing, move);
    positions.push(standing.position);
    const key = formatPosition(standing.position);
    occurrences.set(key, (occurrences.get(key) ?? 0) + 1);
    outcome = judge(rules, standing, occurrences.get(key)!);
    return move;
  });
  return { rules, ...standing, moves, positions, outcome };
}

export function standingAfter(
  rules: Rules,
  { position, stall, blackMoves }: Standing,
  move: Move,
  next: Position = positionAfter(position, move),
): Standing {
  if (position.toMove === "black") return { position: next, stall, blackMoves: blackMoves + 1 };
  return { position: next, stall: isAdvance(rules, move) ? 0 : stall + 1, blackMoves };
}

/** The outcome, if the game ends here. A trap counts even when the move that sets it also reaches a limit. */
export function judge(
  rules: Rules,
  { position, stall, blackMoves }: Standing,
  occurrences: number,
  ending: BoardEnding | null = boardEnding(rules, position),
): Outcome | null {
  const reached = (count: number, limit: number | null): boolean => limit !== null && count >= limit;
  if (ending) return { winner: ending === "trapped" ? "white" : "black", reason: ending };
  if (reached(blackMoves, rules.moveLimit)) return { winner: "black", reason: "move-limit" };
  if (reached(stall, rules.stallLimit)) return { winner: "black", reason: "stalled" };
  if (reached(occurrences, rules.repetition)) return { winner: "black", reason: "repetition" };
  return null;
}

function accepted(rules: Rules, { position }: Standing, outcome: Outcome | null, given: Move | string): Move {
  if (outcome) throw new KletkaError("game-over");
  if (typeof given === "string") return parseMove(rules, position, given);
  return checkMove(rules, position, given);
}
