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
  /** Present if the whole fleet was sunk. */
  shots: z.optional(z.int().check(z.gte(1))),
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
  merge: (mine, theirs) => (theirs.ended < mine.ended ? theirs : mine),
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
