import { dailyWords } from "../../../i18n/web/daily.js";
import { t } from "../../kit/settings.js";
import type { DailyGame } from "../module.js";

export const daily: DailyGame = {
  part: "fleet",
  name: dailyWords.fleet,
  task: dailyWords.fleetTask,
  problem: () => import("./daily/index.js"),
  scoreText: ({ score, admiral = 0 }) => t(dailyWords.fleetScore, { shots: score, admiral }),
  chatLine: (result) => `🚢 ${daily.scoreText(result)}${result.score < (result.admiral ?? 0) ? " 🏆" : ""}`,
};
