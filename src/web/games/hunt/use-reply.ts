import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../../hunt/game.js";
import type { Level } from "../../../hunt/opponent/levels.js";
import type { Move } from "../../../hunt/position.js";
import { prefersStillness } from "../../kit/settings.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { engine } from "./engine.js";

/** Long enough for the player's piece to land before the reply sets off. */
const PAUSE_MS = 420;
/** Before a game's first move, the player needs a look at the position. */
const FIRST_PAUSE_MS = 1000;

/** Has the computer make the next move, unless `level` is null. Returns what went wrong, if anything did. */
export function useReply(game: Game, level: Level | null, seed: number, onMove: (move: Move) => void): unknown {
  const { value, error } = useAnswer(engine, "move", level && !game.outcome ? [game, level, seed] : null);
  usePausedMove(game, value, onMove);
  return error;
}

/** Plays the computer's chosen move after a pause for the eye. */
export function usePausedMove(game: Game, value: Move | undefined, onMove: (move: Move) => void): void {
  const play = useRef(onMove);
  play.current = onMove;
  useEffect(() => {
    if (!value) return;
    const pause = game.moves.length === 0 ? FIRST_PAUSE_MS : PAUSE_MS;
    const timer = setTimeout(() => play.current(value), prefersStillness() ? 0 : pause);
    return () => clearTimeout(timer);
  }, [value]);
}
