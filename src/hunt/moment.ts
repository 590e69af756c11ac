import { type Arrival, type Game, judge, newGame, standingAfter, timesIn } from "./game.js";
import type { MoveTree } from "./notation/tree.js";
import { checkPosition, type Move, type Position } from "./position.js";
import type { Rules } from "./rules.js";

/** A position, with all that the game's limits remember of the way there. Every `Game` is one. */
export type Moment = Omit<Game, "rules" | "moves">;

export const isMoment = (at: Position | Moment): at is Moment => Array.isArray((at as Moment | null)?.positions);

/** A bare position stands for a new game that starts there. */
export function momentAt(rules: Rules, at: Position | Moment): Moment {
  if (!isMoment(at)) return newGame(rules, at);
  checkPosition(rules, at.position);
  return at;
}

/** Whether a limit has ended the game. A resignation says nothing about the position, so it does not count. */
export const isPastLimit = ({ outcome }: Moment): boolean =>
  outcome?.reason === "move-limit" || outcome?.reason === "stalled" || outcome?.reason === "repetition";

/** The moment after a legal move. A written line may run on past a limit, and then the game stays lost. */
export function momentAfter(rules: Rules, moment: Moment, move: Move, arrival?: Arrival): Moment {
  const standing = standingAfter(rules, moment, move, arrival?.position);
  const { position, stall, blackMoves } = standing;
  if (isPastLimit(moment)) return { ...standing, positions: [position], outcome: moment.outcome };
  const positions = rules.repetition === null ? [position] : [...moment.positions, position];
  const outcome = judge(rules, standing, timesIn(positions, position), arrival?.ending);
  return { position, stall, blackMoves, positions, outcome };
}

/** The start of a line, then the moment after each of its moves. */
export function momentsAlong(rules: Rules, start: Position, moves: readonly Move[]): Moment[] {
  const moments = [momentAt(rules, start)];
  for (const move of moves) moments.push(momentAfter(rules, moments.at(-1)!, move));
  return moments;
}

/** The moment at each of a tree's nodes. */
export function momentsIn(rules: Rules, { nodes }: MoveTree): Moment[] {
  const moments: Moment[] = [];
  for (const { parent, move, position } of nodes)
    moments.push(move ? momentAfter(rules, moments[parent!]!, move) : momentAt(rules, position));
  return moments;
}
