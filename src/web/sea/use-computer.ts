import { useEffect, useMemo } from "preact/hooks";
import { SEATS } from "../../core/seat.js";
import { fire, type Game, placeFleet } from "../../sea/game.js";
import { STYLE_OF_LEVEL } from "../../sea/players/player.js";
import { viewOf } from "../../sea/view.js";
import { useAnswer } from "../engine/use-answer.js";
import { keptChoice } from "../store/storage.js";
import { levelAt, type SeatedBattle } from "./seated.js";
import { player } from "./workers/engines.js";

export const instantReplies = keptChoice("sea-instant-replies", [false, true]);

/** Time to see one shot land before the next, thinking included. */
const PAUSE_MS = 750;

/**
 * Makes the computer's moves, and returns the error if one fails. The worker gets a view, never the game. Its
 * randomness is named by the seed and the turn as in the terminal, so a reload or a change of device changes nothing.
 */
export function useComputer({ game, details }: SeatedBattle, commit: (game: Game) => void): unknown {
  const seed = details.seed ?? 0;
  const unplaced =
    game.phase === "placing" ? SEATS.find((seat) => levelAt(details, seat) && !game.fleets[seat]) : undefined;
  const fleet = useAnswer(
    player,
    "place",
    unplaced === undefined
      ? null
      : [game.rules, STYLE_OF_LEVEL[levelAt(details, unplaced)!], [seed, "place", unplaced]],
  );
  useEffect(() => {
    if (fleet.value) commit(placeFleet(game, unplaced!, fleet.value));
  }, [game, fleet.value]);

  const seat = game.toMove;
  const level = game.phase === "playing" && levelAt(details, seat);
  const shot = useAnswer(
    player,
    "shoot",
    level ? [viewOf(game, seat), level, [seed, "shoot", seat, game.turns[seat].length]] : null,
  );
  const due = useMemo(() => performance.now() + (instantReplies.value ? 0 : PAUSE_MS), [game]);
  useEffect(() => {
    const cells = shot.value;
    if (!cells) return;
    const timer = setTimeout(() => commit(fire(game, seat, cells)), due - performance.now());
    return () => clearTimeout(timer);
  }, [game, shot.value]);

  return fleet.error ?? shot.error;
}
