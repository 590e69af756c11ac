import { dailyWords } from "../../../i18n/web/daily.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import type { DailyGame } from "../module.js";

export const daily: DailyGame = {
  part: "puzzle",
  name: dailyWords.puzzle,
  task: dailyWords.puzzleTask,
  href: (day) => href(`solitaire/daily/${day}`),
  scoreText({ score, helped }) {
    const seconds = Math.round(score);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return t(helped ? dailyWords.puzzleScoreHelped : dailyWords.puzzleScore, { time });
  },
  chatLine: (result) => `🧩 ${daily.scoreText(result)}`,
};
