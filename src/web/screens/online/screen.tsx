import type { VNode } from "preact";
import { KletkaError } from "../../../core/errors.js";
import { doorNames } from "../../../i18n/web/doors.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { idIn, secretIn } from "../../kit/network/api.js";
import { keptSeats } from "../../kit/network/seats.js";
import { useServer } from "../../kit/network/server-info.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { describe, t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Progress } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { MyChatGames } from "../../online/chat/list.js";
import { OpenButton } from "../../online/chat/open-button.js";
import { chatGames } from "../../online/chat/stored.js";
import { FOR_TWO } from "../../online/games.js";
import { MyGames } from "../../online/my-games.js";
import { Unreachable } from "../../online/needs-server.js";
import { useLinkedRules } from "../../online/setup-fields.js";
import { OnlineGame } from "./game.js";
import { Join } from "./join.js";
import { NewGame } from "./new-game.js";

/** `#/online` lists and makes games, `#/online/ID` is a game, and `#/online/ID/INVITE` an invitation. */
export default function Screen({ path: [id, invite], query }: ScreenProps): VNode {
  useLinkedRules(query);
  if (id !== undefined && invite !== undefined) return <Join key={id + invite} id={id} invite={secretIn(invite)} />;
  if (id !== undefined) return <OnlineGame key={id} id={idIn(id)} />;
  return <Lobby />;
}

/** Offers only the ways that work from where the page is. */
function Lobby(): VNode {
  const found = useServer();
  const server = typeof found === "object" ? found : null;
  if (found === "asking") {
    return (
      <Page title={t(doorNames.friend)}>
        <Progress label={t(onlineWords.connecting)} />
      </Page>
    );
  }
  const hasSeats = keptSeats().length > 0;
  return (
    <Page title={t(doorNames.friend)} actions={<OpenButton />}>
      {found === "no-database" && <p class="note">{describe(new KletkaError(found))}</p>}
      {found === "unreachable" && hasSeats && <Unreachable />}
      <div class="split">
        <NewGame server={server} />
        <div class={`stack ${(server && hasSeats) || chatGames.ids().length > 0 ? "has-games" : ""}`}>
          {server && <MyGames expireAfter={server.expireAfter} />}
          <MyChatGames />
        </div>
      </div>
      <div class="row">
        <p>{t(onlineWords.sameDevice)}</p>
        {FOR_TWO.map(({ id, name }) => (
          <LinkButton key={id} href={href(id)}>
            {t(name)}
          </LinkButton>
        ))}
      </div>
      {server && (
        <p>
          <a href={href("rooms")}>{t(onlineWords.toRooms)}</a>
        </p>
      )}
    </Page>
  );
}
