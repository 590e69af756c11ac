import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { gamePath } from "../../client/remote-server.js";
import { onlineWords } from "../../i18n/web/online.js";
import type { SeatView } from "../../wire/games.js";
import { shareable, sharedKind } from "../kit/address.js";
import { ask } from "../kit/network/api.js";
import type { KeptSeat } from "../kit/network/seats.js";
import { useServer } from "../kit/network/server-info.js";
import { href } from "../kit/router.js";
import { describe, t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { Dialog } from "../kit/ui/dialog.js";
import { Progress, toast } from "../kit/ui/notices.js";
import { QrCode, ShareLink } from "../kit/ui/share.js";
import { CannotConnect, LocalOnly } from "./hosting.js";
import { paceWarning } from "./words.js";

interface InviteProps {
  readonly seat: KeptSeat;
  readonly view: SeatView;
  readonly occasion: unknown;
}

export function Invite({ seat, view, occasion }: InviteProps): VNode {
  return (
    <section class="card stack">
      <h2>{t(onlineWords.inviteTitle)}</h2>
      <LinkForOthers address={href(`online/${seat.id}/${seat.invite ?? ""}`)} occasion={occasion}>
        <p>{t(onlineWords.inviteHelp)}</p>
        {view.claimAfter !== null && (
          <p>
            {t(onlineWords.startsOnJoining)} {paceWarning(view.claimAfter)}
          </p>
        )}
        {view.fleet === null && <p class="muted">{t(onlineWords.placeMeanwhile)}</p>}
      </LinkForOthers>
    </section>
  );
}

interface LinkProps {
  readonly address: string;
  /** The server is asked for its address again when this changes. */
  readonly occasion?: unknown;
  readonly children?: ComponentChildren;
}

/** An address in the page as other devices reach it, with its QR code, or with how to let them in. */
export function LinkForOthers({ address, occasion, children }: LinkProps): VNode {
  const server = useServer(occasion);
  if (typeof server === "string") return <Progress label={t(onlineWords.connecting)} />;
  const url = shareable(address);
  const isLocal = sharedKind() !== "link";
  return (
    <div class="invite">
      <div class="stack">
        {isLocal && <LocalOnly />}
        {children}
        <ShareLink url={url} />
        <CannotConnect />
      </div>
      {!isLocal && <QrCode text={url} />}
    </div>
  );
}

export function SpectatorsLink({ seat, isMade }: { readonly seat: KeptSeat; readonly isMade: boolean }): VNode {
  const [token, setToken] = useState<string | null>(null);
  const make = (): Promise<void> =>
    ask<{ token: string }>(`${gamePath(seat.id)}/spectators`, seat.token, {}).then(
      (reply) => setToken(reply.token),
      (error) => toast(describe(error)),
    );
  return (
    <div class="row">
      <Button kind="quiet" icon="share" onClick={make}>
        {t(onlineWords.spectatorsLink)}
      </Button>
      {isMade && <span class="muted small">{t(onlineWords.mayBeWatched)}</span>}
      {token && (
        <Dialog title={t(onlineWords.spectatorsLink)} onClose={() => setToken(null)}>
          <LinkForOthers address={href(`watch/${seat.id}/${token}`)}>
            <p>{t(onlineWords.spectatorsHelp)}</p>
          </LinkForOthers>
        </Dialog>
      )}
    </div>
  );
}
