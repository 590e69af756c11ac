import type { VNode } from "preact";
import { KletkaError } from "../../core/errors.js";
import { onlineWords } from "../../i18n/web/online.js";
import type { ServerInfo } from "../../wire/games.js";
import { findServer, useServer } from "../kit/network/server-info.js";
import { href } from "../kit/router.js";
import { describe, t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { Progress } from "../kit/ui/notices.js";

/** Shows its content once a server has answered, and otherwise says what is missing. */
export function NeedsServer({ children }: { readonly children: (server: ServerInfo) => VNode }): VNode {
  const server = useServer();
  if (typeof server === "object") return children(server);
  if (server === "asking") return <Progress label={t(onlineWords.connecting)} />;
  if (server === "unreachable") return <Unreachable />;
  return (
    <div class="card stack needs-server">
      <p class="note">{server === "absent" ? t(onlineWords.needsServer) : describe(new KletkaError(server))}</p>
      {server === "absent" && <p>{t(onlineWords.howToServe)}</p>}
      <p>
        {t(onlineWords.withoutServer)} <a href={href("online")}>{t(onlineWords.toChat)}</a>
      </p>
    </div>
  );
}

export function Unreachable(): VNode {
  return (
    <div class="note warning row" role="status">
      <p>{t(onlineWords.unreachable)}</p>
      <Button onClick={findServer}>{t(onlineWords.tryAgain)}</Button>
    </div>
  );
}
