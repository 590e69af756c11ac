import type { VNode } from "preact";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import type { SeatView } from "../../wire/games.js";
import type { Connection } from "../kit/network/connection.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { InView } from "../kit/ui/in-view.js";
import type { SeatProps } from "./seat-props.js";
import { opponentName } from "./words.js";

interface PresenceProps {
  readonly state: Connection<object>["state"]["value"];
  /** A seat's, to say whether the opponent is there. */
  readonly view?: SeatView | null;
}

/** One line whose height never changes, and a banner that floats, so that the board does not jump under a finger. */
export function Presence({ state, view }: PresenceProps): VNode {
  const opponent = state !== "lost" && view?.players[otherSeat(view.seat)];
  return (
    <div class="presence small" role="status">
      <span class={state}>{t(onlineWords[state])}</span>
      {opponent && (
        <span class={opponent.connected ? "live" : "away"}>
          {t(opponent.connected ? onlineWords.here : onlineWords.away, { name: opponentName(view!) })}
        </span>
      )}
      {state === "lost" && (
        <p class="note warning banner">{t(view ? onlineWords.lostBanner : onlineWords.reconnecting)}</p>
      )}
    </div>
  );
}

/** News that calls for an answer. It comes under the boards, so that they stay where they are. */
export function Prompts({ view, outbox }: SeatProps): VNode {
  const news = newsIn(view);
  return (
    <div class={news ? "prompts" : "sr-only"} role="status">
      <InView news={news}>
        {news && (
          <div class={`note row ${news === "mayBeClaimed" ? "warning" : ""}`}>
            <p class="prompt">{t(onlineWords[news], { name: opponentName(view) })}</p>
            {news === "mayClaim" && (
              <Button once onClick={() => outbox.act("claim")}>
                {t(onlineWords.claim)}
              </Button>
            )}
          </div>
        )}
      </InView>
    </div>
  );
}

function newsIn(view: SeatView): "mayClaim" | "mayBeClaimed" | "theyOfferRematch" | "theyDecline" | null {
  const { claimant, seat, players, next, declinedBy } = view;
  if (claimant !== null) return claimant === seat ? "mayClaim" : "mayBeClaimed";
  if (players[otherSeat(seat)]?.wantsRematch && !next) return "theyOfferRematch";
  return declinedBy === otherSeat(seat) ? "theyDecline" : null;
}
