import { useMemo } from "preact/hooks";
import { freshSeed } from "../../../../core/random.js";
import type { Game } from "../../../../hunt/game.js";
import type { Move } from "../../../../hunt/position.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { engine } from "../engine.js";
import { usePausedMove } from "../use-reply.js";
import { type Aim, finishOf } from "./finish.js";

interface Duel {
  /** Plays the learner's move. It is absent while that cannot be done. */
  readonly onMove: ((move: Move) => void) | undefined;
  readonly error: unknown;
}

/** The learner against the longest defence, whose choices vary from one try to the next. It waits until the board `isSolved`. */
export function useDuel(
  game: Game,
  aim: Aim,
  setMoves: (moves: readonly Move[], by?: "page") => void,
  isSolved = true,
): Duel {
  const seed = useMemo(freshSeed, [game.moves.length === 0]);
  const { learner } = aim;
  const mover = finishOf(game, aim) ? null : game.position.toMove;
  const play = (move: Move): void => setMoves([...game.moves, move]);
  const { value, error } = useAnswer(
    engine,
    "stubbornMove",
    isSolved && mover && mover !== learner ? [game, seed, aim.goal] : null,
  );
  usePausedMove(game, value, (move) => setMoves([...game.moves, move], "page"));
  return { onMove: mover === learner ? play : undefined, error };
}
