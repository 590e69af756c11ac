import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { otherSeat } from "../../../core/seat.js";
import { chatWords } from "../../../i18n/web/chat.js";
import { gamesWords } from "../../../i18n/web/games.js";
import { shell } from "../../../i18n/web/shell.js";
import { Row } from "../../kit/saved/row.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import { dayText, setupName } from "../words.js";
import { chatHref, chatPartsOf, chatStanding, isUnsent, replayLetter } from "./games.js";
import { type ChatGame, chatGames } from "./stored.js";
import "../online.css";

export interface ChatEntry {
  readonly id: string;
  readonly title: string;
  readonly facts: readonly string[];
  readonly waitsForMe: boolean;
  readonly isDone: boolean;
}

/** Replaying is the costly part of a list, and a kept value stays the same object until it changes. */
const replays = new WeakMap<ChatGame, ReturnType<typeof replayLetter>>();

function entryOf([id, game]: [string, ChatGame]): ChatEntry[] {
  const parts = chatPartsOf(game);
  if (!parts) return [];
  const rest = [game.names[otherSeat(game.seat)], dayText(game.updated)].filter(Boolean);
  try {
    if (!replays.has(game)) replays.set(game, replayLetter(parts, game));
  } catch {
    return [{ id, title: t(shell.gameDamaged), facts: rest, waitsForMe: false, isDone: true }];
  }
  const { setup, state } = replays.get(game)!;
  const waitsForMe = state.awaited === game.seat || isUnsent(game, state);
  const facts = [
    chatStanding(game, state).replace(/\.$/, ""),
    ...(state.end && waitsForMe ? [t(chatWords.toSend)] : []),
    ...rest,
  ];
  return [{ id, title: setupName(setup), facts, waitsForMe, isDone: Boolean(state.end) && !waitsForMe }];
}

/** Those that wait for me, then the other unfinished ones, then the rest. Each group has its latest first. */
export function chatEntries(): ChatEntry[] {
  const urgency = ({ waitsForMe, isDone }: ChatEntry): number => (waitsForMe ? 0 : isDone ? 2 : 1);
  return [...chatGames.all()]
    .sort(([, a], [, b]) => b.updated - a.updated)
    .flatMap(entryOf)
    .sort((a, b) => urgency(a) - urgency(b));
}

export function ChatGameRow({
  id,
  title,
  facts,
  waitsForMe,
  deletable,
}: ChatEntry & { readonly deletable?: boolean }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <Row to={chatHref(id)} title={title} facts={facts} waitsForMe={waitsForMe}>
      {deletable && (
        <Button
          kind="quiet"
          icon="trash"
          label={t(gamesWords.deleteNamed, { name: title })}
          onClick={() => setAsking(true)}
        />
      )}
      {asking && (
        <Confirm
          title={t(gamesWords.deleteTitle)}
          action={t(gamesWords.delete)}
          onConfirm={() => chatGames.remove(id)}
          onClose={() => setAsking(false)}
        >
          <p>{[title, ...facts].join(" · ")}</p>
          <p class="muted">{t(chatWords.deleteHelp)}</p>
        </Confirm>
      )}
    </Row>
  );
}

export function MyChatGames(): VNode | null {
  const entries = chatEntries();
  if (entries.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t(chatWords.myGames)}</h2>
      <ul class="game-list">
        {entries.map((entry) => (
          <ChatGameRow key={entry.id} {...entry} deletable />
        ))}
      </ul>
    </section>
  );
}
