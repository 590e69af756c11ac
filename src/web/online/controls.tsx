import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { otherSeat } from "../../core/seat.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import { href } from "../shell/router.js";
import { describe, t } from "../shell/settings.js";
import { Button, LinkButton } from "../ui/controls.js";
import { Confirm } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import type { SeatView } from "./api.js";
import type { Connection } from "./connection.js";
import { type KeptSeat, seatIn } from "./seats.js";

export interface SeatProps<View = SeatView> {
  readonly seat: KeptSeat;
  readonly view: View;
  readonly connection: Connection;
}

/** A refusal is only told, since the game goes on from the server's view. */
export function report(action: Promise<void>): void {
  action.catch((error) => toast(describe(error)));
}

/** Resigning while the game lasts, and a rematch after it. */
export function Controls(props: SeatProps): VNode {
  const { view, connection } = props;
  const [asking, setAsking] = useState(false);
  if (view.result) return <Rematch {...props} />;
  const resign = (): void => report(connection.act("resign"));
  if (view.phase === "waiting") {
    return (
      <Button kind="quiet" icon="close" onClick={resign}>
        {t(onlineWords.cancelGame)}
      </Button>
    );
  }
  return (
    <>
      <Button kind="quiet" icon="flag" onClick={() => setAsking(true)}>
        {t(playWords.resign)}
      </Button>
      {asking && (
        <Confirm
          title={t(playWords.reallyResign)}
          action={t(playWords.resign)}
          onConfirm={resign}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Rematch({ view: { players, seat, next }, connection }: SeatProps): VNode | null {
  const opponent = players[otherSeat(seat)];
  if (!opponent || (next && !seatIn(next))) return null;
  if (next) return <LinkButton href={href(`online/${next}`)}>{t(onlineWords.toRematch)}</LinkButton>;
  const offered = players[seat]!.wantsRematch;
  const label = opponent.wantsRematch ? onlineWords.acceptRematch : playWords.rematch;
  return (
    <Button kind="primary" icon="rotate" disabled={offered} onClick={() => report(connection.act("rematch"))}>
      {t(offered ? onlineWords.rematchOffered : label)}
    </Button>
  );
}

export function ToLobby(): VNode {
  return (
    <LinkButton icon="back" href={href("online")}>
      {t(onlineWords.toLobby)}
    </LinkButton>
  );
}
