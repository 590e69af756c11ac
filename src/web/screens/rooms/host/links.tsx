import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { roomPath } from "../../../../client/remote-server.js";
import { onlineWords } from "../../../../i18n/web/online.js";
import { hostWords } from "../../../../i18n/web/rooms.js";
import { PASS_MINUTES } from "../../../../wire/rooms.js";
import { ask } from "../../../kit/network/api.js";
import type { RoomSeat } from "../../../kit/network/room-seats.js";
import { href } from "../../../kit/router.js";
import { describe, t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { toast } from "../../../kit/ui/notices.js";
import { LinkForOthers } from "../../../online/invite.js";
import { TypedCode } from "../../../online/rooms/typed-code.js";

/** A room's code or a pass: to scan, to type or to send. */
export function WayIn({ code }: { readonly code: string }): VNode {
  return (
    <LinkForOthers address={href(`rooms/${code}`)}>
      <TypedCode code={code} />
    </LinkForOthers>
  );
}

interface SecretButtonProps<Reply> {
  readonly seat: RoomSeat;
  readonly route: string;
  readonly label: string;
  readonly children: (reply: Reply) => ComponentChildren;
}

/** Asks the room for a secret, and shows it in a dialog. */
function SecretButton<Reply>({ seat, route, label, children }: SecretButtonProps<Reply>): VNode {
  const [reply, setReply] = useState<Reply | null>(null);
  const request = (): Promise<void> =>
    ask<Reply>(`${roomPath(seat.id)}/${route}`, seat.token, {}).then(setReply, (error) => toast(describe(error)));
  return (
    <>
      <Button kind="quiet" icon="share" onClick={request}>
        {label}
      </Button>
      {reply && (
        <Dialog title={label} onClose={() => setReply(null)}>
          {children(reply)}
        </Dialog>
      )}
    </>
  );
}

export function PassButton(props: Omit<SecretButtonProps<unknown>, "children">): VNode {
  return (
    <SecretButton<{ pass: string }> {...props}>
      {({ pass }) => (
        <>
          <p>{t(hostWords.passHelp, { minutes: PASS_MINUTES })}</p>
          <WayIn code={pass} />
        </>
      )}
    </SecretButton>
  );
}

export function MoveHost({ seat }: { readonly seat: RoomSeat }): VNode {
  return <PassButton seat={seat} route="pass" label={t(hostWords.moveHost)} />;
}

/** The projector on another device. Only the one that is meant for the class shows the way in. */
export function OnlookersLink({
  seat,
  route,
}: {
  readonly seat: RoomSeat;
  readonly route: "projector" | "spectators";
}): VNode {
  const label = t(route === "projector" ? hostWords.projectorLink : onlineWords.spectatorsLink);
  return (
    <SecretButton<{ token: string }> seat={seat} route={route} label={label}>
      {({ token }) => (
        <LinkForOthers address={href(`projector/${seat.id}/${token}`)}>
          <p>{t(hostWords.projectorHelp, { route })}</p>
        </LinkForOthers>
      )}
    </SecretButton>
  );
}
