import { dailyWords } from "../../../i18n/web/daily.js";
import { t } from "../../kit/settings.js";
import type { DailyGame } from "../module.js";

export const daily: DailyGame = {
  part: "hunt",
  name: dailyWords.hunt,
  task: dailyWords.huntTask,
  problem: () => import("./daily/index.js"),
  scoreText: ({ score }) => t(dailyWords.huntScore, { slips: score }),
  chatLine(result) {
    const squares = result.clean?.map((isClean) => (isClean ? "🟩" : "🟨")).join("");
    return ["🐺", squares, daily.scoreText(result)].filter(Boolean).join(" ");
  },
};
