import { hasCode } from "../../core/errors.js";
import { SEATS } from "../../core/seat.js";
import type { LiveGame } from "../games/live-game.js";
import { type Lobby, unlessNotSaved } from "../games/lobby.js";
import type { Action } from "../store/store.js";
import type { RoundGame } from "../tournament/tournament.js";
import type { LiveRoom } from "./live-room.js";
import type { RoomState } from "./room-state.js";

const ANNULLED: Action = { type: "end", reason: "settled", winner: null };

/**
 * Brings the latest round's games into line with the room, and learns how they stand. A removal, a restart and the
 * end of a pair's first game each call for a second write, in a game's log. It is always made here, from what is
 * stored, so that a crash between the two writes is mended by the next look at the room. So is a write that the disk refuses.
 */
export async function catchUp(room: LiveRoom, lobby: Lobby): Promise<void> {
  const visit = (id: string, due: (live: LiveGame) => Action | null): Promise<void> =>
    lobby
      .visit(id, async (live) => {
        const action = live.sitting.result ? null : due(live);
        if (action) await live.record(0, action).catch(unlessNotSaved);
        room.learn(id, { winner: live.sitting.result?.winner, held: live.sitting.held });
      })
      .catch((error) => {
        // One damaged game must not lock everyone out of the room. The host can restart it.
        if (!hasCode(error, "damaged-game")) throw error;
        room.learn(id, { winner: null, held: false });
      });
  const isUnfinished = (id: string): boolean => room.newsOf(id)?.winner === undefined;

  const { state } = room;
  const isStale = (game: RoundGame): boolean =>
    !room.newsOf(game.id) || (isUnfinished(game.id) && forfeit(state, game) !== null);
  await Promise.all([
    ...state.replaced.filter(isUnfinished).map((id) => visit(id, () => ANNULLED)),
    ...room.games.filter(isStale).map((game) => visit(game.id, () => forfeit(state, game))),
  ]);

  const unfinished = room.games.filter(({ id }) => isUnfinished(id));
  const isDue = (game: RoundGame): boolean => {
    const ofPair = unfinished.filter(({ players }) => players.includes(game.players[0]!));
    return ofPair[0] === game && ofPair.every(({ id }) => room.newsOf(id)!.held);
  };
  await Promise.all(unfinished.filter(isDue).map(({ id }) => visit(id, () => ({ type: "start" }))));
}

/** How an unfinished game ends if a player has gone, or the host has ended the tournament. */
function forfeit({ members, ended }: RoomState, { players }: RoundGame): Action | null {
  if (ended) return ANNULLED;
  const staying = SEATS.filter((seat) => members[players[seat]!]!.status === "in");
  return staying.length === SEATS.length ? null : { type: "end", reason: "settled", winner: staying[0] ?? null };
}
