import * as z from "zod/mini";
import { historyWords } from "../../../i18n/web/history.js";
import { besideGame } from "../store/games.js";
import { keptChoice } from "../store/kept.js";
import { originOf, storedKind } from "../store/kinds.js";

const gameResult = z.object({
  game: z.string(),
  /** A preset's name, or a whole rules file. */
  rules: z.string(),
  level: z.string(),
  side: z.optional(z.string()),
  won: z.boolean(),
  /** Present if the whole fleet was sunk, in the game or by finishing the hunt after losing it. */
  shots: z.optional(z.int().check(z.gte(1))),
  /** The shots fired when the game ended. Release 1.0.0 did not note them. */
  fired: z.optional(z.int().check(z.gte(0))),
  /** With a hint, the odds, or a move taken back. */
  helped: z.boolean(),
  /** Milliseconds since 1970. */
  ended: z.number(),
});

/** How one game against the computer went for its player. */
export type GameResult = z.infer<typeof gameResult>;

export type FreshResult = Omit<GameResult, "ended">;

// A result outlives its game, so deleting games costs no progress.
const results = storedKind({
  key: "result:*",
  what: historyWords.result,
  read: (stored) => gameResult.parse(stored),
  merge: (mine, theirs) =>
    theirs.ended < mine.ended ? theirs : theirs.ended > mine.ended ? mine : { ...mine, ...theirs, ...mine },
});

/** A game that went two ways, on two devices, is still one game. */
const keptResult = (id: string) => results.at(originOf(id));

/** An imported game may be anyone's, so it is not counted. */
export const keptImported = (id: string) => keptChoice(besideGame(id, "imported"), [false, true]);

export const resultOf = (id: string): GameResult | undefined => keptResult(id).value;

/** Those of these games that have no result. */
export function withoutResults<Game extends { readonly id: string }>(games: readonly Game[]): Game[] {
  const known = new Set(results.ids());
  return games.filter(({ id }) => !known.has(originOf(id)));
}

/** The earliest first. */
export const gameResults = (): GameResult[] => [...results.all().values()].sort((a, b) => a.ended - b.ended);

/** Only a game's first ending counts, however often it is taken back and played again. */
export function recordResult(id: string, result: FreshResult | null, ended = Date.now()): void {
  if (result && !keptResult(id).peek() && !keptImported(id).peek()) keptResult(id).value = { ...result, ended };
}

/** A lost game's fleet has been sunk after all, in this many shots. The loss stands. */
export function recordFinishedHunt(id: string, shots: number): void {
  const result = keptResult(id);
  if (result.peek() && !result.peek()!.shots) result.value = { ...result.peek()!, shots };
}
