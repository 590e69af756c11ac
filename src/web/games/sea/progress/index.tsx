import { progressWords } from "../../../../i18n/web/progress.js";
import { t } from "../../../kit/settings.js";
import type { GameProgress } from "../../module.js";
import { battleResult } from "../result.js";
import { openBattle } from "../seated.js";
import { SeaProgress } from "./card.js";
import { levelShots } from "./level-shots.js";
import { Trend } from "./trend.js";

export default {
  matches: { resultOf: (id, record) => battleResult(id, openBattle(record)), Card: SeaProgress },
  daily: {
    good: progressWords.beatAdmiral,
    isGood: ({ score, admiral = 0 }) => score < admiral,
    Trend: ({ results }) => (
      <Trend
        title={t(progressWords.trendOfDaily)}
        shots={results.map(({ score }) => score)}
        admiral={levelShots("classic")?.admiral.mean}
      />
    ),
  },
} satisfies GameProgress;
