import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { KletkaError } from "../../../core/errors.js";
import { otherSeat } from "../../../core/seat.js";
import { chatWords } from "../../../i18n/web/chat.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { shell } from "../../../i18n/web/shell.js";
import type { ChatParts } from "../../games/module.js";
import { myName } from "../../kit/network/seats.js";
import { navigate } from "../../kit/router.js";
import { describe, t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { Progress, toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { arrivalOf } from "../../online/chat/arrival.js";
import {
  chatHref,
  chatPartsOf,
  joinChatGame,
  keepChatGame,
  type Replayed,
  replayLetter,
} from "../../online/chat/games.js";
import { type Letter, unpackLetter } from "../../online/chat/letter.js";
import { chatGames } from "../../online/chat/stored.js";
import { partsOf } from "../../online/games.js";
import { NameField } from "../../online/name-field.js";
import { SetupSummary } from "../../online/setup-fields.js";
import { setupName } from "../../online/words.js";
import { Trouble } from "./trouble.js";

function attempt<T>(read: () => T): T | KletkaError {
  try {
    return read();
  } catch (error) {
    if (error instanceof KletkaError) return error;
    throw error;
  }
}

/** A letter is written only when its writer's turn is done. */
function checkedReplay(parts: ChatParts, letter: Letter): Replayed {
  const replayed = replayLetter(parts, letter);
  const { setup, state } = replayed;
  if (parts.refusal(setup.rules) || state.awaited === state.last) throw new KletkaError("damaged-game-link");
  return replayed;
}

export function Arriving({ packed }: { readonly packed: string }): VNode {
  const letter = useMemo(() => attempt(() => unpackLetter(packed)), []);
  if (letter instanceof KletkaError) return <Trouble text={describe(letter)} />;
  const parts = chatPartsOf(letter);
  if (!parts) return <Progress label={t(shell.loading)} />;
  const replayed = attempt(() => checkedReplay(parts, letter));
  if (replayed instanceof KletkaError) return <Trouble text={describe(replayed)} />;
  return <Delivery letter={letter} parts={parts} {...replayed} />;
}

const open = (key: string): void => navigate(chatHref(key), { replace: true });

/** News of a game that is here goes straight in. Otherwise nothing is kept until a button is pressed. */
function Delivery({
  letter,
  parts,
  setup,
  state,
}: Replayed & { readonly letter: Letter; readonly parts: ChatParts }): VNode {
  const sender = state.last;
  const arrival = arrivalOf(letter, sender, chatGames.all(), (game) => replayLetter(parts, game).state);
  useLayoutEffect(() => {
    if (!arrival) return;
    const { key, game, remark } = arrival;
    open(keepChatGame(game, key));
    if (remark) toast(t(chatWords[remark]));
  }, [arrival === null]);
  if (arrival) return <Progress label={t(shell.loading)} />;

  const seat = otherSeat(sender);
  const name = letter.names[sender];
  const isInvitation = letter.guest === "";
  const accept = (event: Event): void => {
    event.preventDefault();
    open(isInvitation ? joinChatGame(letter, myName.value) : keepChatGame({ ...letter, seat }));
  };
  const [named, nameless] = isInvitation
    ? [onlineWords.invitedBy, onlineWords.invited]
    : [chatWords.sentBy, chatWords.sentByFriend];
  return (
    <Page title={t(chatWords.title)} narrow>
      <form class="card stack" onSubmit={accept}>
        <h2>{name ? t(named, { name }) : t(nameless)}</h2>
        <p>
          <b>{setupName(setup)}.</b> {isInvitation && partsOf(setup)?.roleOf(seat, setup.rules)}
        </p>
        <p>{t(isInvitation ? parts.about : chatWords.notHere)}</p>
        {isInvitation && <SetupSummary setup={setup} />}
        {isInvitation && <NameField />}
        <Button type="submit" kind="primary">
          {t(isInvitation ? onlineWords.join : chatWords.carryOn)}
        </Button>
        <Button kind="quiet" once onClick={() => open(keepChatGame({ ...letter, seat: sender }))}>
          {t(chatWords.sentItMyself)}
        </Button>
      </form>
    </Page>
  );
}
