import type { VNode } from "preact";
import { KletkaError } from "../../core/errors.js";
import { onlineWords } from "../../i18n/web/online.js";
import type { ServerInfo } from "../../wire/games.js";
import { useServer } from "../kit/network/server-info.js";
import { href } from "../kit/router.js";
import { describe, t } from "../kit/settings.js";
import { LinkButton } from "../kit/ui/controls.js";
import { Progress } from "../kit/ui/notices.js";
import { FOR_TWO } from "./games.js";

/** Shows its content once a server has answered, and otherwise says what is missing. */
export function NeedsServer({ children }: { readonly children: (server: ServerInfo) => VNode }): VNode {
  const server = useServer();
  if (typeof server === "object") return children(server);
  if (server === "asking") return <Progress label={t(onlineWords.connecting)} />;
  if (server === "unreachable") {
    return (
      <p class="note warning" role="status">
        {t(onlineWords.unreachable)}
      </p>
    );
  }
  return (
    <div class="card stack needs-server">
      <p class="note">{server === "absent" ? t(onlineWords.needsServer) : describe(new KletkaError(server))}</p>
      {server === "absent" && (
        <>
          <p>{t(onlineWords.howToServe)}</p>
          <code class="command">kletka serve --host 0.0.0.0</code>
        </>
      )}
      <p>{t(onlineWords.sameDevice)}</p>
      <div class="row">
        {FOR_TWO.map(({ id, name }) => (
          <LinkButton key={id} href={href(id)}>
            {t(name)}
          </LinkButton>
        ))}
      </div>
    </div>
  );
}
