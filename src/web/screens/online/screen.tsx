import type { VNode } from "preact";
import { onlineWords } from "../../../i18n/web/online.js";
import { idIn, secretIn } from "../../kit/network/api.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Page } from "../../kit/ui/page.js";
import { MyGames } from "../../online/my-games.js";
import { NeedsServer } from "../../online/needs-server.js";
import { useLinkedRules } from "../../online/setup-fields.js";
import { OnlineGame } from "./game.js";
import { Join } from "./join.js";
import { NewGame } from "./new-game.js";

/** `#/online` lists and makes games, `#/online/ID` is a game, and `#/online/ID/INVITE` an invitation. */
export default function Screen({ path: [id, invite], query }: ScreenProps): VNode {
  useLinkedRules(query);
  if (id !== undefined && invite !== undefined) return <Join key={id + invite} id={id} invite={secretIn(invite)} />;
  if (id !== undefined) return <OnlineGame key={id} id={idIn(id)} />;
  return (
    <Page title={t(onlineWords.title)}>
      <NeedsServer>
        {({ claimAfter, expireAfter }) => (
          <div class="split">
            <NewGame claimAfter={claimAfter} />
            <MyGames expireAfter={expireAfter} />
          </div>
        )}
      </NeedsServer>
      <p>
        <a href={href("rooms")}>{t(onlineWords.toRooms)}</a>
      </p>
    </Page>
  );
}
