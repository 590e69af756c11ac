import type { VNode } from "preact";
import { onlineWords } from "../../i18n/web/online.js";
import { t } from "../shell/settings.js";
import { Progress } from "../ui/notices.js";
import { QrCode, ShareLink } from "../ui/share.js";
import type { SeatProps } from "./controls.js";
import { inviteLink, useServer } from "./server-info.js";

export function Invite({ seat, view, connection }: SeatProps): VNode {
  const server = useServer(connection.state.value);
  if (typeof server === "string") return <Progress label={t(onlineWords.connecting)} />;
  const { url, isLocal } = inviteLink(server, seat.id, seat.invite ?? "");
  return (
    <section class="card invite">
      <div class="stack">
        <h2>{t(onlineWords.inviteTitle)}</h2>
        {isLocal ? (
          <div class="note warning stack">
            <p>{t(onlineWords.localOnly)}</p>
            <code class="command">kletka serve --host 0.0.0.0</code>
            <code class="command">npm run start:network</code>
          </div>
        ) : (
          <p>{t(onlineWords.inviteHelp)}</p>
        )}
        <ShareLink url={url} />
        {view.game === "sea" && !view.fleet && <p class="muted">{t(onlineWords.placeMeanwhile)}</p>}
      </div>
      {!isLocal && <QrCode text={url} />}
    </section>
  );
}
