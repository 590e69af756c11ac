import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat, SEATS } from "../../../core/seat.js";
import { chatWords } from "../../../i18n/web/chat.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { playWords } from "../../../i18n/web/play.js";
import { shell } from "../../../i18n/web/shell.js";
import type { ChatParts, ChatState } from "../../games/module.js";
import { shareable } from "../../kit/address.js";
import { useEndingCue } from "../../kit/feel/cues.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { InView } from "../../kit/ui/in-view.js";
import { Progress } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { OnlyHereNote, ShareLink } from "../../kit/ui/share.js";
import {
  amendChatGame,
  chatHref,
  chatPartsOf,
  chatStanding,
  hasLetter,
  keepChatGame,
  makeChatGame,
  replayLetter,
} from "../../online/chat/games.js";
import { packLetter } from "../../online/chat/letter.js";
import { OpenButton } from "../../online/chat/open-button.js";
import { besideChat, type ChatGame, chatGames } from "../../online/chat/stored.js";
import { partsOf } from "../../online/games.js";
import { setupName } from "../../online/words.js";
import { Trouble } from "./trouble.js";

export function Playing({ id }: { readonly id: string }): VNode {
  const game = chatGames.at(id).value;
  if (!game) return <Trouble text={t(chatWords.missing)} />;
  const parts = chatPartsOf(game);
  return parts ? <Table id={id} game={game} parts={parts} /> : <Progress label={t(shell.loading)} />;
}

interface GameProps {
  readonly id: string;
  readonly game: ChatGame;
}

function Table({ id, game, parts }: GameProps & { readonly parts: ChatParts }): VNode {
  const { seat, acts } = game;
  const { setup, state } = useMemo(() => replayLetter(parts, game), [acts.join("\n")]);
  const { end } = state;
  useEndingCue(end ? (end.winner === seat ? "won" : "lost") : null);
  const names = SEATS.map((each) => game.names[each] || t(each === seat ? onlineWords.you : chatWords.friend));
  const onAct = (act: string): void => {
    const now = chatGames.at(id).peek();
    // A second tap, or another tab, may have come first.
    if (now?.acts.length === acts.length) keepChatGame({ ...now, acts: [...acts, act] }, id);
  };
  const friend = game.names[otherSeat(seat)];
  return (
    <Page title={setupName(setup)} subtitle={friend && names.join(" — ")} board>
      <parts.Table
        state={state}
        seat={seat}
        names={names}
        standing={chatStanding(game, state)}
        beside={(name) => besideChat(id, name)}
        onAct={onAct}
        afterwards={end && <Afterwards id={id} game={game} end={end} />}
      >
        <InView news={hasLetter(game, state) && acts.length}>
          {hasLetter(game, state) && <Sending id={id} game={game} isOver={Boolean(end)} />}
        </InView>
        {!end && state.awaited !== seat && (
          <p>
            <OpenButton />
          </p>
        )}
      </parts.Table>
    </Page>
  );
}

function Sending({ id, game, isOver }: GameProps & { readonly isOver: boolean }): VNode {
  const url = shareable(href("chat", { m: packLetter(game) }));
  const noteSent = (): void => amendChatGame(id, { sent: game.acts.length });
  return (
    <div class="card stack">
      <p>{t(isOver ? chatWords.sendEnd : chatWords.sendHelp)}</p>
      <ShareLink url={url} onShared={noteSent} />
      <OnlyHereNote />
    </div>
  );
}

function Afterwards({ id, game, end }: GameProps & Required<Pick<ChatState, "end">>): VNode {
  const { seat, names, next } = game;
  const online = partsOf(game);
  const record = { ...end.record, players: names.map((name) => (name ? { name } : {})) };
  const rematch = (): void => {
    const key = makeChatGame(game, otherSeat(seat), names[seat], names[otherSeat(seat)]);
    amendChatGame(id, { next: key });
    navigate(chatHref(key));
  };
  return (
    <>
      {next && chatGames.at(next).value ? (
        <LinkButton href={chatHref(next)}>{t(onlineWords.toRematch)}</LinkButton>
      ) : (
        <Button once icon="again" onClick={rematch}>
          {t(playWords.rematch)}
        </Button>
      )}
      <Button once onClick={() => online?.review(record, { seat, address: chatHref(id) })}>
        {t(playWords.review)}
      </Button>
    </>
  );
}
