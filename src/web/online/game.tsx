import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import { href, navigate } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { ErrorText } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { useFreshStart } from "../ui/use-fresh-start.js";
import type { SeatView } from "./api.js";
import { Connection } from "./connection.js";
import { ToLobby } from "./controls.js";
import { OnlineHunt } from "./hunt.js";
import { Invite } from "./invite.js";
import { OnlineSea } from "./sea.js";
import { type KeptSeat, keepRematch, seatIn } from "./seats.js";
import { Presence, Prompts } from "./status.js";
import { setupName } from "./words.js";

export function OnlineGame({ id }: { readonly id: string }): VNode {
  const seat = seatIn(id);
  if (seat) return <Seated seat={seat} />;
  return (
    <DeadEnd>
      <p class="note">{t(onlineWords.noSeat)}</p>
    </DeadEnd>
  );
}

function Seated({ seat }: { readonly seat: KeptSeat }): VNode {
  const connection = useMemo(() => new Connection(seat.id, seat.token), []);
  useEffect(() => () => connection.close(), []);
  const view = connection.view.value;
  useRematch(seat, view);
  const isPlacing = view?.game === "sea" && !view.fleet && !view.result;
  useFreshStart([isPlacing, view?.phase === "waiting", view?.phase === "over"]);

  if (connection.refusal.value) {
    return (
      <DeadEnd>
        <ErrorText error={connection.refusal.value} />
      </DeadEnd>
    );
  }
  const table = { seat, connection };
  return (
    <Page
      title={
        !view ? t(onlineWords.unknownGame) : isPlacing && view.yourTurn ? t(playWords.placeFleet) : setupName(view)
      }
      actions={view?.result && <ToLobby />}
    >
      <Presence connection={connection} view={view} />
      {view && <Prompts {...table} view={view} />}
      {view?.phase === "waiting" && <Invite {...table} view={view} />}
      {view?.game === "sea" && <OnlineSea {...table} view={view} />}
      {view?.game === "hunt" && <OnlineHunt {...table} view={view} />}
    </Page>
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

function DeadEnd({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <Page title={t(onlineWords.unknownGame)} narrow>
      {children}
      <p>
        <ToLobby />
      </p>
    </Page>
  );
}
