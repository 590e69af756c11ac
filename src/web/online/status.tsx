import type { VNode } from "preact";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { t } from "../shell/settings.js";
import { Button } from "../ui/controls.js";
import type { SeatView } from "./api.js";
import type { Connection } from "./connection.js";
import { report, type SeatProps } from "./controls.js";
import { opponentName } from "./words.js";

interface PresenceProps {
  readonly connection: Connection;
  readonly view: SeatView | null;
}

/** One line whose height never changes, and a banner that floats, so that the board does not jump under a finger. */
export function Presence({ connection, view }: PresenceProps): VNode {
  const state = connection.state.value;
  const opponent = state !== "lost" && view?.players[otherSeat(view.seat)];
  return (
    <div class="presence small" role="status">
      <span class={state}>{t(onlineWords[state])}</span>
      {opponent && (
        <span class={opponent.connected ? "live" : "away"}>
          {t(opponent.connected ? onlineWords.here : onlineWords.away, { name: opponentName(view!) })}
        </span>
      )}
      {state === "lost" && <p class="note warning banner">{t(onlineWords.lostBanner)}</p>}
    </div>
  );
}

/** What calls for an answer: a game that may be claimed, or an offer of a rematch. */
export function Prompts({ view, connection }: SeatProps): VNode {
  const { claimant, seat, players, next } = view;
  const offersRematch = players[otherSeat(seat)]?.wantsRematch && !next;
  return (
    <div class="prompts" role="status">
      {claimant === seat && (
        <div class="note row">
          <p>{t(onlineWords.mayClaim)}</p>
          <Button onClick={() => report(connection.act("claim"))}>{t(onlineWords.claim)}</Button>
        </div>
      )}
      {claimant === otherSeat(seat) && <p class="note warning">{t(onlineWords.mayBeClaimed)}</p>}
      {offersRematch && <p class="note good">{t(onlineWords.theyOfferRematch, { name: opponentName(view) })}</p>}
    </div>
  );
}
