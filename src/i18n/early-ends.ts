import type { Message } from "./translate.js";

/** Why a game ended, where its record's closing resignation was made for the loser. */
export const earlyEnd: Message = {
  en: "{endedBy, select, abandoned {The loser did not move in time.} timeout {The loser’s clock ran out.} other {The win was awarded.}}",
  ru: "{endedBy, select, abandoned {Проигравший слишком долго не ходил.} timeout {У проигравшего вышло время.} other {Победа присуждена.}}",
};
