import { KletkaError } from "../../../../core/errors.js";
import { type Game, newGame, replay } from "../../../../hunt/game.js";
import { canNeverTrap } from "../../../../hunt/hopeless.js";
import { formatMove } from "../../../../hunt/notation/move.js";
import { type Move, type Position, samePosition } from "../../../../hunt/position.js";
import type { Rules, Side } from "../../../../hunt/rules.js";
import { GOALS, type Goal } from "../goals.js";

export const movesText = (moves: readonly Move[]): string => moves.map(formatMove).join(" ");

/** The game that a step's board text holds. Text that does not fit, as from a damaged link, gives a fresh game. */
export function readGame(rules: Rules, start: Position, text: string): Game {
  try {
    return replay(rules, start, text.split(" ").filter(Boolean));
  } catch (error) {
    if (error instanceof KletkaError) return newGame(rules, start);
    throw error;
  }
}

export type Finish = "trapped" | "reached" | "took" | "free" | "repeated";

/** The learner's side, and what White is to reach, if that is not a trap. */
export interface Aim {
  readonly learner: Side;
  readonly goal?: Goal;
}

/** How a lesson's game has ended. A learner who plays Black need not sit through a second repetition. */
export function finishOf({ rules, position, positions, outcome }: Game, { learner, goal }: Aim): Finish | null {
  if (outcome?.winner === "white") return "trapped";
  if (outcome?.reason === "too-few") return "took";
  if (canNeverTrap(rules, position) || outcome?.reason === "white-stuck") return "free";
  if (position.toMove === "black" && positions.length > 1 && goal && GOALS[goal](position)) return "reached";
  const repeats = positions.slice(0, -1).some((earlier) => samePosition(earlier, position));
  return outcome || (learner === "black" && repeats) ? "repeated" : null;
}

export function isAchieved(game: Game, aim: Aim): boolean {
  const finish = finishOf(game, aim);
  if (aim.learner === "black") return finish === "took" || finish === "free" || finish === "repeated";
  return finish === (aim.goal ? "reached" : "trapped");
}

/** The indexes of the moves that a side has made. */
export function pliesOf({ positions, moves }: Game, side: Side): number[] {
  return [...moves.keys()].filter((ply) => positions[ply]!.toMove === side);
}
