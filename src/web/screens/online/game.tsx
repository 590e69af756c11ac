import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { gamePath } from "../../../client/remote-server.js";
import { onlineWords } from "../../../i18n/web/online.js";
import type { SeatView } from "../../../wire/games.js";
import { type KeptSeat, keepRematch, seatIn } from "../../kit/network/seats.js";
import { useConnection } from "../../kit/network/use-connection.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Page } from "../../kit/ui/page.js";
import { ToLobby } from "../../online/controls.js";
import { Invite, SpectatorsLink } from "../../online/invite.js";
import { Seated } from "../../online/seated.js";

export function OnlineGame({ id }: { readonly id: string }): VNode {
  const seat = seatIn(id);
  if (seat) return <GameByLink seat={seat} />;
  return (
    <Page title={t(onlineWords.unknownGame)} narrow>
      <p class="note">{t(onlineWords.noSeat)}</p>
      <p>
        <ToLobby />
      </p>
    </Page>
  );
}

function GameByLink({ seat }: { readonly seat: KeptSeat }): VNode {
  const { id, token } = seat;
  const connection = useConnection<SeatView>(gamePath(id), token);
  const view = connection.view.value;
  useRematch(seat, view);
  const invite = view?.phase === "waiting" && <Invite seat={seat} view={view} occasion={connection.state.value} />;
  return (
    <Seated id={id} token={token} exit={<ToLobby />} above={invite}>
      {view && !view.players.includes(null) && <SpectatorsLink seat={seat} isMade={view.watchable} />}
    </Seated>
  );
}

/** Goes on to a rematch that is agreed while this game is open, but not to one that was agreed long ago. */
function useRematch(seat: KeptSeat, view: SeatView | null): void {
  const sawItUnagreed = useRef(false);
  useEffect(() => {
    if (view && !view.next) sawItUnagreed.current = true;
    if (!view?.next) return;
    keepRematch(seat, view.next);
    if (sawItUnagreed.current) navigate(href(`online/${view.next}`));
  }, [view?.next]);
}
