import type { VNode } from "preact";
import { gamePath } from "../../../client/remote-server.js";
import { onlineWords } from "../../../i18n/web/online.js";
import type { SpectatorView } from "../../../wire/games.js";
import { idIn, secretIn } from "../../kit/network/api.js";
import { useConnection } from "../../kit/network/use-connection.js";
import type { ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { BoardLayout, StatusBar } from "../../kit/ui/board-layout.js";
import { DeadEnd } from "../../kit/ui/dead-end.js";
import { Page } from "../../kit/ui/page.js";
import { Gallery, galleryStatus } from "../../online/gallery.js";
import { partsOf } from "../../online/games.js";
import { Presence } from "../../online/status.js";
import { setupName } from "../../online/words.js";
import "../../online/online.css";

/** A gallery tells only the proportions of its boards. Its names and answers take some rows more. */
const ROWS = 12;

/** `#/watch/ID/TOKEN` shows a game by link to a spectator. */
export default function Screen({ path: [id = "-", token = "-"] }: ScreenProps): VNode {
  const connection = useConnection<SpectatorView>(gamePath(idIn(id)), secretIn(token));
  const [view, refusal] = [connection.view.value, connection.refusal.value];
  const gallery = view && partsOf(view)?.gallery;
  if (refusal) return <DeadEnd title={t(onlineWords.unknownGame)} error={refusal} />;
  return (
    <Page title={view ? setupName(view) : t(onlineWords.unknownGame)} board>
      <Presence state={connection.state.value} />
      {/* A player's own token shows nothing here, so that no link can put a fleet on a projector. */}
      {view?.seat === null && gallery && (
        <BoardLayout
          size={{ width: ROWS * gallery.shape(view.rules), height: ROWS + 4 }}
          status={
            <StatusBar>
              <strong role="status">{galleryStatus(view)}</strong>
            </StatusBar>
          }
          board={
            <div class="gallery-frame" style={{ "--shape": gallery.shape(view.rules) }}>
              <Gallery view={view} />
            </div>
          }
          answer={gallery.note && !view.result && <p class="muted small">{t(gallery.note)}</p>}
        />
      )}
    </Page>
  );
}
