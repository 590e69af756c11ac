import type { Seat } from "../../../core/seat.js";
import type { ChatState } from "../../games/module.js";
import { continues, isSameStart, type Letter } from "./letter.js";
import type { ChatGame } from "./stored.js";

/** What a letter means to a browser that may have its game already. */
export interface Arrival {
  /** Where the game is kept. A game that has gone another way needs a new key. */
  readonly key?: string;
  readonly game: Omit<ChatGame, "updated">;
  readonly remark?: "own" | "old" | "forked";
}

/**
 * Null if the letter is no news of a game here, so that only its reader can tell which seat is theirs.
 * `sender` is the seat that wrote it. `stateOf` replays a kept game.
 */
export function arrivalOf(
  letter: Letter,
  sender: Seat,
  kept: ReadonlyMap<string, ChatGame>,
  stateOf: (game: ChatGame) => ChatState,
): Arrival | null {
  // An invitation that two friends took leads to the game that was played last.
  const kin = [...kept].filter(([, game]) => isSameStart(game, letter)).sort(([, a], [, b]) => b.updated - a.updated);
  for (const [key, game] of kin) {
    if (!continues(game, letter)) continue;
    // Shots that are not sent yet do not make the friend's link an old one.
    const { last, awaited } = stateOf(game);
    const isMidTurn = sender !== game.seat && last === game.seat && awaited === game.seat;
    const isOld = game.acts.length > letter.acts.length && !isMidTurn;
    return { key, game, remark: isOld ? "old" : sender === game.seat ? "own" : undefined };
  }
  for (const [key, game] of kin) {
    if (continues(letter, game))
      return { key, game: { ...game, ...letter }, remark: sender === game.seat ? "own" : undefined };
  }
  const [, mine] = kin.find(([, { seat, maker, guest }]) => seat === maker || guest === letter.guest) ?? [];
  return mine ? { game: { ...letter, seat: mine.seat }, remark: "forked" } : null;
}
