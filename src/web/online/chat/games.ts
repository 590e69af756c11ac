import { freshSeed } from "../../../core/random.js";
import { otherSeat, type Seat } from "../../../core/seat.js";
import { chatWords } from "../../../i18n/web/chat.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { NAME_LENGTH, type Setup } from "../../../wire/games.js";
import type { ChatParts, ChatState } from "../../games/module.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { freshId } from "../../kit/store/games.js";
import { loaded } from "../../kit/ui/lazy.js";
import { onlineGame } from "../games.js";
import type { Letter } from "./letter.js";
import { type ChatGame, chatGames } from "./stored.js";

/** Undefined while they load. */
export const chatPartsOf = (setup: Pick<Setup, "game">): ChatParts | undefined => loaded(onlineGame(setup).chat);

export interface Replayed {
  readonly setup: Setup;
  readonly state: ChatState;
}

export function replayLetter(parts: ChatParts, { game, rules: text, maker, acts }: Letter): Replayed {
  const rules = parts.readRules(text);
  return { setup: { game, rules }, state: parts.replay(rules, maker, acts) };
}

export const chatHref = (key: string): string => href(`chat/${key}`);

/** Returns the game's key. */
export function keepChatGame(game: Omit<ChatGame, "updated">, key = freshId()): string {
  chatGames.at(key).value = { ...game, updated: Date.now() };
  return key;
}

/** Changes the game as it is now: a list of apps may stay open while another tab takes the friend's answer. */
export function amendChatGame(key: string, change: Pick<ChatGame, "sent" | "next">): void {
  const game = chatGames.at(key).peek();
  if (game) keepChatGame({ ...game, ...change }, key);
}

/** Short, since every link carries it. It only has to tell one player's games apart. */
const freshMark = (): string => freshSeed().toString(36).slice(-7);

const withName = (names: Letter["names"], seat: Seat, name: string): Letter["names"] =>
  names.with(seat, name.trim().slice(0, NAME_LENGTH)) as Letter["names"];

export function makeChatGame(
  { game, rules }: Pick<Letter, "game" | "rules">,
  seat: Seat,
  name: string,
  friend = "",
): string {
  const names = withName([friend, friend], seat, name);
  return keepChatGame({ id: freshMark(), guest: "", game, rules, maker: seat, names, acts: [], seat });
}

export function joinChatGame(invitation: Letter, name: string): string {
  const seat = otherSeat(invitation.maker);
  return keepChatGame({ ...invitation, guest: freshMark(), names: withName(invitation.names, seat, name), seat });
}

/** Whether the friend needs this player's link to go on, or to see the end. */
export const hasLetter = ({ seat }: ChatGame, { last, awaited }: ChatState): boolean =>
  last === seat && awaited !== seat;

export const isUnsent = (game: ChatGame, state: ChatState): boolean =>
  hasLetter(game, state) && game.sent !== game.acts.length;

/** Where the game stands, in a few words. */
export function chatStanding(game: ChatGame, state: ChatState): string {
  if (state.end) return t(state.end.winner === game.seat ? onlineWords.won : onlineWords.defeated);
  if (state.awaited === game.seat) return t(onlineWords.yourTurn);
  return t(isUnsent(game, state) ? chatWords.toSend : chatWords.waiting);
}
