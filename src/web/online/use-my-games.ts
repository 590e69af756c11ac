import { useEffect } from "preact/hooks";
import { gamePath } from "../../client/remote-server.js";
import { otherSeat } from "../../core/seat.js";
import type { SeatView } from "../../wire/games.js";
import { outboxOf } from "../kit/network/outbox.js";
import { forgetSeat, type KeptSeat, keepRematch, keepSeat, keptSeats } from "../kit/network/seats.js";
import { type Latest, useLatest } from "../kit/network/use-latest.js";

/** Of the finished games, this many of the latest are watched for an offer of a rematch. */
const FINISHED_WATCHED = 30;

export interface Listed {
  readonly seat: KeptSeat;
  readonly found: Latest<SeatView>[string];
  readonly view: SeatView | null;
  readonly waitsForMe: boolean;
}

export const offersRematch = ({ players, seat, next }: SeatView): boolean =>
  !next && Boolean(players[otherSeat(seat)]?.wantsRematch);

/** This browser's games by link: those that wait for me, then the other unfinished ones, then the rest. */
export function useMyGames(includeOld = false): Listed[] {
  const seats = keptSeats();
  const old = includeOld ? [] : seats.filter(({ over }) => over).slice(FINISHED_WATCHED);
  const latest = useLatest<SeatView>(
    seats.filter((seat) => !old.includes(seat)),
    gamePath,
  );
  const listed = seats.map((seat): Listed => {
    const found = latest[seat.id];
    const view = typeof found === "object" ? found : null;
    return { seat, found, view, waitsForMe: view !== null && (view.yourTurn || offersRematch(view)) };
  });
  useEffect(() => listed.forEach(tend), [latest]);
  const urgency = ({ seat, found, waitsForMe }: Listed): number =>
    waitsForMe ? 0 : seat.over || found === "gone" ? 2 : 1;
  return listed.filter(({ seat, waitsForMe }) => !seat.hidden || waitsForMe).sort((a, b) => urgency(a) - urgency(b));
}

/** Keeps what is stored about a seat in step with the server. */
function tend({ seat, found, view }: Listed): void {
  if (found === "gone" && seat.hidden) forgetSeat(seat.id);
  if (!view) return;
  void outboxOf(seat).flush();
  if (view.result && !seat.over) keepSeat({ id: seat.id, token: seat.token, over: true });
  if (view.next) keepRematch(seat, view.next);
}
