import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import { seatIn } from "../kit/network/seats.js";
import { href } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { Button, LinkButton } from "../kit/ui/controls.js";
import { Confirm } from "../kit/ui/dialog.js";
import type { SeatProps } from "./seat-props.js";

/** Cancelling or resigning while the game lasts, and a rematch after it. `compact` leaves only an icon. */
export function Controls({ compact, ...props }: SeatProps & { readonly compact?: boolean }): VNode | null {
  const { view, outbox } = props;
  // The question stays the one that was asked, even if the friend joins while it is open.
  const [asking, setAsking] = useState<"cancel" | "resign" | null>(null);
  if (view.result) return view.room ? null : <Rematch {...props} />;
  const ending = view.phase === "waiting" ? "cancel" : "resign";
  const nameOf = (route: typeof ending): string => t(route === "cancel" ? onlineWords.cancelGame : playWords.resign);
  return (
    <>
      <Button
        kind="quiet"
        icon={ending === "cancel" ? "close" : "flag"}
        label={compact ? nameOf(ending) : undefined}
        disabled={outbox.has(ending)}
        onClick={() => setAsking(ending)}
      >
        {!compact && nameOf(ending)}
      </Button>
      {asking && (
        <Confirm
          title={t(asking === "cancel" ? onlineWords.reallyCancel : playWords.reallyResign)}
          action={t(asking === "cancel" ? onlineWords.yesCancel : playWords.resign)}
          onConfirm={() => outbox.act(asking)}
          onClose={() => setAsking(null)}
        >
          {asking === "cancel" && <p>{t(onlineWords.cancelHelp)}</p>}
        </Confirm>
      )}
    </>
  );
}

function Rematch({ view: { players, seat, next }, outbox }: SeatProps): VNode | null {
  const opponent = players[otherSeat(seat)];
  if (!opponent || (next && !seatIn(next))) return null;
  if (next) return <LinkButton href={href(`online/${next}`)}>{t(onlineWords.toRematch)}</LinkButton>;
  const refuse = (): void => outbox.act("no-rematch");
  if (!outbox.has("no-rematch") && (players[seat]!.wantsRematch || outbox.has("rematch"))) {
    return (
      <>
        <Button kind="primary" icon="again" disabled>
          {t(onlineWords.rematchOffered)}
        </Button>
        {!opponent.wantsRematch && (
          <Button once onClick={refuse}>
            {t(onlineWords.withdraw)}
          </Button>
        )}
      </>
    );
  }
  const isOffered = opponent.wantsRematch && !outbox.has("no-rematch");
  return (
    <>
      <Button kind="primary" icon="again" onClick={() => outbox.act("rematch")}>
        {t(isOffered ? onlineWords.acceptRematch : playWords.rematch)}
      </Button>
      {isOffered && (
        <Button once onClick={refuse}>
          {t(onlineWords.decline)}
        </Button>
      )}
    </>
  );
}

export function ToLobby(): VNode {
  return (
    <LinkButton icon="back" href={href("online")}>
      {t(onlineWords.toLobby)}
    </LinkButton>
  );
}
