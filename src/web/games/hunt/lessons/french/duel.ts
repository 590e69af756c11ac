import { useMemo } from "preact/hooks";
import { freshSeed } from "../../../../../core/random.js";
import type { Game } from "../../../../../hunt/game.js";
import type { Move } from "../../../../../hunt/position.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { engine } from "../../engine.js";
import { usePausedMove } from "../../use-reply.js";
import { type Assignment, finishOf } from "./attempt.js";

interface Duel {
  /** Plays the learner's move. It is absent while that cannot be done. */
  readonly onMove: ((move: Move) => void) | undefined;
  readonly error: unknown;
}

/** The learner against the longest defence, whose choices vary from one try to the next. */
export function useDuel(game: Game, assignment: Assignment, setMoves: (moves: readonly Move[]) => void): Duel {
  const seed = useMemo(freshSeed, [game.moves.length === 0]);
  const { learner } = assignment;
  const mover = finishOf(game, assignment) ? null : game.position.toMove;
  const play = (move: Move): void => setMoves([...game.moves, move]);
  const { value, error } = useAnswer(engine, "stubbornMove", mover && mover !== learner ? [game, seed] : null);
  usePausedMove(game, value, play);
  return { onMove: mover === learner ? play : undefined, error };
}
