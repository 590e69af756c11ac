import type { Game } from "../../../hunt/game.js";
import type { Move } from "../../../hunt/position.js";
import { describeSearched, searchWords } from "../../../i18n/hunt-search.js";
import { useAnnouncement } from "../../kit/ui/notices.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { spelt, wordsOn } from "./board/drawing.js";
import { engine } from "./engine.js";

/** The master's move in a game that is not over, and words that say whether it is proved. Null asks for none. */
export function useSearchedHint(game: Game | null): { readonly move?: Move; readonly words?: string } {
  const { value, busy } = useAnswer(engine, "search", game && [game]);
  const words = game && value && describeSearched(wordsOn(game.rules), value, (move) => spelt(game.rules, move));
  useAnnouncement(words);
  if (words) return { move: value.move, words };
  return game && busy ? { words: wordsOn(game.rules)(searchWords.searching) } : {};
}
