import { useEffect, useMemo } from "preact/hooks";
import { SEATS } from "../../../../../core/seat.js";
import { fire, type Game, placeFleet } from "../../../../../sea/game.js";
import type { Profile } from "../../../../../sea/players/profile.js";
import { viewOf } from "../../../../../sea/view.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { instantReplies } from "../../choices.js";
import { levelAt, type SeatedBattle } from "../../seated.js";
import { player } from "../../workers/engines.js";

/** Time to see one shot land before the next, thinking included. */
const PAUSE_MS = 750;

/** Makes the computer's moves, and returns the error if one fails. The worker gets a view, never the game. */
export function useComputer({ game, details }: SeatedBattle, commit: (game: Game) => void, profile?: Profile): unknown {
  const seed = details.seed ?? 0;
  const unplaced =
    game.phase === "placing" ? SEATS.find((seat) => levelAt(details, seat) && !game.fleets[seat]) : undefined;
  const fleet = useAnswer(
    player,
    "fleet",
    unplaced === undefined ? null : [game.rules, { level: levelAt(details, unplaced)!, seat: unplaced, seed, profile }],
  );
  useEffect(() => {
    if (fleet.value) commit(placeFleet(game, unplaced!, fleet.value));
  }, [game, fleet.value]);

  const seat = game.toMove;
  const level = game.phase === "playing" && levelAt(details, seat);
  const shot = useAnswer(player, "move", level ? [viewOf(game, seat), { level, seat, seed, profile }] : null);
  const due = useMemo(() => performance.now() + (instantReplies.value ? 0 : PAUSE_MS), [game]);
  useEffect(() => {
    const cells = shot.value;
    if (!cells) return;
    const timer = setTimeout(() => commit(fire(game, seat, cells)), due - performance.now());
    return () => clearTimeout(timer);
  }, [game, shot.value]);

  return fleet.error ?? shot.error;
}
