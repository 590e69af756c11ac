import { useMemo } from "preact/hooks";
import { freshSeed } from "../../../core/random.js";
import type { Game } from "../../../hunt/game.js";
import type { Move } from "../../../hunt/position.js";
import type { Side } from "../../../hunt/rules.js";
import { useReply } from "../../hunt/use-reply.js";
import { finishOf } from "./attempt.js";

interface Duel {
  /** Plays the learner's move. It is absent while that cannot be done. */
  readonly onMove: ((move: Move) => void) | undefined;
  readonly error: unknown;
}

/** The learner against the perfect player, whose choices vary from one try to the next. */
export function useDuel(game: Game, learner: Side, setMoves: (moves: readonly Move[]) => void): Duel {
  const seed = useMemo(freshSeed, [game.moves.length === 0]);
  const mover = finishOf(game, learner) ? null : game.position.toMove;
  const play = (move: Move): void => setMoves([...game.moves, move]);
  const error = useReply(game, mover && mover !== learner ? "perfect" : null, seed, play);
  return { onMove: mover === learner ? play : undefined, error };
}
