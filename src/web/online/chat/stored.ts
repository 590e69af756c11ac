import * as z from "zod/mini";
import { chatWords } from "../../../i18n/web/chat.js";
import { KEEP_BOTH, storedKind } from "../../kit/store/kinds.js";
import { continues, letterSchema } from "./letter.js";

const chatGameSchema = z.extend(letterSchema, {
  seat: z.literal([0, 1]),
  /** How many acts the game had when its link was last copied or sent. */
  sent: z.optional(z.int()),
  /** The key of the rematch. */
  next: z.optional(z.string()),
  /** Milliseconds since 1970. */
  updated: z.number(),
});

/** A game by chat as one of its players has it: the latest letter, and their own acts since. */
export type ChatGame = z.infer<typeof chatGameSchema>;

/** By a key of this browser's own, since one invitation may grow into several games. */
export const chatGames = storedKind<ChatGame>({
  key: "chat:*",
  companions: ["beside-chat:"],
  what: chatWords.title,
  read: (stored) => chatGameSchema.parse(stored),
  merge(mine, theirs) {
    if (mine.seat !== theirs.seat) return KEEP_BOTH;
    return continues(mine, theirs) ? mine : continues(theirs, mine) ? theirs : KEEP_BOTH;
  },
});

export const besideChat = (key: string, name: string): string => `beside-chat:${key}:${name}`;
