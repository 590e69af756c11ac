import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { gamePath } from "../../client/remote-server.js";
import { hasCode } from "../../core/errors.js";
import { onlineWords } from "../../i18n/web/online.js";
import { playWords } from "../../i18n/web/play.js";
import type { SeatView } from "../../wire/games.js";
import { outboxOf } from "../kit/network/outbox.js";
import { useConnection } from "../kit/network/use-connection.js";
import { describe, t } from "../kit/settings.js";
import { ErrorText, toast } from "../kit/ui/notices.js";
import { Page } from "../kit/ui/page.js";
import { useFreshStart } from "../kit/ui/use-fresh-start.js";
import { Clocks } from "./clocks.js";
import { Controls } from "./controls.js";
import { partsOf } from "./games.js";
import type { SeatProps } from "./seat-props.js";
import { Presence, Prompts } from "./status.js";
import { ending, opponentName, paceText, sendingText, setupName, standing } from "./words.js";
import "./online.css";

interface SeatedProps {
  readonly id: string;
  readonly token: string;
  /** The way out, offered once the game is over or cannot be opened. */
  readonly exit: VNode;
  /** Shown above the boards, and below them. */
  readonly above?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** One player's screen for one game, by link or in a room. */
export function Seated({ id, token, exit, above, children }: SeatedProps): VNode {
  const connection = useConnection<SeatView>(gamePath(id), token);
  const outbox = outboxOf({ id, token });
  useEffect(() => {
    outbox.sender = {
      onReply: (reply) => connection.show(reply),
      onFailure(error) {
        connection.check();
        // A refusal is only told, since the game goes on from the server's view.
        if (!hasCode(error, "server-unreachable", "too-many-requests")) toast(describe(error));
      },
    };
  }, [connection]);
  const view = connection.view.value;
  useEffect(() => void (view && outbox.flush()), [view === null]);
  const isPlacing = view?.fleet === null && !view.result && !outbox.pendingIn(view);
  useFreshStart([isPlacing, view?.phase === "waiting", view?.phase === "over"]);

  if (connection.refusal.value) {
    return (
      <Page title={t(onlineWords.unknownGame)} narrow>
        <ErrorText error={connection.refusal.value} />
        <p>{exit}</p>
      </Page>
    );
  }
  const seat = view && { id, token, outbox, view };
  const title = !view
    ? t(onlineWords.unknownGame)
    : isPlacing && view.yourTurn
      ? t(playWords.placeFleet)
      : setupName(view);
  return (
    <Page title={title} board>
      <Presence state={connection.state.value} view={view} />
      {view?.clock && <Clocks clock={view.clock} first={view.seat} names={[t(onlineWords.you), opponentName(view)]} />}
      {above}
      {seat && <Table {...seat} exit={view.room && view.result && exit} />}
      {view?.result && !view.room && <p>{exit}</p>}
      {view && !view.room && !view.result && <p class="muted small">{paceText(view.claimAfter)}</p>}
      {children}
    </Page>
  );
}

/** In a room there is no rematch, so `exit` stands in its place. */
function Table({ exit, ...seat }: SeatProps & { readonly exit: ComponentChildren }): VNode | null {
  const { id, view, outbox } = seat;
  const parts = partsOf(view);
  if (!parts) return null;
  const yourTurn = view.yourTurn && !outbox.pendingIn(view);
  return (
    <parts.Table
      id={id}
      view={view}
      outbox={outbox}
      opponent={opponentName(view)}
      standing={standing({ ...view, yourTurn })}
      ending={ending(view)}
      sending={sendingText(view, outbox)}
      controls={(options) => exit || <Controls {...seat} {...options} />}
    >
      <Prompts {...seat} />
    </parts.Table>
  );
}
