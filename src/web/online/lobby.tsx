import type { VNode } from "preact";
import { onlineWords } from "../../i18n/web/online.js";
import { shell } from "../../i18n/web/shell.js";
import { href } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { LinkButton } from "../ui/controls.js";
import { Progress } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { MyGames } from "./my-games.js";
import { NewGame } from "./new-game.js";
import { useServer } from "./server-info.js";

export function Lobby(): VNode {
  const server = useServer();
  return (
    <Page title={t(onlineWords.title)} narrow={server === "absent"}>
      {server === "asking" && <Progress label={t(onlineWords.connecting)} />}
      {server === "absent" && <NeedsServer />}
      {server === "unreachable" && (
        <p class="note warning" role="status">
          {t(onlineWords.unreachable)}
        </p>
      )}
      {typeof server === "object" && (
        <div class="split">
          <NewGame />
          <MyGames expireAfter={server.expireAfter} />
        </div>
      )}
    </Page>
  );
}

function NeedsServer(): VNode {
  return (
    <div class="card stack">
      <p class="note">{t(onlineWords.needsServer)}</p>
      <p>{t(onlineWords.howToServe)}</p>
      <code class="command">kletka serve --host 0.0.0.0</code>
      <p>{t(onlineWords.sameDevice)}</p>
      <div class="row">
        <LinkButton href={href("sea")}>{t(shell.sea)}</LinkButton>
        <LinkButton href={href("hunt")}>{t(shell.hunt)}</LinkButton>
      </div>
    </div>
  );
}
